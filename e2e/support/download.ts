import type { Locator } from "@playwright/test";

/** Presses the button, and gives the path of the file that it downloads. */
export async function downloadFrom(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return download.path();
}
