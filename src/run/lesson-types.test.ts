import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeReferenceFiles } from "./fixtures/reference-files";

test("every step's TypeScript reference code type-checks against the real SDK", () => {
  const root = writeReferenceFiles("ts");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: "ES2023",
    module: "preserve",
    types: ["node"],
  };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout, status } = spawnSync(`npx tsc -p ${root}`, { shell: true, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
