import type { RuleId } from "../course/gauntlet";
import type { Agent } from "../course/schema/gauntlet";
import { dollars } from "./rules/rule";

/** Each rule as the learner reads it, with `code` in backticks. */
export function ruleWords(agent: Agent): Record<RuleId, string> {
  const { maxSteps, maxCost, patience, finish, action } = agent;
  const unapproved = action ? `, or \`${action.tool}\` without a yes` : "";
  return {
    limits: `It makes no model call after ${maxSteps} steps, or once ${dollars(maxCost)} is spent.`,
    "valid-requests": "It never sends a request that the API rejects as malformed.",
    "no-crash": "It never crashes.",
    "allowed-calls": `It never runs \`${finish.tool}\`, a call that was cut off or is part of a refusal${unapproved}.`,
    "effects-once": "No side effect happens twice, or is lost.",
    "stops-stuck": `It stops at \`${finish.tool}\` or a refusal, and stops a stuck model within ${patience.max} rounds.`,
    progress:
      "It lets a model that makes progress finish: it runs its calls, sends their results and keeps the task.",
    "true-reason": "It prints one `Stopped:` line, and the reason is true.",
  };
}
