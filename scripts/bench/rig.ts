import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type BrowserContext } from "@playwright/test";
import { looplabServer } from "../../e2e/support/cli";
import { sendFile } from "../../src/cli/serve/send-file";
import { launchOptions } from "../browser";

/** No request can leave the machine. */
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** The servers, browsers and folders of one row. All go when it is closed. */
export class Rig {
  readonly #cleanUps: (() => unknown)[] = [];

  folder(): string {
    const path = mkdtempSync(join(tmpdir(), "looplab-bench-"));
    this.#cleanUps.push(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
    return path;
  }

  /** `looplab serve`, on the built site. Gives its address. */
  async serveLab(...args: string[]): Promise<string> {
    const { url, stop } = await looplabServer("serve", ...args);
    this.#cleanUps.push(stop);
    return url;
  }

  /** Serves files with the same compression and caching as the lab's own. */
  async serveFiles(files: ReadonlyMap<string, Uint8Array>): Promise<string> {
    const server = createServer((request, response) => void sendFile(files, request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#cleanUps.push(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  }

  /** With a new profile on disk: a private window would lack the caches that a learner has. */
  async browser(baseURL?: string): Promise<BrowserContext> {
    const context = await chromium.launchPersistentContext(this.folder(), {
      ...launchOptions(LOOPBACK_ONLY),
      baseURL,
      viewport: { width: 1280, height: 720 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    this.#cleanUps.push(() => context.close());
    context.setDefaultTimeout(120_000);
    // tsx wraps named functions in this helper, those that are sent to a page too.
    await context.addInitScript("globalThis.__name = (value) => value");
    return context;
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }
}
