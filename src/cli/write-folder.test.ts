import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { replaceBuild, writeNewFiles } from "./write-folder";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "looplab-"));
  return () => rmSync(folder, { recursive: true });
});
const files = (entries) => new Map(Object.entries(entries));
const read = (path) => readFileSync(join(folder, path), "utf8");

test.each([writeNewFiles, replaceBuild])("a file in the way stops %o before it writes", (write) => {
  writeFileSync(join(folder, "b"), "mine");
  expect(() => write(folder, files({ a: "1", b: "2" }))).toThrow(join(folder, "b"));
  expect([readdirSync(folder), read("b")]).toEqual([["b"], "mine"]);
});

test("a rebuild replaces its own files, drops stale ones and keeps the user's", () => {
  replaceBuild(folder, files({ a: "1", old: "1" }));
  writeFileSync(join(folder, "CNAME"), "mine");
  replaceBuild(folder, files({ a: "2" }));
  expect(readdirSync(folder).sort()).toEqual([".looplab-files.json", "CNAME", "a"]);
  expect(read("a")).toBe("2");
});

test("a built file that was edited since is the user's", () => {
  replaceBuild(folder, files({ a: "1" }));
  writeFileSync(join(folder, "a"), "edited");
  expect(() => replaceBuild(folder, files({ a: "2" }))).toThrow("would be overwritten");
});

test("nothing is written through a link", () => {
  mkdirSync(join(folder, "elsewhere"));
  symlinkSync(join(folder, "elsewhere"), join(folder, "assets"));
  expect(() => replaceBuild(folder, files({ "assets/a": "1" }))).toThrow("nothing was written");
});
