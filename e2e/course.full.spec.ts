import { lessonsOf } from "../src/course/lookup";
import { loadCourse } from "../src/cli/load";
import { expect, test } from "./support/test";

for (const lesson of lessonsOf(loadCourse(undefined))) {
  for (const language of lesson.languages) {
    test(`${lesson.id} reads cleanly and can be finished in the page (${language})`, async ({
      lab,
      page,
    }) => {
      const readsCleanly = () =>
        expect(page.getByRole("main")).not.toContainText(/<\/?(ts|python)>|```/);
      await page.goto(`#/${language}/${lesson.id}`);
      await expect(page.getByRole("heading", { name: lesson.title, exact: true })).toBeVisible();
      await readsCleanly();
      for (let step = 1; step <= lesson.steps.length; step++) {
        await lab.open(step, language, lesson.id);
        await readsCleanly();
      }

      const last = lesson.steps.findLastIndex(({ kind }) => kind === "edit");
      await lab.open(last + 1, language, lesson.id);
      expect(await lab.check()).toMatch(/^Not yet/);
      await lab.setCode(lesson.steps[last].code[language]!);
      expect(await lab.check()).toMatch(/^Passed/);
    });
  }
}

for (const language of ["ts", "python"] as const) {
  test(`a learner can type into the finished chat (${language})`, async ({ lab, page }) => {
    const { steps } = await lab.lesson("max-iterations");
    await lab.open(steps.length, language, "max-iterations");
    await lab.setCode(steps.at(-1)!.code[language]!);
    await lab.button("Run").click();
    for (const [line, outcome] of [
      ["Who invented socks?", "=== stopped: reached MAX_ITERATIONS (5)"],
      ["What is the speed of light?", "Assistant: Light travels"],
      ["exit", "You: exit"],
    ]) {
      await page.getByRole("textbox", { name: /You:/ }).fill(line);
      await page.keyboard.press("Enter");
      await expect(lab.transcript).toContainText(outcome);
    }
    await expect(page.getByRole("textbox", { name: /You:/ })).toBeHidden();
  });
}
