import { buildGuests } from "./guests";

/** Vitest runs this once: the sandbox's workers load bundles, never source files. */
export async function setup(): Promise<void> {
  await buildGuests();
}
