/**
 * Workers inherit this. The iframe's sandbox takes away storage, and this takes away the network.
 */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob:",
  "worker-src blob:",
  "connect-src 'none'",
].join("; ");

/** Follows a guest's bundle in its worker's script. */
export const WORKER_BOOTSTRAP = `
// Or a program could replace it, and read the host's messages.
Object.defineProperty(MessageEvent.prototype, "data", { configurable: false });
addEventListener("message", async ({ data: assets, ports: [port] }) => {
  for (const [name, asset] of Object.entries(assets)) {
    // Only what a guest kept is a blob, and it can start without that.
    if (asset instanceof Blob) assets[name] = await asset.arrayBuffer().catch(() => undefined);
  }
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  // Cheaper than a message, where there is one.
  const postTask = self.scheduler?.postTask.bind(scheduler);
  port1.onmessage = () => waiting.shift()();
  startGuest(port, assets, {
    nextTask(callback) {
      if (postTask) return void postTask(callback);
      waiting.push(callback);
      port2.postMessage(0);
    },
    onUncaught(listener) {
      for (const [type, field] of [["unhandledrejection", "reason"], ["error", "error"]]) {
        addEventListener(type, (event) => {
          event.preventDefault();
          listener(event[field]);
        });
      }
    },
  });
}, { once: true });`;

/** The frame runs no program itself. It holds each language's files, and starts and ends workers. */
const FRAME_SCRIPT = `
addEventListener("message", function connect({ source, ports: [control] }) {
  if (source !== parent) return;
  removeEventListener("message", connect);
  const guests = new Map();
  const workers = new Map();
  const compile = async ([name, bytes]) =>
    [name, name.endsWith(".wasm") ? await WebAssembly.compile(bytes) : bytes];

  async function spawn({ id, language, script, assets }, port) {
    const fail = (error) => control.postMessage({ id, failure: String(error?.message ?? error) });
    try {
      if (script) {
        const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
        guests.set(language, { url, assets: [] });
      }
      const guest = guests.get(language);
      guest.assets.push(...Object.entries(assets).map(compile));
      // It reads its script while the assets are compiled.
      const worker = new Worker(guest.url);
      workers.set(id, worker);
      worker.onerror = (event) => fail(event.message || "its worker did not load.");
      worker.postMessage(Object.fromEntries(await Promise.all(guest.assets)), [port]);
    } catch (error) {
      fail(error);
    }
  }

  control.onmessage = ({ data, ports }) => {
    if (data.type === "spawn") spawn(data, ports[0]);
    if (data.type === "ping") ports[0].postMessage("pong");
    if (data.type === "kill") {
      workers.get(data.id)?.terminate();
      workers.delete(data.id);
    }
  };
});`;

export const FRAME_DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${FRAME_SCRIPT}</script>`;
