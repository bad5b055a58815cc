import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findCPython } from "../../scripts/find-cpython";
import { writeReferenceFiles } from "./fixtures/reference-files";

const python = findCPython();

test.skipIf(!python)("every step's Python reference code type-checks against the real SDK", () => {
  const root = writeReferenceFiles("python");
  const executionEnvironments = readdirSync(root).map((lesson) => ({ root: lesson }));
  writeFileSync(join(root, "pyrightconfig.json"), JSON.stringify({ executionEnvironments }));
  const args = ["pyright", "--project", root, "--pythonpath", python, "--outputjson"];
  const report = JSON.parse(spawnSync("npx", args, { encoding: "utf8" }).stdout);
  expect(report.summary.filesAnalyzed).toBeGreaterThan(100);
  expect(
    report.generalDiagnostics.map(
      ({ file, range, message }) => `${file.split(root)[1]}:${range.start.line + 1}: ${message}`,
    ),
  ).toEqual([]);
});
