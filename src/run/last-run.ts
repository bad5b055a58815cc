import type { LessonModules, Scenario } from "../course/course";
import type { LastRun } from "../sandbox/sandbox";

const kept = new WeakMap<LessonModules["tools"], WeakMap<Scenario, LastRun>>();

/**
 * Where a scenario's latest requests and answers are kept. An edit leaves most of them as they were,
 * and a script answers alike each time. A tool's code may not, as it can run out of time.
 */
export function lastRunOf({ tools }: LessonModules, scenario: Scenario): LastRun | undefined {
  if (Object.values(tools).some(({ code }) => code !== undefined)) return undefined;
  const byScenario = kept.get(tools) ?? new WeakMap<Scenario, LastRun>();
  const lastRun = byScenario.get(scenario) ?? {};
  kept.set(tools, byScenario.set(scenario, lastRun));
  return lastRun;
}
