/** The literal pieces between a pattern's stars. `\*` is a star itself. */
function splitAtStars(pattern: string): string[] {
  return pattern.split(/(?<!\\)\*/).map((piece) => piece.replaceAll("\\*", "*"));
}

/** Whether the whole text matches. It never backtracks, so no pattern can hang the page. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...middle] = splitAtStars(pattern);
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return text.length - from >= last.length && text.endsWith(last);
}
