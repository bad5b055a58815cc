import { diffLines } from "diff";

export interface Mutant {
  /** In the solution, from 1. */
  line: number;
  /** What was done to that line, in words. */
  change: string;
  code: string;
}

const FLIPPED: Record<string, string[]> = {
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "<": [">=", "<="],
  "<=": [">", "<"],
  ">": ["<=", ">="],
  ">=": ["<", ">"],
  "is not": ["is"],
  is: ["is not"],
  "not in": ["in"],
};
/** With a space on each side, which leaves out arrows and type arguments. */
const COMPARISON = /(?<= )([=!]==?|[<>]=?|is not|is|not in)(?= )/g;
/** A whole number that is compared with something, or is a constant's value. */
const BOUND = /(?<= [=!<>]=?=? -?)(?<!^\s*(?:let )?[a-z]\w*(?:: \w+)? = )\d+(?![\w.])/g;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|(?:\/\/|#).*/g;
const NOT_CODE = /^\s*($|\/\/|\/\*|\*[ /]|#|""".*"""$)/;

function addedLines(before: string, after: string): number[] {
  let next = 0;
  return diffLines(before, after, { ignoreWhitespace: true }).flatMap(
    ({ added, removed, count }) => {
      if (removed) return [];
      const indexes = Array.from({ length: count }, () => next++);
      return added ? indexes : [];
    },
  );
}

function rewrites(line: string): string[] {
  const masked = line.replace(STRING_OR_COMMENT, (text) => "\0".repeat(text.length));
  const swap = ({ index, 0: old }: RegExpExecArray, replacements: string[]): string[] =>
    replacements.map((text) => line.slice(0, index) + text + line.slice(index + old.length));
  return [
    ...[...masked.matchAll(COMPARISON)].flatMap((found) => swap(found, FLIPPED[found[0]] ?? [])),
    ...[...masked.matchAll(BOUND)].flatMap((found) =>
      swap(found, [Number(found[0]) + 1, Number(found[0]) - 1].map(String)),
    ),
  ];
}

/** Small breaks of the lines that a step adds: one dropped, a comparison flipped, a bound moved. */
export function mutantsOf(before: string, after: string): Mutant[] {
  const lines = after.split("\n");
  return addedLines(before, after).flatMap((index) => {
    const text = lines[index] ?? "";
    if (NOT_CODE.test(text)) return [];
    const mutant = (change: string, ...replacement: string[]): Mutant => ({
      line: index + 1,
      change,
      code: lines.toSpliced(index, 1, ...replacement).join("\n"),
    });
    return [
      mutant(`without \`${text.trim()}\``),
      ...rewrites(text).map((line) => mutant(`with \`${line.trim()}\``, line)),
    ];
  });
}
