import { expect, test } from "./support/test";

const LAST_STEP = 11;

test("a failed verdict leaves room to work, at 390 px and at 200% zoom", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.open(LAST_STEP);
  await lab.tab("Code").click();
  await expect(lab.editor).toBeVisible();
  expect(await lab.check()).toMatch(/^Not yet/);

  // A window of 1280 by 720, at 200%, is half as large to the page.
  for (const size of [
    { width: 390, height: 844 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    await expect(lab.button("Check")).toBeInViewport({ ratio: 1 });
    await expect(lab.verdict.getByText("Not yet")).toBeInViewport({ ratio: 1 });
    const pane = await page.getByRole("tabpanel", { name: "Code" }).boundingBox();
    expect(pane!.height).toBeGreaterThan(size.height * 0.6);
    const { scrollWidth, scrollHeight } = await page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    expect([scrollWidth, scrollHeight]).toEqual([size.width, size.height]);
  }
});

test("the editor's font size, its screen-reader mode and the panes' sizes are remembered", async ({
  lab,
  page,
}) => {
  await page.goto("#/settings");
  for (const name of ["16", "On"]) await page.getByRole("radio", { name, exact: true }).check();
  await lab.open(LAST_STEP);
  const dividers = page.getByRole("separator", { name: /^(Width|Height)/ });
  const sizes = () =>
    dividers.evaluateAll((all) => all.map((one) => Math.round(Number(one.ariaValueNow))));
  const usual = await sizes();
  await dividers.first().press("ArrowRight");
  await dividers.last().press("ArrowUp");
  const moved = await sizes();
  expect(moved[0]).toBeGreaterThan(usual[0]);
  expect(moved[1]).toBeLessThan(usual[1]);

  await page.reload();
  await expect(lab.editor).toHaveCSS("font-size", "16px");
  expect(await sizes()).toEqual(moved);
  // In that mode Monaco puts the code into the field that a screen reader reads.
  await lab.focusEditor();
  await page.keyboard.press("ControlOrMeta+Home");
  await expect(page.getByRole("textbox", { name: /^Your code/ })).toContainText("import Anthropic");
});
