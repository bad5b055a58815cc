import { FIRST_SCRIPT_LIMIT_KB, scriptBeforeText } from "./support/first-script";
import { LESSON } from "./support/lab";
import { expect, test } from "./support/test";

test("a lesson's text shows with at most 200 kB of gzipped script", async ({ page }) => {
  const size = await scriptBeforeText(page, `#/ts/${LESSON}/catch-finish`);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThanOrEqual(FIRST_SCRIPT_LIMIT_KB);
});
