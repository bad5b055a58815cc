import { build as bundle } from "esbuild";
import { build as buildSite } from "vite";
import site from "../vite.config";
import { buildGuests } from "./build/guests";

// Some bundled libraries are CommonJS, and ask for Node's own modules through `require`.
const REQUIRE =
  'import { createRequire as looplabRequire } from "node:module"; const require = looplabRequire(import.meta.url);';

await buildGuests();
await bundle({
  entryPoints: ["src/cli/main.ts"],
  outdir: "dist/cli",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  banner: { js: REQUIRE },
  logLevel: "warning",
});
if (!process.argv.includes("--cli"))
  await buildSite({ ...site, configFile: false, logLevel: "warn" });
