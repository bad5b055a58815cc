import { setMaxListeners } from "node:events";
import type { Language } from "../../trace/languages";
import { openSession } from "../host/session";
import { awaitBoot, type GuestFiles, type GuestWorker } from "../host/worker";
import type { Sandbox } from "../sandbox";
import { readGuestFiles } from "./guest-files";
import { spawnWorker } from "./worker";

export interface NodeSandboxOptions {
  /** How long a program may run at a stretch. Generous, since test runners share their machine. */
  timeLimitMs?: number;
}

/** Keeps programs apart and stops runaways. It is no defence against code that means harm. */
export function createNodeSandbox({ timeLimitMs = 10_000 }: NodeSandboxOptions = {}): Sandbox {
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const filesByLanguage = new Map<Language, Promise<GuestFiles>>();

  async function takeWorker(language: Language): Promise<GuestWorker> {
    const reading = filesByLanguage.get(language) ?? readGuestFiles(language);
    filesByLanguage.set(language, reading);
    const files = await reading;
    if (lifetime.signal.aborted) throw new Error("The sandbox has been closed.");

    const worker = spawnWorker(files);
    const kill = (): void => worker.kill();
    lifetime.signal.addEventListener("abort", kill);
    try {
      Object.assign(files.assets, await awaitBoot(worker));
    } finally {
      lifetime.signal.removeEventListener("abort", kill);
    }
    return worker;
  }

  return {
    open: (language) =>
      openSession({
        takeWorker: () => takeWorker(language),
        timeLimitMs,
        lifetime: lifetime.signal,
      }),
    dispose: () => lifetime.abort(),
  };
}
