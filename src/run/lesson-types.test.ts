import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadCourse } from "../cli/load";
import { lessonsOf } from "../course/lookup";
import { toolsSource } from "../tools/source";

test("every step's TypeScript reference code type-checks against the real SDK", () => {
  // Inside the project, so that the SDK's package is found.
  mkdirSync(".cache", { recursive: true });
  const root = mkdtempSync(".cache/lesson-types-");
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const lesson of lessonsOf(loadCourse(undefined))) {
    const files = {
      ...lesson.helpers.ts,
      ...Object.fromEntries(lesson.steps.map((step) => [`after-${step.slug}`, step.code.ts])),
      starter: lesson.starter.ts,
      tools: toolsSource(lesson, "ts"),
    };
    mkdirSync(join(root, lesson.id));
    for (const [name, code] of Object.entries(files)) {
      writeFileSync(join(root, lesson.id, `${name}.ts`), code);
    }
  }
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
