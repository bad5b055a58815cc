import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { stringify } from "yaml";
import { looplab } from "../../e2e/support/cli";
import { LESSON } from "../../e2e/support/lab";
import type { Rig } from "./rig";
import { interleave, type Row } from "./row";

const SMALL = 16;
const LARGE = 160;
/** Short, so that 160 copies can be validated while someone waits. */
const SHORT_LESSON = join("templates", "course", "weather");

function courseOf(rig: Rig, lesson: string, copies: number): string {
  const folder = rig.folder();
  const lessons = Array.from({ length: copies }, (_, index) => `lesson-${index + 1}`);
  for (const id of lessons) cpSync(lesson, join(folder, id), { recursive: true });
  const parts = [{ title: "Copies", lessons }];
  const course = { format: 1, id: "copies", title: "Copies", version: 1, parts };
  writeFileSync(join(folder, "course.yaml"), stringify(course));
  return folder;
}

/** From navigation, with nothing cached, until the first step's text has been painted. */
async function timeFirstVisit(browser: Browser, site: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(`${site}#/ts/lesson-1/1`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () =>
      document.querySelector('[aria-label="Instructions"]') &&
      new Promise<number>((resolve) => setTimeout(() => resolve(performance.now()))),
  );
  const ms = Number(await shown.jsonValue());
  await page.close();
  return ms;
}

export const scaleLoad: Row = {
  runs: 15,
  async measure(rig, runs) {
    const browser = (await rig.browser()).browser() as Browser;
    const visitor = async (copies: number): Promise<() => Promise<number>> => {
      const site = await rig.serveLab(
        courseOf(rig, join("lessons", LESSON), copies),
        "--host",
        "127.0.0.1",
      );
      // The server compresses each file when it is first asked for.
      await timeFirstVisit(browser, site);
      return () => timeFirstVisit(browser, site);
    };
    const [lab, samples] = await interleave(runs, await visitor(LARGE), await visitor(SMALL));
    const against = { name: `Of ${SMALL}`, samples };
    return [{ measure: `First lesson's load, of ${LARGE}`, unit: "ms", lab, against, target: 1.2 }];
  },
};

export const scaleValidate: Row = {
  runs: 3,
  async measure(rig, runs) {
    const validator = (copies: number): (() => Promise<number>) => {
      const course = courseOf(rig, SHORT_LESSON, copies);
      return async () => {
        const began = performance.now();
        const { status, stdout, stderr } = looplab("validate", course);
        if (status !== 0) throw new Error(`validate failed: ${stdout}${stderr}`);
        return (performance.now() - began) / 1000;
      };
    };
    // Python's first start would otherwise fall into a sample.
    await validator(1)();
    const [lab, samples] = await interleave(runs, validator(LARGE), validator(SMALL));
    const against = { name: `${SMALL} lessons`, samples };
    return [{ measure: `\`validate\`, ${LARGE} lessons`, unit: "s", lab, against, target: 11 }];
  },
};
