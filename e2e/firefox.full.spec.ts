import { test as base, expect, firefox } from "@playwright/test";
import { findFirefox } from "../scripts/browser";
import { installDebianPackage } from "../scripts/install-browser";
import { probeScript, probingAgent, ROUTE_NAMES, startCanary } from "./support/canary";
import { looplab } from "./support/cli";
import { Lab, LESSON } from "./support/lab";

/** Whatever Firefox would still send elsewhere goes to a loopback proxy that passes nothing on. */
function quietPreferences(proxyPort: number) {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
    "app.normandy.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "extensions.update.enabled": false,
    "media.gmp-manager.updateEnabled": false,
  };
}

const test = base.extend<{ lab: Lab }>({
  lab: async ({ baseURL }, provide) => {
    const executablePath =
      findFirefox() ?? (installDebianPackage("firefox-esr") ? findFirefox() : undefined);
    base.skip(!executablePath, "No Firefox found. Install it, or set LOOPLAB_FIREFOX to its path.");
    const deadEnd = await startCanary();
    const firefoxUserPrefs = quietPreferences(Number(new URL(deadEnd.url).port));
    // This channel speaks WebDriver BiDi, so it needs no patched build.
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath,
      args: [],
      firefoxUserPrefs,
    });
    const context = await browser.newContext({ baseURL, permissions: [], serviceWorkers: "allow" });
    await provide(new Lab(await context.newPage()));
    await browser.close();
    deadEnd.close();
  },
});

for (const language of ["ts", "python"] as const) {
  test(`Firefox solves a step in ${language}`, async ({ lab }) => {
    await lab.open(11, language);
    expect(await lab.page.evaluate(() => navigator.userAgent)).toContain("Firefox");
    expect(await lab.check()).toMatch(/^Not yet/);
    await lab.paste(looplab("show", LESSON, "--lang", language).stdout);
    expect(await lab.check()).toMatch(/^Passed/);
    await expect(lab.transcript).toContainText("Stopped:");

    await lab.link("Settings").click();
    await expect(lab.page.getByRole("status", { name: "Offline use" })).toContainText(
      "works without a network",
      { timeout: 120_000 },
    );
  });
}

test("in Firefox a program reaches no network, no storage and no key, and can be ended", async ({
  lab,
}) => {
  const canary = await startCanary();
  try {
    await lab.open(11);
    await lab.paste(probingAgent(canary.url));
    await lab.check();
    await expect(lab.transcript).toContainText(
      `Tried ${ROUTE_NAMES.length} routes. Storage: SecurityError`,
    );
    await expect(lab.transcript).toContainText("Key: no-key-is-needed-in-the-lab");
    await expect(lab.transcript).toContainText("Page: undefined,undefined,undefined");
    expect(canary.connections()).toBe(0);

    await lab.paste("export async function runAgent() { while (true) {} }");
    expect(await lab.check()).toContain("still busy");
    await lab.paste(looplab("show", LESSON, "--lang", "ts").stdout);
    expect(await lab.check()).toMatch(/^Passed/);

    // The control: from an ordinary worker of the page, the same probes all get through.
    await lab.page.evaluate(
      (script) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script])));
        return new Promise((done) => (worker.onmessage = () => done(null)));
      },
      `${probeScript(canary.url)}.then((report) => postMessage(report))`,
    );
    expect([...canary.paths].sort()).toEqual(ROUTE_NAMES.toSorted());
  } finally {
    canary.close();
  }
});
