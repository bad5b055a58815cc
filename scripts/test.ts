import { spawnSync } from "node:child_process";
import { ensureChromium } from "./install-browser";

interface Stage {
  name: string;
  command: string;
  env?: Record<string, string>;
}

const QUICK: Stage[] = [
  { name: "format", command: "npx prettier --check ." },
  { name: "lint", command: "npm run --silent lint && npm run --silent lint:python" },
  { name: "types", command: "npm run --silent types && npm run --silent types:python" },
  { name: "build", command: "npm run --silent build" },
  { name: "unit tests", command: "npx vitest run" },
  { name: "course", command: "node bin/looplab.js validate" },
  { name: "browser tests", command: "npx playwright test" },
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

ensureChromium();
const stages = process.argv.includes("--full") ? [...QUICK, ...SLOW] : QUICK;
const failed = stages.filter((stage) => !passes(stage)).map(({ name }) => name);
console.log(`\nStages: ${stages.length - failed.length} passed, ${failed.length} failed`);
if (failed.length > 0) {
  console.log(`Failed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
