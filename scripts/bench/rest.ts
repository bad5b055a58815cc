import { cpus } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

const LOOK_MS = 250;
/** Longer than the lab waits before it boots its next spare. */
const QUIET_MS = 1_250;
/** Of one core. */
const QUIET_LOAD = 0.3;
const PATIENCE_MS = 15_000;

function busyMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
}

/** Waits until the machine has fallen quiet, so that neither side's leftover work slows the other. */
export async function rest(): Promise<void> {
  for (let waited = 0, quiet = 0; quiet < QUIET_MS && waited < PATIENCE_MS; waited += LOOK_MS) {
    const before = busyMs();
    await pause(LOOK_MS);
    quiet = busyMs() - before < QUIET_LOAD * LOOK_MS ? quiet + LOOK_MS : 0;
  }
}
