import type { ReactNode } from "react";
import type { DiffLine } from "../../checks/verdict";
import styles from "./parts.module.css";

const LABELS: Record<DiffLine["kind"], string> = {
  same: "",
  missing: "expected",
  extra: "printed",
};

export function TranscriptDiff({ lines }: { lines: DiffLine[] }): ReactNode {
  return (
    <ol className={styles.diff} aria-label="Expected and printed lines">
      {lines.map(({ kind, text }, index) => (
        <li key={index} data-kind={kind}>
          <span>{LABELS[kind]}</span> <samp>{text}</samp>
        </li>
      ))}
    </ol>
  );
}
