import { expect, test } from "vitest";
import { mutantsOf } from "./mutants";

const changes = (line) => mutantsOf("old\n", `old\n${line}\n`).map(({ change }) => change);

test("a new line is dropped, its comparison flipped and its bound moved", () => {
  expect(changes("if (n >= 5) stop();")).toEqual([
    "without `if (n >= 5) stop();`",
    "with `if (n < 5) stop();`",
    "with `if (n > 5) stop();`",
    "with `if (n >= 6) stop();`",
    "with `if (n >= 4) stop();`",
  ]);
  expect(changes("MAX = 3")).toEqual(["without `MAX = 3`", "with `MAX = 4`", "with `MAX = 2`"]);
});

test.each(['print("a == 1")', "const f = (a: Set<string>) => a; // a < 2", "rate = 0.5"])(
  "%s has no comparison or bound",
  (line) => expect(changes(line)).toHaveLength(1),
);

test("comments, blank lines and lines that only moved inwards are left alone", () => {
  expect(mutantsOf("a\n", "  a\n\n# why\n// why\n")).toEqual([]);
});
