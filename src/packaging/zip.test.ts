import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { tinyFiles } from "../course/fixtures/tiny-course";
import { LIMITS } from "../course/limits";
import { entryPath, readCourseZip, writeZip } from "./zip";

const x = new Uint8Array([120]);

test("a course comes back from its zip", () => {
  expect(readCourseZip(writeZip(tinyFiles()))).toEqual(tinyFiles());
});

test("what macOS and Windows add is dropped", () => {
  const zip = zipSync({ "c\\a.md": x, "__MACOSX/c/._a.md": x, "c/.DS_Store": x, "c/Thumbs.db": x });
  expect([...readCourseZip(zip).keys()]).toEqual(["c/a.md"]);
});

test.each([
  ["flagged UTF-8", "leçon é"],
  ["unflagged, decomposed UTF-8", Buffer.from("leçon é".normalize("NFD")).toString("latin1")],
  ["code page 437", "le\x87on \x82"],
])("a name in %s keeps its accents", (_, name) => expect(entryPath(name)).toBe("leçon é"));

test.each(["../a", "c/../../a", "..\\a", "/a", "C:\\a"])("the path %s is refused", (path) => {
  expect(() => readCourseZip(zipSync({ [path]: x }))).toThrow("leads out of the course");
});

test("a path that is in the zip twice is refused", () => {
  expect(() => readCourseZip(zipSync({ "c/a.md": x, "c\\a.md": x }))).toThrow("c/a.md twice");
});

test("a small zip that unpacks to too much is refused", () => {
  const zip = zipSync({ "big.md": new Uint8Array(LIMITS.totalBytes + 1) }, { level: 1 });
  expect(() => readCourseZip(zip)).toThrow("too large at big.md");
});

test.each([x, new Uint8Array(), writeZip(tinyFiles()).slice(0, 200)])("junk is refused", (zip) => {
  expect(() => readCourseZip(zip)).toThrow("not a zip");
});
