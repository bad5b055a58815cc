import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { NOTICES } from "../../src/packaging/release";
import { guestSources } from "./guests";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A folder for each package that is published without the notices for what it holds. */
const SUPPLEMENTS = join(ROOT, "scripts", "build", "notices");
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;
const RULE = "=".repeat(80);

function packageFolderOf(source: string): string[] {
  const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(source.replaceAll("\\", "/"))?.[0];
  return folder && !source.startsWith("\0") ? [resolve(ROOT, folder)] : [];
}

function textsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license } = JSON.parse(manifest) as Record<string, string | undefined>;
  const texts = [...textsIn(folder), ...textsIn(join(SUPPLEMENTS, String(name)))];
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, and names no licence.`);
  const body =
    texts.join("\n\n") || `The package names its licence, ${license}, and holds no text.`;
  return `${RULE}\n${name} ${version} (${license ?? "see below"})\n${RULE}\n\n${body}\n`;
}

/** The lab's licence, and that of each package that a bundle's source files belong to. */
export function noticesFor(sources: string[]): string {
  const bundled = [...new Set(sources.flatMap(packageFolderOf))].map(noticeOf).sort();
  // The mark makes a browser read it as UTF-8, whatever the host says.
  return `\uFEFF${[noticeOf(ROOT), ...bundled].join("\n")}`;
}

/** Adds the notices for the page's code and the guests' to the site. */
export function noticesPlugin(): Plugin {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      const page = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : [],
      );
      const source = noticesFor([...page, ...guestSources]);
      this.emitFile({ type: "asset", fileName: NOTICES, source });
    },
  };
}
