/** `offset` counts lines into the diff, from 0. */
export type EditResult = { code: string } | { problem: string; offset: number };

interface Hunk {
  offset: number;
  before: string[];
  after: string[];
}

export function linesOf(code: string): string[] {
  return code === "" ? [] : code.replace(/\n$/, "").split("\n");
}

export function placesOf(wanted: string[], lines: string[]): number[] {
  return lines.flatMap((_line, start) =>
    wanted.every((text, index) => lines[start + index]?.trimEnd() === text.trimEnd()) ? start : [],
  );
}

function explainMiss({ before }: Hunk, lines: string[]): string {
  const stray = before.find((text) => placesOf([text], lines).length === 0);
  if (stray === undefined) return "these lines are in the code, but not together in this order";
  return lines.some((line) => line.trim() === stray.trim())
    ? `\`${stray.trim()}\` is indented differently in the code; the diff's first column is its own`
    : `the code has no line \`${stray.trim()}\` at this point; copy the line exactly`;
}

/**
 * Applies a diff without line numbers. Lines start with a space, `-` or `+`, and `@@` separates
 * hunks. Each hunk must match exactly once; one with only `+` lines goes at the end of the file.
 */
export function applyEdit(code: string, diff: string): EditResult {
  let hunk: Hunk = { offset: 0, before: [], after: [] };
  const hunks = [hunk];
  for (const [offset, line] of diff.replace(/\n+$/, "").split("\n").entries()) {
    // Editors strip the lone space of a blank context line.
    const mark = line[0] ?? " ";
    if (line.startsWith("@@")) hunks.push((hunk = { offset, before: [], after: [] }));
    else if (!" +-".includes(mark)) {
      return { offset, problem: "start each line of a diff with a space, `+`, `-` or `@@`" };
    } else {
      if (mark !== "+") hunk.before.push(line.slice(1));
      if (mark !== "-") hunk.after.push(line.slice(1));
    }
  }
  const lines = linesOf(code);
  for (const each of hunks) {
    const { offset, before, after } = each;
    const [start, ...others] = before.length === 0 ? [lines.length] : placesOf(before, lines);
    if (start === undefined) return { offset, problem: `no match: ${explainMiss(each, lines)}` };
    if (others.length > 0) {
      return { offset, problem: `this matches ${others.length + 1} places; add a line of context` };
    }
    lines.splice(start, before.length, ...after);
  }
  return { code: `${lines.join("\n")}\n` };
}
