import { History, RotateCcw, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { latestCode, referenceStart, type StepAt } from "../../progress/open-step";
import type { WorkStore } from "../../progress/store";
import { Button } from "../ui/Button";
import styles from "./CodeOrigin.module.css";
import { HistoryDialog } from "./HistoryDialog";
import { useStepWork } from "./use-work";
import { KEPT_WORDING, originOf } from "./wording";

/** A bar for an edit step's editor: where its code came from, and every way to swap it. */
export function CodeOrigin({ store, at }: { store: WorkStore; at: StepAt }): ReactNode {
  const step = useStepWork(store, at);
  const [showsHistory, setShowsHistory] = useState(false);
  const { draft, work, actions } = step;
  const latest = latestCode(store, at);
  const start = referenceStart(at);
  const [kept] = work.kept;
  const isReset = draft.code === start.code;

  return (
    <section aria-label="Where this code came from" className={styles.origin}>
      {step.outdated && (
        <div className={styles.notice}>
          <p>
            This lesson was updated after you began this code. Reset to start from the new version.
          </p>
          <Button size="small" onClick={actions.keepOutdated}>
            Keep my code
          </Button>
        </div>
      )}
      {kept?.reason === "conflict" && (
        <p role="alert" className={styles.notice}>
          This step was also changed in another tab or on another device. Both versions are kept.
        </p>
      )}
      <div className={styles.bar}>
        <p aria-live="polite">{originOf(step)}</p>
        {kept && (
          <Button variant="ghost" size="small" onClick={actions.undo}>
            <Undo2 />
            {KEPT_WORDING[kept.reason].undo}
          </Button>
        )}
        {latest && latest.code !== draft.code && (
          <Button
            variant="ghost"
            size="small"
            title={`Replace this with your code from step ${latest.step}`}
            onClick={actions.takeLatest}
          >
            My latest code
          </Button>
        )}
        <Button
          variant="ghost"
          size="small"
          title="You can undo this"
          aria-disabled={isReset}
          onClick={isReset ? undefined : actions.reset}
        >
          <RotateCcw />
          Reset to the {start.origin === "starter" ? "starter" : "reference start"}
        </Button>
        <Button variant="ghost" size="small" onClick={() => setShowsHistory(true)}>
          <History />
          History
        </Button>
      </div>
      {showsHistory && (
        <HistoryDialog store={store} at={at} onClose={() => setShowsHistory(false)} />
      )}
    </section>
  );
}
