import type { ToolOutcome } from "../../trace/events";
import type { Foreseen, GuestMessage, ToolReport, ToolRequest } from "../protocol";

// Taken now, before a program can replace it.
const { stringify } = JSON;

export interface Outbox {
  post: (message: GuestMessage) => void;
  /** The outcome, if this is the call that the host foresaw. The next message tells it of the call. */
  take?: (call: ToolRequest, report: ToolReport) => ToolOutcome | undefined;
}

/**
 * A program can hook any built-in, so this keeps its state in plain variables and joins text by
 * operators alone. Then no outcome leaves here unless the host's next message names its call.
 */
export function createOutbox(postText: (text: string) => void): {
  outbox: Outbox;
  /** For what came with the answer to request `id`. Keep it out of a program's reach. */
  foresee: (id: number, calls?: Foreseen) => void;
} {
  let lastAsked: number | undefined;
  let foreseen: Foreseen | undefined;
  let taken = "";

  function post(message: GuestMessage): void {
    lastAsked = message.type === "request" ? message.id : undefined;
    const text = stringify(message);
    postText(taken ? `{"taken":[${taken}],"message":${text}}` : text);
    taken = "";
    // What the host foresaw holds only while nothing else happens to its tools.
    foreseen = undefined;
  }

  function take(call: ToolRequest, report: ToolReport): ToolOutcome | undefined {
    const callText = stringify(call);
    const reportText = stringify(report);
    if (!foreseen || foreseen.call !== callText) return undefined;
    taken += `${taken && ","}{"call":${callText},"report":${reportText}}`;
    const { outcome } = foreseen;
    foreseen = foreseen.next;
    return outcome;
  }

  return {
    outbox: { post, take },
    foresee(id, calls) {
      if (id === lastAsked) foreseen = calls;
    },
  };
}
