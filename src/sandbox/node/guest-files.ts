import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../trace/languages";
import { bundleName, guestOf } from "../guests";
import type { GuestFiles } from "../host/worker";
import type { Assets } from "../protocol";

/** This file runs from `src/sandbox/node/` and from `dist/cli/`: both lie inside the package. */
function guestsFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, "dist", "guests");
}

async function readGuestFile(name: string): Promise<Buffer<ArrayBuffer>> {
  const path = join(guestsFolder(), name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run "npm run build" to make it.`);
  return readFile(path);
}

export async function readGuestFiles(language: Language): Promise<GuestFiles> {
  const assets: Assets = {};
  for (const name of Object.keys(guestOf(language).assets)) {
    const { buffer } = new Uint8Array(await readGuestFile(name));
    assets[name] = name.endsWith(".wasm") ? await WebAssembly.compile(buffer) : buffer;
  }
  return { source: String(await readGuestFile(bundleName(language))), assets };
}
