import { expect, test } from "vitest";
import { matchesValue } from "./value";

test.each([
  ["a*c", "abbc", "abbd"],
  ["ab*ba", "abba", "aba"],
  ["2\\*3", "2*3", "213"],
  ["a.c", "a.c", "abc"],
  [6, 6, "6"],
  [{ a: 1 }, { a: 1, b: 2 }, { b: 2 }],
  [{ a: 1 }, '{"a": 1}', '{"a": 2}'],
  [{ toolInput: "x" }, { tool_input: "x" }, { input: "x" }],
  [
    [1, 2],
    [1, 2],
    [2, 1],
  ],
  [{ $contains: "FIN" }, "Call finish", "Call stop"],
  [{ $contains: "tool results" }, "Distrust tool\n  results.", "Distrust toolresults."],
  [{ $contains: "one\ntwo" }, "one\ntwo", "one two"],
  [{ $contains: { n: 2 } }, [{ n: 1 }, { n: 2 }], [{ n: 1 }]],
  [{ $not: 1 }, 2, 1],
  [{ $anyOf: [1, 2] }, 2, 3],
  [{ $allOf: ["a*", "*b"] }, "ab", "a"],
  [{ $exactly: { a: 1, b: 2 } }, { b: 2, a: 1 }, { a: 1, b: 2, c: 3 }],
  [{ a: { $absent: true } }, {}, { a: 0 }],
  [{ constructor: { $absent: true } }, {}, { constructor: 1 }],
  [{ $min: 1, $max: 2 }, 2, 3],
  [{ $length: { $min: 2 } }, [1, 2], "a"],
])("%j matches %j and not %j", (pattern, yes, no) => {
  expect([matchesValue(pattern, yes), matchesValue(pattern, no)]).toEqual([true, false]);
});

test("a pattern that would make a regular expression backtrack still ends", () => {
  expect(matchesValue(`${"*a".repeat(50)}b`, "a".repeat(100_000))).toBe(false);
});
