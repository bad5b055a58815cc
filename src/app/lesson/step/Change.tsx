import { structuredPatch } from "diff";
import { useMemo, type ReactNode } from "react";
import type { Language } from "../../../trace/languages";
import { CodeBlock } from "../../editor/CodeBlock";

/** What a step changes in the reference code, with a few lines around each place. */
export function Change({
  before,
  after,
  language,
}: {
  before: string;
  after: string;
  language: Language;
}): ReactNode {
  const diff = useMemo(() => {
    const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
    return hunks
      .map(({ lines }) => lines.filter((line) => !line.startsWith("\\")).join("\n"))
      .join("\n ⋯\n");
  }, [before, after]);
  return <CodeBlock code={diff} language={`diff ${language}`} />;
}
