import { LESSON } from "./support/lab";
import { expect, expectAccessible, test } from "./support/test";

const ENDLESS = "export async function runAgent() {\n  while (true) {}\n}\n";
const THROWS = 'export async function runAgent() {\n  throw new Error("on purpose");\n}\n';

/** The numbers of the lesson's steps of one kind. */
async function stepsOf(lab, kind) {
  const { steps } = await lab.lesson();
  return steps.flatMap((step, index) => (step.kind === kind ? index + 1 : []));
}

test("a learner solves all 11 steps with Ctrl+Enter, and nothing leaves the site", async ({
  lab,
  page,
  foreignRequests,
}) => {
  await lab.solve();
  await expect(page.getByText("Step 11 of 11")).toBeVisible();

  await lab.pickScenario("order-6");
  await expect(lab.transcript).toContainText("Stopped: the agent called finish");
  await lab.pickScenario("order-60");
  await expect(lab.transcript).toContainText(
    'Stopped: the same call twice in a row: lookup_order {"order_id": 60}',
  );

  await page.keyboard.press("Meta+Enter");
  await expect(page.getByText("Lesson complete")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expectAccessible(page);
  await lab.link("Course map").click();
  await expect(
    page.getByRole("listitem").filter({ hasText: "Knowing When to Stop" }),
  ).toContainText("Complete");
  expect(foreignRequests).toEqual([]);
});

test("the intro's example can be run and changed @slow", async ({ lab, page }) => {
  await page.goto(`#/ts/${LESSON}`);
  await expect(page).toHaveTitle("Knowing When to Stop · Loop Lab");
  await expect(
    page.getByRole("figure").filter({ hasText: "finished agent" }).first(),
  ).toContainText("Stopped:");

  const output = page.getByRole("log", { name: "Example output" });
  await lab.setCode("console.log(6 * 7);");
  await page.keyboard.press("Control+Enter");
  await expect(output).toHaveText("42");
  await lab.button("Reset").click();
  await lab.button("Run").click();
  await expect(output).not.toHaveText(/^(42|Running…)/);
  await expectAccessible(page);

  await lab.link("Start the lesson").click();
  await lab.expectStep(1);
  await expect(page).toHaveTitle("Step 1 · Knowing When to Stop · Loop Lab");
});

test("code and passes survive a reload, and the code is carried on", async ({ lab, page }) => {
  const [first, second] = await stepsOf(lab, "edit");
  await lab.open(first);
  await lab.setCode(await lab.solution(first));
  expect(await lab.check()).toMatch(/^Passed/);
  await lab.append("// mine");
  await page.reload();
  expect(await lab.code()).toMatch(/\/\/ mine$/);
  await expect(
    page.getByRole("link", { name: new RegExp(`^Step ${first}: .*\\(done\\)$`) }),
  ).toBeVisible();
  await expect(lab.transcript).toContainText("Nothing has run yet");

  for (let step = first; step < second; step++) await lab.link("Next").click();
  await lab.expectStep(second);
  expect(await lab.code()).toMatch(/\/\/ mine$/);
});

test("an observe step runs the reference code, and carries the learner's own on", async ({
  lab,
}) => {
  const edits = await stepsOf(lab, "edit");
  const step = (await stepsOf(lab, "observe")).find((n) => edits.includes(n + 1));
  await lab.open(step);
  await expect(lab.tab("Reference")).toHaveAttribute("aria-selected", "true");
  await lab.tab("Your agent.ts").click();
  await lab.setCode(THROWS);
  expect(await lab.check()).toMatch(/^Passed/);
  await lab.link("Next").click();
  await lab.expectStep(step + 1);
  expect(await lab.code()).toBe(THROWS);
});

test("a predict step asks first, and tells right from wrong after the run @slow", async ({
  lab,
  page,
}) => {
  const [step] = await stepsOf(lab, "predict");
  const { question } = (await lab.lesson()).steps[step - 1];
  await lab.open(step);
  const options = page.getByRole("region", { name: "Instructions" }).getByRole("radio");
  await options.nth(question.answer === 0 ? 1 : 0).check();
  await expect(page.getByText("The right answer is marked")).toBeHidden();
  expect(await lab.check()).toMatch(/^Passed/);
  await expect(page.getByText("Not this time.")).toBeVisible();
  await expect(options.nth(question.answer)).toHaveAccessibleName(/the right answer/);
  await expectAccessible(page);
});

test("hints come one at a time, and the solution and Reset can be undone @slow", async ({
  lab,
  page,
}) => {
  const [step] = await stepsOf(lab, "edit");
  const { hints } = (await lab.lesson()).steps[step - 1];
  await lab.open(step);
  const shown = page.getByRole("list", { name: "Hints" }).getByRole("heading");
  for (let hint = 1; hint <= hints.length; hint++) {
    await lab.button(`Hint ${hint} of ${hints.length}`).click();
    await expect(shown).toHaveCount(hint);
  }
  await lab.button("Show the change").click();
  await expect(
    page.getByRole("list", { name: "Hints" }).getByRole("insertion").first(),
  ).toBeVisible();

  await lab.setCode(THROWS);
  await lab.button("Use the solution").click();
  await expect(page.getByRole("dialog")).toContainText("on purpose");
  await expectAccessible(page);
  await lab.button("Replace my code").click();
  expect(await lab.code()).toBe(await lab.solution(step));
  await page.reload();
  await lab.button(/^Undo/).click();
  expect(await lab.code()).toBe(THROWS);

  await lab.button(/^Reset/).click();
  expect(await lab.code()).toBe(await lab.solution(step - 1));
  await lab.button(/^Undo/).click();
  expect(await lab.code()).toBe(THROWS);
});

test("Stop ends endless code, whose result never lands on another step", async ({ lab, page }) => {
  await lab.open(11);
  await lab.setCode(ENDLESS);
  await page.keyboard.press("Control+Enter");
  await lab.button("Stop").dispatchEvent("click");
  await expect(lab.verdict).toHaveText(/^Not yet.*stopped/);
  await expect(lab.button("Check")).toBeFocused();

  await page.keyboard.press("Control+Enter");
  await expect(lab.verdict).toHaveText("Checking…");
  await lab.link("Back").click();
  await lab.expectStep(10);
  await expect(lab.verdict).toHaveText("");
  await expect(lab.button("Stop")).toBeHidden();

  await lab.open(11);
  await expect(lab.verdict).toHaveText("");
  await lab.setCode(await lab.solution());
  expect(await lab.check()).toMatch(/^Passed/);
});

test("a verdict goes stale when the code changes, and Ctrl+Enter then checks again", async ({
  lab,
  page,
}) => {
  await lab.open(11);
  await lab.setCode(await lab.solution());
  expect(await lab.check()).toMatch(/^Passed/);
  await lab.append("// more");
  await expect(lab.verdict).toContainText("Stale");
  await page.keyboard.press("Control+Enter");
  await expect(lab.verdict).toHaveText(/^Passed(?!.*Stale)/);
  await lab.expectStep(11);
  expect(await lab.code()).toBe(`${await lab.solution()}// more`);
});

test("an error marks its line, with the task, the verdict and Check all in sight @slow", async ({
  lab,
  page,
}) => {
  await lab.open(11);
  await lab.setCode(THROWS);
  expect(await lab.check()).toMatch(/^Not yet[^]*on purpose/);
  const mark = await page.locator(".view-overlays [class*=marked]").boundingBox();
  const line = await lab.editor.locator(".view-line", { hasText: "purpose" }).boundingBox();
  expect(mark.y).toBe(line.y);
  for (const part of [
    page.getByRole("heading", { name: "Your task" }),
    lab.verdict,
    lab.button("Check"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
});

test("the keyboard alone leads from a step's heading into the editor, and out again", async ({
  lab,
  page,
}) => {
  await lab.open(10);
  await expect(lab.editor).toBeVisible();
  await lab.link("Next").press("Enter");
  await lab.expectStep(11);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  const editor = page.getByRole("textbox", { name: /^Your code/ });
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(editor).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("main button:focus")).toBeVisible();
});

test("Run plays any scenario without judging it", async ({ lab }) => {
  await lab.open(11);
  await lab.pickScenario("order-60");
  await lab.button("Run").click();
  await expect(lab.transcript).toContainText("Stopped: the same call twice in a row");
  await expect(lab.verdict).toHaveText("");
});

test("in a free run the learner answers the program's questions", async ({ lab, page }) => {
  await lab.open(11);
  await lab.setCode(`import { createInterface } from "node:readline/promises";
export async function runAgent() {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  console.log("Hello, " + (await terminal.question("Name? ")));
}`);
  await lab.button("Run").click();
  await page.getByRole("textbox", { name: "Name?" }).fill("Ada");
  await page.keyboard.press("Enter");
  await expect(lab.transcript).toContainText("Hello, Ada");
});

test("a site without solutions hides what needs them @slow", async ({ lab, page }) => {
  const lesson = await lab.lesson();
  const steps = lesson.steps.map((step) => ({ ...step, code: {} }));
  await page.route(`**/${LESSON}.json`, (route) => route.fulfill({ json: { ...lesson, steps } }));
  const [edit] = await stepsOf(lab, "edit");

  await lab.open(1);
  await expect(lab.tab("Reference")).toBeHidden();
  expect(await lab.check()).toMatch(/^Passed/);
  await lab.open(edit);
  for (const _ of steps[edit - 1].hints) await lab.button(/^Hint \d/).click();
  await expect(lab.button(/^(Hint|Show the change|Use the solution)/)).toHaveCount(0);
});

test("an author's text runs no script and loads nothing from elsewhere", async ({
  lab,
  page,
  foreignRequests,
}) => {
  const intro = [
    '<img src="x" onerror="document.title = 1">',
    "![far](http://127.0.0.1:9/a.png) ![near](a.png) [script](javascript:alert(1))",
  ].join("\n\n");
  const lesson = { ...(await lab.lesson()), intro };
  await page.route(`**/${LESSON}.json`, (route) => route.fulfill({ json: lesson }));
  await page.goto(`#/ts/${LESSON}`);

  await expect(page.getByText('<img src="x"')).toBeVisible();
  await expect(page.locator("main img")).toHaveAttribute("src", `course/files/${LESSON}/a.png`);
  await expect(lab.link("far")).toBeVisible();
  await expect(lab.link("script")).toHaveCount(0);
  expect(foreignRequests).toEqual([]);
});

test("at 390 px the panes are tabs, and a step can be solved @slow", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.open(11);
  await lab.tab("Code").click();
  await lab.setCode(await lab.solution());
  await lab.button("Check").click();
  await expect(lab.verdict).toHaveText(/^Passed/);
  await lab.tab("Output").click();
  await expect(lab.transcript).toContainText("Stopped:");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});
