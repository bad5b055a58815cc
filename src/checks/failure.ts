import type { Trace } from "../trace/events";
import type { Failure } from "./verdict";

export type Finding = Omit<Failure, "scenario">;

/** Places a finding in its scenario and, unless it names a line, at its event's. */
export function failureIn(trace: Trace, finding: Finding): Failure {
  const source = finding.event === undefined ? undefined : trace.events[finding.event];
  return { ...finding, scenario: trace.scenario, line: finding.line ?? source?.line };
}
