import { inspect } from "node-inspect-extracted";

const INDEX = "(index)";
const VALUES = "Values";

function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** What `console.table` prints, or `undefined` for a value that makes no table. */
export function formatTable(data: unknown, only?: readonly string[]): string | undefined {
  if (!hasFields(data) || Symbol.iterator in data !== Array.isArray(data)) return undefined;
  const entries = Object.entries(data);
  const values = entries.map(([, value]) => value);
  const fields = only ?? [...new Set(values.filter(hasFields).flatMap(Object.keys))];
  const hasPlainValues = !values.every(hasFields);
  const cell = (value: unknown): string => inspect(value, { depth: 0, breakLength: Infinity });

  const head = [INDEX, ...fields, ...(hasPlainValues ? [VALUES] : [])];
  const rows = entries.map(([key, value]) => [
    key,
    ...fields.map((field) => (hasFields(value) && field in value ? cell(value[field]) : "")),
    ...(hasPlainValues ? [hasFields(value) ? "" : cell(value)] : []),
  ]);
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((r) => r[i]?.length ?? 0)));
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (row: string[]): string =>
    `│ ${row.map((text, i) => text.padEnd(widths[i] ?? 0)).join(" │ ")} │`;
  return [
    rule("┌", "┬", "┐"),
    line(head),
    rule("├", "┼", "┤"),
    ...rows.map(line),
    rule("└", "┴", "┘"),
  ].join("\n");
}
