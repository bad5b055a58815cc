import type { PrintedLine } from "./lines";
import { showPattern } from "./pattern";

const ALIKE = 0.6;
const SAME_START = 5;

function squeeze(text: string): string {
  return text.slice(0, 400).toLowerCase().replace(/[\s…]/g, "");
}

function pairsOf(text: string): Set<string> {
  return new Set(Array.from({ length: text.length - 1 }, (_pair, at) => text.slice(at, at + 2)));
}

/** Dice's coefficient over pairs of letters, with a bonus for the same label at the start. */
function likeness(wanted: string, text: string): number {
  const [ours, theirs] = [pairsOf(wanted), pairsOf(text)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  const bonus = wanted.slice(0, SAME_START) === text.slice(0, SAME_START) ? ALIKE : 0;
  return bonus + (2 * shared) / Math.max(1, ours.size + theirs.size);
}

/** The line that the learner most likely meant as the pattern, if any is like it. */
export function closestLine(pattern: string, lines: PrintedLine[]): PrintedLine | undefined {
  let best: { line: PrintedLine; score: number } | undefined;
  for (const line of lines) {
    const score = likeness(squeeze(showPattern(pattern, line.figures)), squeeze(line.text));
    if (score >= ALIKE && score > (best?.score ?? 0)) best = { line, score };
  }
  return best?.line;
}
