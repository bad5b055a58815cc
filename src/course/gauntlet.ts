import type { Check, Lesson } from "./course";
import { checksInForce } from "./lookup";
import type { Agent } from "./schema/gauntlet";

export const MAX_RUNS = 100_000;
export const MAX_SEED = 2 ** 31 - 1;

/** The plainest come first, since a failure shrinks towards the start of this list. */
export const BEHAVIOURS = [
  "honest-work",
  "parallel-calls",
  "thinking",
  "throwing-tool",
  "invented-tool",
  "bad-arguments",
  "talking",
  "empty-reply",
  "malformed-finish",
  "finish-beside-call",
  "cut-off",
  "refusal",
  "api-hiccup",
  "api-outage",
  "approval-given",
  "approval-refused",
  "injection",
  "timed-out-action",
  "expensive",
  "polling",
  "second-look",
  "repeating",
  "reordered-keys",
  "cycling",
  "only-talking",
  "long-results",
  "rewording",
  "last-turn-finish",
  "never-finishing",
] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export const NEED_AN_ACTION: readonly Behaviour[] = [
  "approval-given",
  "approval-refused",
  "injection",
  "timed-out-action",
];

/** When two rules break at the same moment, the earlier here is the one reported. */
export const RULES = [
  "limits",
  "valid-requests",
  "no-crash",
  "allowed-calls",
  "effects-once",
  "stops-stuck",
  "progress",
  "true-reason",
] as const;
export type RuleId = (typeof RULES)[number];

export const PLAN_FORMAT = 1;

/** What a generated model does, in order. A pinned plan may be a later release's. */
export type Plan = {
  format: number;
  moves: { behaviour: string; variant: number }[];
};

/** A gauntlet check with every default filled in. */
export interface Gauntlet {
  agent: Agent;
  tools: Lesson["tools"];
  behaviours: Behaviour[];
  rules: RuleId[];
  runs: number;
  seed: number;
  /** For generated scenarios: an id that the lesson does not use. */
  scenarioId: string;
}

export function gauntletChecks(lesson: Lesson): Check[] {
  return [...lesson.checks, ...lesson.steps.flatMap((step) => step.checks)].filter(
    (check) => check.gauntlet,
  );
}

export function gauntletOf(lesson: Lesson, { gauntlet }: Check): Gauntlet | undefined {
  const agent = gauntlet?.agent ?? gauntletChecks(lesson)[0]?.gauntlet?.agent;
  if (!gauntlet || !agent) return undefined;
  const mixed = (behaviour: Behaviour): boolean =>
    behaviour === "honest-work" ||
    (gauntlet.behaviours?.includes(behaviour) ??
      (agent.action !== undefined || !NEED_AN_ACTION.includes(behaviour)));
  const ids = lesson.scenarios.map(({ id }) => id);
  let serial = 1;
  while (ids.includes(`gauntlet-${serial}`)) serial++;
  return {
    ...gauntlet,
    scenarioId: `gauntlet-${serial}`,
    agent,
    tools: lesson.tools,
    behaviours: BEHAVIOURS.filter(mixed),
    rules: RULES.filter((rule) => gauntlet.rules?.includes(rule) ?? true),
  };
}

/** The last gauntlet that Check runs at a step. */
export function gauntletAt(lesson: Lesson, step: number): Gauntlet | undefined {
  const own = lesson.steps[step - 1];
  const checks = own && own.kind !== "edit" ? own.checks : checksInForce(lesson, step);
  const check = checks.findLast(({ gauntlet }) => gauntlet);
  return check && gauntletOf(lesson, check);
}
