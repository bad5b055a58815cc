import { stat } from "node:fs/promises";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { buildGuests, GUESTS_FOLDER } from "./guests";

const MODULE = "virtual:guest-files";
const RESOLVED = `\0${MODULE}`;

/** Builds the guests, and gives the page their addresses as content-hashed assets of the site. */
export function guestsPlugin(): Plugin {
  return {
    name: "guest-files",
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      const imports: string[] = [];
      const fields: string[] = [];
      for (const [index, name] of (await buildGuests()).entries()) {
        const path = normalizePath(join(GUESTS_FOLDER, name));
        const { size } = await stat(path);
        imports.push(`import url${index} from ${JSON.stringify(`${path}?url&no-inline`)};`);
        fields.push(`${JSON.stringify(name)}: { url: url${index}, size: ${size} }`);
      }
      return `${imports.join("\n")}\nexport const GUEST_FILES = { ${fields.join(", ")} };`;
    },
  };
}
