import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that `LOOPLAB_CHROMIUM` names, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const setting = process.env.LOOPLAB_CHROMIUM;
  if (setting && !existsSync(setting)) {
    throw new Error(`LOOPLAB_CHROMIUM is ${setting}, but there is no such file.`);
  }
  return setting || (findOnPath(CHROMIUM_NAMES) ?? [chromium.executablePath()].find(existsSync));
}
