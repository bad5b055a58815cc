import { historyText } from "../../course/match/request";
import { messagesOf } from "../../trace/conversation";
import type { Trace } from "../../trace/events";
import { stableJson } from "../../trace/json";
import { snakeCase } from "../../trace/languages";
import { toolsCalled } from "../event-match";
import { happeningsOf, ofKind, runsOf, type RunSpan } from "../happenings";
import { crashOf, inLanguage, type Case, type Diagnosis } from "./diagnosis";

/** Sending a request again is right after an error, or an empty or cut-off reply. */
function repeatsAnsweredRequest(trace: Trace, run: RunSpan, until: number): number | undefined {
  const happenings = happeningsOf(trace, run);
  const replies = ofKind("reply", happenings);
  const sent = ofKind("request", happenings);
  const said = (index: number): string => stableJson(messagesOf(sent[index]?.facts.body ?? null));
  const repeat = sent.find(({ event }, index) => {
    const outcome = replies[index - 1]?.outcome;
    if (event > until || outcome?.kind !== "reply" || outcome.broken) return false;
    const { stop_reason: stop, content } = outcome.message;
    const endless = trace.end.kind === "runaway" && stop === "end_turn" && content.length > 0;
    const needsAnswer = stop === "tool_use" || stop === "stop_sequence" || endless;
    return needsAnswer && said(index) === said(index - 1);
  });
  return repeat?.facts.number;
}

export function historyNotAppended({ trace, failure }: Case): Diagnosis | undefined {
  const until = (failure.event ?? Infinity) + 1;
  const number = runsOf(trace)
    .map((run) => repeatsAnsweredRequest(trace, run, until))
    .find(Boolean);
  if (!number) return undefined;
  return {
    id: "history-not-appended",
    text: `Model call ${number} sent exactly the same messages as call ${number - 1}. The model remembers nothing, so add its reply, and then your answer to it, to \`messages\` before the next call; and create that list before the loop, not in it.`,
  };
}

function taskOf({ name, args }: RunSpan): string | undefined {
  const [task, ...more] = args;
  const alone = snakeCase(name) === "run_agent" && more.length === 0;
  return alone && typeof task === "string" ? task : undefined;
}

function signOfState(trace: Trace, first: RunSpan, later: RunSpan): string | undefined {
  const [earlierTask, task] = [taskOf(first), taskOf(later)];
  if (!earlierTask || !task) return undefined;
  const [before, now] = [happeningsOf(trace, first), happeningsOf(trace, later)];
  const [opening] = ofKind("request", now);
  const [original] = ofKind("request", before);
  if (!original) return undefined;
  if (!opening) return "stopped before it called the model";
  const grew = messagesOf(opening.facts.body).length > messagesOf(original.facts.body).length;
  if (grew && historyText(opening.facts).includes(earlierTask)) {
    return "began with the earlier task still in `messages`";
  }
  const [reply, ...more] = ofKind("reply", now);
  const [asked] = reply ? toolsCalled(reply.outcome) : [];
  const ranBefore = ofKind("tool", before).some(({ call }) => call.name === asked);
  const stoppedAtOnce = more.length === 0 && ofKind("tool", now).length === 0;
  return ranBefore && stoppedAtOnce ? "stopped at its first tool call" : undefined;
}

export function leftOverState(found: Case): Diagnosis | undefined {
  const { trace, failure } = found;
  const [first, ...rest] = runsOf(trace);
  if (!first || crashOf(found) || (failure.event ?? Infinity) < first.to) return undefined;
  const sign = rest.map((later) => signOfState(trace, first, later)).find(Boolean);
  if (!sign) return undefined;
  const home = inLanguage(found, {
    ts: "inside `runAgent`, not at the top of the file",
    python: "inside `run_agent`, not at the top of the file or as a default argument",
  });
  return {
    id: "left-over-state",
    text: `This scenario gives your agent one task after another, and a later run ${sign}. Something is left over from the run before: create the history, counters and anything else that changes ${home}.`,
  };
}
