import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { CliError } from "./errors";
import { SITE } from "./paths";

/** The built lab, without a course: each file by its path. */
export function readSite(): Map<string, Uint8Array> {
  if (!existsSync(SITE)) throw new CliError("the site is not built; run `npm run build`");
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .filter((path) => statSync(join(SITE, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(SITE, path))]),
  );
}
