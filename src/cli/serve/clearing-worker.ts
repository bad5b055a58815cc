import { releaseName, SUPERSEDED } from "../../packaging/release";

/**
 * A preview's service worker. A browser that kept a site at this address takes it for that site's
 * update; it clears the site away, so that the preview shows.
 */
export const CLEARING_WORKER = `
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  const prefix = \`${releaseName("${registration.scope}", "")}\`;
  const pages = await clients.matchAll();
  for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
  await registration.unregister();
  for (const page of pages) page.postMessage("${SUPERSEDED}");
})()));
`;
