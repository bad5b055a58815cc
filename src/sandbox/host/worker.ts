import type { Ending } from "../../trace/events";
import type { Assets, BootReport, HostMessage } from "../protocol";
import { createWatchdog } from "./watchdog";

/** Python's first start takes seconds even on a fast machine. */
const BOOT_LIMIT_MS = 120_000;

/** What a worker is started from. */
export interface GuestFiles {
  source: string;
  /** A browser passes a blob on without copying it, and the worker reads it. */
  assets: Record<string, Assets[string] | Blob>;
}

export interface WorkerListener {
  message(data: unknown): void;
  /** The worker is gone, and this is what that means for its job. */
  death(ending: Ending): void;
}

/** A guest's worker, wherever it runs. */
export interface GuestWorker {
  send(message: HostMessage): void;
  /** The one listener; whatever arrives while there is none is dropped. */
  listener?: WorkerListener;
  /** With `hung`, it had stopped answering, so whatever holds it may be dead too. */
  kill(hung?: boolean): void;
  /** For a host that is not told of a crash: whether that is why the worker has fallen silent. */
  hasCrashed?(): Promise<boolean>;
}

/** Waits for a new worker's first message, and gives what it asks the host to keep. */
export function awaitBoot(worker: GuestWorker): Promise<Record<string, ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const watchdog = createWatchdog(BOOT_LIMIT_MS, () => fail("it took too long."));
    const fail = (reason: string): void => {
      watchdog.stop();
      worker.listener = undefined;
      worker.kill();
      reject(new Error(`The sandbox could not start: ${reason}`));
    };
    worker.listener = {
      message(data) {
        const report = data as BootReport;
        if (report.type === "failed") return fail(report.message);
        watchdog.stop();
        worker.listener = undefined;
        resolve(report.keep ?? {});
      },
      death: (ending) => fail("message" in ending ? ending.message : ending.kind),
    };
    watchdog.start();
  });
}
