import { FIRST_SCRIPT_LIMIT_KB, scriptBeforeText } from "../../e2e/support/first-script";
import { LESSON } from "../../e2e/support/lab";
import type { Row } from "./row";

/** A size does not vary, so it is taken once. */
export const scriptSize: Row = {
  runs: 1,
  async measure(rig) {
    const context = await rig.browser(await rig.serveLab());
    const lab = [await scriptBeforeText(await context.newPage(), `#/ts/${LESSON}/catch-finish`)];
    const measure = "Script before a lesson's text, gzipped";
    return [{ measure, unit: "kB", lab, target: FIRST_SCRIPT_LIMIT_KB }];
  },
};
