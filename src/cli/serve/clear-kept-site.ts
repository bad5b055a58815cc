import { releaseName, SUPERSEDED } from "../../packaging/release";

/** Script, for a page or a worker, that deletes the files of a site kept at its own address. */
const DELETE_COPY = `
  const prefix = \`${releaseName('${new URL(".", location.href)}', "")}\`;
  for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);`;

/**
 * A preview's service worker. A browser that kept a site at this address takes it for that site's
 * update. It acts as it installs, since Chromium may put off activating it for minutes while the
 * kept site's worker is busy. With its copy gone, that worker passes every request to the preview.
 */
export const CLEARING_WORKER = `
async function clear() {${DELETE_COPY}
  for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage("${SUPERSEDED}");
}
for (const type of ["install", "message"]) addEventListener(type, (event) => event.waitUntil(clear()));
`;

/** The preview's page calls it again and again: a kept page may be saving as it gives way. */
export const REMOVE_KEPT_SITE = `async () => {
  await (await navigator.serviceWorker.getRegistration())?.unregister();${DELETE_COPY}
}`;
