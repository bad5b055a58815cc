/** The first `length` UTF-16 units, or one fewer where the cut would halve an emoji. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
