import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("the built-in course's checks catch at least 90% of the mutants that run", () => {
  const args = ["bin/looplab.js", "validate", "--mutate", "--json"];
  const { mutation } = JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout);
  console.log(`Caught ${mutation.killed} of ${mutation.ran} mutants.`);
  expect(mutation.ran).toBeGreaterThan(500);
  expect(mutation.killed / mutation.ran).toBeGreaterThanOrEqual(0.9);
});
