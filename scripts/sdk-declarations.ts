import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:sdk-declarations";
const RELATIVE_IMPORT = /(?:from |import\(?)\s*["'](\.\.?\/[^"']+?)(?:\.js)?["']/g;

/** The SDK's declarations that its entry points reach, by their path in the package. */
export function gatherSdkDeclarations(): Record<string, string> {
  const root = dirname(createRequire(import.meta.url).resolve("@anthropic-ai/sdk"));
  const files: Record<string, string> = {};
  const waiting = [
    ...readdirSync(root).filter((name) => name.endsWith(".d.ts")),
    "resources/messages.d.ts",
    "helpers/json-schema.d.ts",
    "helpers/beta/json-schema.d.ts",
  ];
  for (const path of waiting) {
    if (path in files || path.startsWith("../") || !existsSync(join(root, path))) continue;
    const text = readFileSync(join(root, path), "utf8");
    files[path] = text;
    for (const [, target] of text.matchAll(RELATIVE_IMPORT)) {
      waiting.push(posix.join(posix.dirname(path), `${target}.d.ts`));
    }
  }
  return files;
}

/** Gives the editor the address of one JSON file that holds them all. */
export function sdkDeclarations(): Plugin {
  const id = `\0${MODULE}`;
  const json = (): string => JSON.stringify(gatherSdkDeclarations());
  const name = "sdk-declarations.json";
  return {
    name: "sdk-declarations",
    resolveId: (source) => (source === MODULE ? id : undefined),
    configureServer(server) {
      server.middlewares.use(`/${name}`, (_request, response) => response.end(json()));
    },
    load(source) {
      if (source !== id) return undefined;
      if (this.environment.mode === "dev") return `export const declarationsUrl = "/${name}";`;
      const file = this.emitFile({ type: "asset", name, source: json() });
      return `export const declarationsUrl = import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
