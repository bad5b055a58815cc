import type { Figure } from "./row";

const HEAD = ["Measure", "Loop Lab", "Against", "Ratio", "Target", "Met"];

function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function valueOf({ lab, against }: Figure): number {
  return median(lab) / (against ? median(against.samples) : 1);
}

export function isMet(figure: Figure): boolean {
  return figure.target === undefined || valueOf(figure) <= figure.target;
}

function digits(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 20 ? 1 : 0 });
}

function summary(samples: number[], unit: string): string {
  const range = ` (${digits(Math.min(...samples))}–${digits(Math.max(...samples))})`;
  return `${digits(median(samples))} ${unit}${samples.length > 1 ? range : ""}`;
}

function cells(figure: Figure): string[] {
  const { measure, unit, lab, against, target } = figure;
  const held = against
    ? [`${against.name}: ${summary(against.samples, unit)}`, `${valueOf(figure).toFixed(2)}×`]
    : ["", ""];
  const judged =
    target === undefined
      ? ["none", ""]
      : [`≤ ${target}${against ? "×" : ` ${unit}`}`, isMet(figure) ? "yes" : "**no**"];
  return [measure, summary(lab, unit), ...held, ...judged];
}

/** Markdown, padded as Prettier pads it. */
export function tableOf(figures: Figure[]): string {
  const rows = figures.map(cells);
  const widths = HEAD.map((_, i) => Math.max(...[HEAD, ...rows].map((row) => row[i]?.length ?? 0)));
  const line = (row: string[]): string =>
    `| ${row.map((text, i) => text.padEnd(widths[i] ?? 0)).join(" | ")} |`;
  return [HEAD, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
