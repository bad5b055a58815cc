import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { Learner } from "./learner";
import type { Row } from "./row";

const FEW = 10;
const MANY = 200;
/** For ended workers to be torn down, and the next to boot. */
const SETTLE_MS = 3_000;

/** In megabytes. */
interface Sizes {
  heap: number;
  resident: number;
}

async function memoryOf(page: Page): Promise<Sizes> {
  await pause(SETTLE_MS);
  const tab = await page.context().newCDPSession(page);
  await tab.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tab.send("Runtime.getHeapUsage");
  await tab.detach();

  const browser = await (page.context().browser() as Browser).newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  await browser.detach();
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  const kibibytes = sizes.split("\n").reduce((sum, size) => sum + Number(size), 0);
  return { heap: usedSize / 1e6, resident: (kibibytes * 1024) / 1e6 };
}

export const memory: Row = {
  runs: 1,
  async measure(rig, runs) {
    const site = await rig.serveLab();
    const few: Sizes[] = [];
    const many: Sizes[] = [];
    for (let run = 0; run < runs; run++) {
      const context = await rig.browser(site);
      const learner = await Learner.arrive(context, { language: "ts" });
      for (let count = 1; count <= MANY; count++) {
        await learner.edit();
        await learner.check();
        if (count === FEW) few.push(await memoryOf(learner.lab.page));
      }
      many.push(await memoryOf(learner.lab.page));
      await context.close();
    }
    const kinds = [
      ["heap", "The page's heap"],
      ["resident", "Its processes' memory"],
    ] as const;
    return kinds.map(([kind, name]) => ({
      measure: `${name} after ${MANY} checks`,
      unit: "MB",
      lab: many.map((sizes) => sizes[kind]),
      against: { name: `After ${FEW}`, samples: few.map((sizes) => sizes[kind]) },
      target: 1.3,
    }));
  },
};
