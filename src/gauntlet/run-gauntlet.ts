import type { Breach, GauntletFailure, GauntletReport } from "../checks/gauntlet-report";
import type { Scenario } from "../course/course";
import type { Gauntlet, Plan, RuleId } from "../course/gauntlet";
import type { Ending, Trace } from "../trace/events";
import { breachesIn } from "./breaches";
import { generatePlans, shrinkPlan } from "./plans";
import { canPlay, scenarioOfPlan } from "./scenario";
import { storyOf, turnsUntil } from "./story";

export type Play = (scenario: Scenario) => Promise<Trace>;

export interface GauntletOptions {
  /** Failures that the learner has kept. They are run first. */
  pins?: readonly Plan[];
  /** Make every run, for a tally, instead of stopping at the first that fails. */
  keepGoing?: boolean;
  /** `current` copies the report so far, so call it only when that is to be shown. */
  onProgress?: (current: () => GauntletReport) => void;
}

interface Attempt {
  plan: Plan;
  scenario: Scenario;
  trace: Trace;
  breaches: Breach[];
}

interface Failed extends Attempt {
  breach: Breach;
  turns: string[];
}

/** After any other ending, more runs would end the same way, some of them slowly. */
const REPEATABLE: Ending["kind"][] = [
  "finished",
  "runaway",
  "stuck",
  "unscripted",
  "out-of-answers",
];

function failedBy(attempt: Attempt, rule: RuleId | undefined): Failed | undefined {
  const [breach] = attempt.breaches;
  if (!breach || breach.rule !== rule) return undefined;
  return { ...attempt, breach, turns: turnsUntil(attempt.trace, breach) };
}

/** The simplest plan found whose first breach is of the same rule, and comes no later. */
async function shrink(
  first: Failed,
  { behaviours }: Gauntlet,
  attempt: (plan: Plan) => Promise<Attempt>,
): Promise<Failed> {
  let best = first;
  let givenUp = false;
  const tried = new Map<string, Failed | undefined>([[JSON.stringify(first.plan), first]]);
  await shrinkPlan(first.plan, behaviours, async (plan) => {
    if (givenUp) return false;
    const key = JSON.stringify(plan);
    if (!tried.has(key)) {
      const next = await attempt(plan);
      givenUp = !REPEATABLE.includes(next.trace.end.kind);
      tried.set(key, givenUp ? undefined : failedBy(next, first.breach.rule));
    }
    const failed = tried.get(key);
    if (!failed || failed.turns.length > best.turns.length) return false;
    best = failed;
    return true;
  });
  return best;
}

function failureOf(shrunk: Failed, first: Failed, run: number, pinned: boolean): GauntletFailure {
  const { breach, plan, scenario, trace, turns } = shrunk;
  const length = { turns: turns.length, shrunkFrom: first.turns.length };
  return { run, pinned, breach, plan, scenario, trace, ...length, story: storyOf(turns) };
}

/** Plays generated models against a program, and shrinks the first that makes it break a rule. */
export async function runGauntlet(
  gauntlet: Gauntlet,
  play: Play,
  { pins = [], keepGoing = false, onProgress }: GauntletOptions = {},
): Promise<GauntletReport> {
  const { agent, behaviours, runs, seed } = gauntlet;
  const pinned = pins.filter((plan) => canPlay(plan, agent));
  const plans = [...pinned, ...generatePlans(behaviours, runs, seed)];
  const results: RuleId[][] = [];
  const report = (status: GauntletReport["status"]): GauntletReport => ({
    status,
    seed,
    planned: plans.length,
    results: [...results],
  });
  const attempt = async (plan: Plan): Promise<Attempt> => {
    const scenario = scenarioOfPlan(plan, gauntlet);
    const trace = await play(scenario);
    return { plan, scenario, trace, breaches: breachesIn(trace, gauntlet) };
  };

  let first: Failed | undefined;
  let ending: Ending = { kind: "finished" };
  for (const plan of plans) {
    onProgress?.(() => report("running"));
    const made = await attempt(plan);
    ending = made.trace.end;
    if (ending.kind === "stopped") return report("stopped");
    if (ending.kind === "lab-failure") return { ...report("error"), cause: ending.message };
    results.push(made.breaches.map(({ rule }) => rule));
    first ??= failedBy(made, made.breaches[0]?.rule);
    if (first && (!keepGoing || !REPEATABLE.includes(ending.kind))) break;
  }
  if (!first) return report("passed");

  const run = results.findIndex((broken) => broken.length > 0) + 1;
  const isPinned = run <= pinned.length;
  const shrinks = !isPinned && REPEATABLE.includes(first.trace.end.kind);
  onProgress?.(() => report("running"));
  const shrunk = shrinks ? await shrink(first, gauntlet, attempt) : first;
  return { ...report("failed"), failure: failureOf(shrunk, first, run, isPinned) };
}
