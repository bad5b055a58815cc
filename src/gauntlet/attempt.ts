import type { Breach } from "../checks/gauntlet-report";
import type { Scenario } from "../course/course";
import type { Plan } from "../course/gauntlet";
import type { Ending, Trace } from "../trace/events";
import { turnsUntil } from "./story";

/** A plan, played against the program and judged. */
export interface Attempt {
  plan: Plan;
  scenario: Scenario;
  trace: Trace;
  breaches: Breach[];
}

export interface Failed extends Attempt {
  /** The first, and the turns that led to it. */
  breach: Breach;
  turns: string[];
}

const REPEATABLE: Ending["kind"][] = [
  "finished",
  "runaway",
  "stuck",
  "unscripted",
  "out-of-answers",
];

/** After any other ending, more runs would end the same way, some of them slowly. */
export function allowsMore({ trace }: Attempt): boolean {
  return REPEATABLE.includes(trace.end.kind);
}

export function asFailed(attempt: Attempt): Failed | undefined {
  const [breach] = attempt.breaches;
  return breach && { ...attempt, breach, turns: turnsUntil(attempt.trace, breach) };
}
