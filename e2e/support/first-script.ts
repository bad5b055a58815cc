import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export const FIRST_SCRIPT_LIMIT_KB = 200;

/**
 * Opens an edit step with no script but what the page's HTML names, and waits for its task. Gives that
 * script's gzipped size in kB.
 */
export async function scriptBeforeText(page: Page, route: string): Promise<number> {
  const html = await (await page.request.get("./")).text();
  let bytes = 0;
  await page.route(/\.js$/, async (request) => {
    if (!html.includes(request.request().url().split("/").at(-1)!)) return request.abort();
    const response = await request.fetch();
    bytes += gzipSync(await response.body()).length;
    return request.fulfill({ response });
  });
  await page.goto(route);
  await page.getByRole("heading", { name: "Your task" }).waitFor();
  return bytes / 1000;
}
