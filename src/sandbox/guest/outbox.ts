import type { CallReport, Foreseen, GuestMessage, GuestRequest } from "../protocol";

// Taken now, before a program can replace it.
const { stringify } = JSON;

export interface Outbox {
  post: (message: GuestMessage) => void;
  /** The answer, if this is the call that the host foresaw. The next message tells it of the call. */
  take?: (call: GuestRequest, report: CallReport) => Foreseen["answer"] | undefined;
}

/**
 * A program can hook any built-in, so this keeps its state in plain variables and joins text by
 * operators alone. Then no answer leaves here unless the host's next message names its call.
 */
export function createOutbox(postText: (text: string) => void): {
  outbox: Outbox;
  /** For what came with a job, or the answer to request `id`. Keep it out of a program's reach. */
  foresee: (calls?: Foreseen, id?: number) => void;
} {
  let lastAsked: number | undefined;
  let foreseen: Foreseen | undefined;
  let taken = "";

  function post(message: GuestMessage): void {
    lastAsked = message.type === "request" ? message.id : undefined;
    const text = stringify(message);
    postText(taken ? `{"taken":[${taken}],"message":${text}}` : text);
    taken = "";
    // What the host foresaw holds only while nothing else happens to it.
    foreseen = undefined;
  }

  function take(call: GuestRequest, report: CallReport): Foreseen["answer"] | undefined {
    if (!foreseen) return undefined;
    const callText = stringify(call);
    const reportText = stringify(report);
    if (foreseen?.call !== callText) return undefined;
    taken += `${taken && ","}{"call":${callText},"report":${reportText}}`;
    const { answer } = foreseen;
    foreseen = foreseen.next;
    return answer;
  }

  return {
    outbox: { post, take },
    foresee(calls, id = lastAsked) {
      if (id === lastAsked) foreseen = calls;
    },
  };
}
