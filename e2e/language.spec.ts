import { expect, test } from "./support/test";

const PYTHON = /assets\/python-.*\.wasm$/;

test("switching language keeps the step and both drafts, and only then fetches Python @slow", async ({
  lab,
  page,
}) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await lab.open(11);
  await lab.append("// mine");
  await lab.check();
  expect(requested.filter((url) => PYTHON.test(url))).toEqual([]);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(PYTHON, (route) => released.then(() => route.continue()));
  await lab.switchLanguage("python");
  await expect(page.getByRole("progressbar", { name: "Loading Python" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Python" })).toBeFocused();
  await lab.expectStep(11);
  await expect(lab.verdict).toHaveText("");
  await lab.append("# mine");
  release();
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 90_000 });

  await lab.switchLanguage("ts");
  expect(await lab.code()).toMatch(/\/\/ mine$/);
  await lab.switchLanguage("python");
  expect(await lab.code()).toMatch(/# mine$/);
});

test("a failed download of Python is not blamed on the code, and can be tried again @slow", async ({
  lab,
  page,
}) => {
  await page.route(PYTHON, (route) => route.abort());
  await lab.open(1, "python");
  const alert = page.getByRole("alert").filter({ hasText: "Python could not be loaded" });
  await expect(alert).toBeVisible();
  expect(await lab.check()).toContain("no fault of yours");

  await page.unroute(PYTHON);
  await alert.getByRole("button", { name: "Try again" }).click();
  await lab.button("Check").click();
  await expect(lab.verdict).toHaveText(/^Passed/, { timeout: 90_000 });
  await expect(alert).toBeHidden();
});
