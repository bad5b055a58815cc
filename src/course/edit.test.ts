import { expect, test } from "vitest";
import { applyEdit } from "./edit";

const CODE = "a\n\n  b\nc\nc\n";

test.each([
  ["replaces a line", "-a\n+x\n", "x\n\n  b\nc\nc\n"],
  ["takes a blank line as context", " a\n\n+x\n   b\n", "a\n\nx\n  b\nc\nc\n"],
  ["applies hunks in turn", "-a\n+x\n@@\n x\n+y\n", "x\ny\n\n  b\nc\nc\n"],
  ["appends a hunk with no context", "+z\n", `${CODE}z\n`],
])("%s", (_, diff, code) => expect(applyEdit(CODE, diff)).toEqual({ code }));

test.each([
  ["-c\n", 0, "matches 2 places"],
  ["-a\n@@\n-b\n", 1, "indented differently"],
  ["-q\n", 0, "no line `q`"],
  [" c\n a\n", 0, "not together"],
  [" a\nb\n", 1, "start each line"],
])("%j is refused", (diff, offset, problem) => {
  expect(applyEdit(CODE, diff)).toEqual({ offset, problem: expect.stringContaining(problem) });
});
