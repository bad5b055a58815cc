import { useEffect, useMemo } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import type { Step } from "../../../course/course";
import type { Plan } from "../../../course/gauntlet";
import { referenceAfter } from "../../../course/lookup";
import type { StepAt } from "../../../progress/open-step";
import { pinsAt } from "../../../progress/pins";
import { lessonPath, partAfter } from "../../course/paths";
import { useCourse } from "../../course/source";
import { useStepWork, useVisit, type StepWorkView } from "../../work/use-work";
import { useOwnFile, type OwnFile } from "./own-file";
import { StepRunner, type RunnerState } from "./runner";

/** All that the parts of a step's page share. */
export interface StepVisit extends RunnerState {
  at: StepAt;
  step: Step;
  saved: StepWorkView;
  own: OwnFile;
  /** What an observe or predict step runs in place of the learner's file. */
  reference?: string;
  runner: StepRunner;
  /** The gauntlet failures that are run first here. */
  pins: Plan[];
  stale: boolean;
  /** The last check settled the step, and the code is as it was then. */
  canGoOn: boolean;
  nextPath: string;
  check: () => void;
  goOn: () => void;
}

export function useStepVisit({ lesson, language, step: number }: StepAt): StepVisit {
  const { prefix, work } = useCourse();
  const [, navigate] = useLocation();
  const at = useMemo(() => ({ lesson, language, step: number }), [lesson, language, number]);
  const runner = useMemo(() => new StepRunner(at), [at]);
  const state = useStore(runner.store);
  const saved = useStepWork(work, at);
  const own = useOwnFile(work, at);
  useVisit(work, at);
  useEffect(() => runner.stop, [runner]);

  const step = lesson.steps[number - 1];
  if (!step) throw new Error(`Lesson ${lesson.id} has no step ${number}.`);
  const reference = step.kind === "edit" ? undefined : referenceAfter(lesson, number, language);
  const code = reference ?? own.code;
  const stale = state.checked !== undefined && state.checked.code !== code;
  const status = stale || state.busy?.with === "check" ? undefined : state.checked?.verdict.status;
  const nextPath = lessonPath(prefix, language, lesson, partAfter(lesson, number));

  const pins = pinsAt(work, at);

  async function check(): Promise<void> {
    if (state.busy?.with === "check" && state.busy.code === code) return;
    const verdict = await runner.check(code, pins);
    if (verdict) saved.actions.recordCheck(code, verdict);
  }

  return {
    ...state,
    at,
    step,
    saved,
    own,
    reference,
    runner,
    pins,
    stale,
    canGoOn: status === "passed" || (status === "failed" && step.kind !== "edit"),
    nextPath,
    check: () => void check(),
    goOn() {
      saved.actions.goOn();
      navigate(nextPath);
    },
  };
}
