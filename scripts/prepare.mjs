// npm runs this before it packs, and when it installs from a git URL.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// A global install, a dry run or `--json` hands its settings down to the commands below.
const inherited = /^npm_config_(global|location|prefix|dry_run|json)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !inherited.test(key)));

function run(command) {
  // Standard output is npm's own: `npm pack --json` prints there.
  const { status } = spawnSync(command, { stdio: ["ignore", 2, 2], shell: true, env });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("node_modules/vite")) run("node scripts/install.mjs");
run("npm run build");
