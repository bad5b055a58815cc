import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

interface Stage {
  name: string;
  command: string;
  env?: Record<string, string>;
  after?: Promise<unknown>;
}

// Mostly a download, so it goes on beside the stages that need no browser.
const chromiumInstall = once(
  spawn("npx tsx scripts/install-browser.ts", { stdio: "inherit", shell: true }),
  "exit",
);

const QUICK: Stage[] = [
  { name: "format", command: "npx prettier --check ." },
  { name: "lint", command: "npm run --silent lint && npm run --silent lint:python" },
  { name: "types", command: "npm run --silent types && npm run --silent types:python" },
  { name: "build", command: "npm run --silent build" },
  { name: "unit tests", command: "npx vitest run" },
  { name: "course", command: "node bin/looplab.js validate" },
  { name: "browser tests", command: "npx playwright test", after: chromiumInstall },
];

const SLOW: Stage[] = [
  { name: "slow tests", command: "npx vitest run", env: { LOOPLAB_FULL: "1" } },
  { name: "slow browser tests", command: "npx playwright test", env: { LOOPLAB_FULL: "1" } },
];

function passes({ name, command, env }: Stage): boolean {
  console.log(`\n== ${name}: ${command}`);
  const began = Date.now();
  const options = { stdio: "inherit", shell: true, env: { ...process.env, ...env } } as const;
  const passed = spawnSync(command, options).status === 0;
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`== ${name}: ${passed ? "ok" : "FAILED"} in ${seconds} s`);
  return passed;
}

const stages = process.argv.includes("--full") ? [...QUICK, ...SLOW] : QUICK;
const failed: string[] = [];
for (const stage of stages) {
  await stage.after;
  if (!passes(stage)) failed.push(stage.name);
}
console.log(`\nStages: ${stages.length - failed.length} passed, ${failed.length} failed`);
if (failed.length > 0) {
  console.log(`Failed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
