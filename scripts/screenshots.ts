import { chromium, type Page } from "@playwright/test";
import { looplabServer } from "../e2e/support/cli";
import { launchOptions } from "./browser";

const STEP = "ts/knowing-when-to-stop/stop-on-repeat";

async function openAndCheck(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(".monaco-editor .view-line").first().waitFor();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await page.getByRole("status", { name: "Verdict" }).getByText("Not yet").waitFor();
}

/** Each picture in `docs/images`, by name. */
const PICTURES: Record<string, (page: Page, site: string) => Promise<void>> = {
  async map(page, site) {
    await page.goto(site);
    await page.getByRole("heading", { level: 2 }).first().waitFor();
  },
  lesson: (page, site) => openAndCheck(page, `${site}#/${STEP}`),
  async timeline(page, site) {
    await page.emulateMedia({ colorScheme: "dark" });
    await openAndCheck(page, `${site}#/${STEP.replace("ts", "python")}`);
    await page.getByRole("button", { name: /^Show turn/ }).click();
  },
};

const server = await looplabServer("serve");
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, arrange] of Object.entries(PICTURES)) {
    const viewport = { width: 1280, height: 800 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await arrange(page, server.url);
    await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
    await page.close();
  }
} finally {
  await browser.close();
  server.stop();
}
