import type { Namespace } from "../compile";
import type { Process } from "../process";

function createInterface(process: Process): object {
  let closed = false;
  async function question(prompt: unknown = ""): Promise<string> {
    if (closed) {
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    }
    return (await process.request({ kind: "ask", prompt: String(prompt) })).answer;
  }
  return {
    question,
    close: () => void (closed = true),
    async *[Symbol.asyncIterator]() {
      while (!closed) yield await question();
    },
  };
}

function sleep(ms?: number, value?: unknown, options?: { signal?: AbortSignal }): Promise<unknown> {
  const signal = options?.signal;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, value);
    const abort = (): void => {
      clearTimeout(timer);
      reject(new DOMException("The operation was aborted", "AbortError"));
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
  });
}

const BUILDERS = new Map<string, (process: Process) => object>([
  ["readline/promises", (process) => ({ createInterface: () => createInterface(process) })],
  ["process", () => globalThis.process],
  [
    "timers/promises",
    () => ({ setTimeout: sleep, setImmediate: (value?: unknown) => sleep(0, value) }),
  ],
]);

export const NODE_MODULES = [...BUILDERS.keys()].map((name) => `node:${name}`);

export function nodeModule(specifier: string, process: Process): Namespace | undefined {
  const module = BUILDERS.get(specifier.replace(/^node:/, ""))?.(process);
  return module && { ...module, default: module };
}
