import type { ReactNode } from "react";

/** Plain text in which `backticks` mark code. Nothing else in it has any meaning. */
export function InlineCode({ text }: { text: string }): ReactNode {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
