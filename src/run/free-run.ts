import type { Scenario } from "../course/course";
import type { Trace } from "../trace/events";
import { runScenario, type Program, type RunOptions } from "./scenario";
import { withSession } from "./session";

export interface FreeRunRequest extends Program, RunOptions {
  scenario: Scenario;
}

/** Plays one scenario, and judges nothing. */
export function freeRun(request: FreeRunRequest): Promise<Trace> {
  return withSession(request, (session) =>
    runScenario(session, request, request.scenario, request),
  );
}

const EXAMPLE: Scenario = {
  id: "example",
  title: "Example",
  runs: [],
  answers: [],
  model: [],
  results: {},
  maxCalls: 30,
};

/** Evaluates an example from a lesson's introduction, which has no tools and no model. */
export function runExample(request: Omit<FreeRunRequest, "lesson" | "scenario">): Promise<Trace> {
  const lesson = { tools: {}, constants: {}, helpers: {} };
  return freeRun({ ...request, lesson, scenario: EXAMPLE });
}
