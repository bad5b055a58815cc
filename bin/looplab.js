#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("../dist/cli/main.js", import.meta.url);

if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error(
    "error: Loop Lab is not built. Install it without --ignore-scripts, or run `npm run build` in its folder.",
  );
  process.exitCode = 2;
}
