import type { Foreseen, GuestRequest } from "../protocol";
import type { Host } from "../sandbox";

/** Of requests and answers. A longer run is remembered only this far. */
const REMEMBERED_CHARACTERS = 100_000;
const REMEMBERED_CALLS = 50;

export interface Foresight {
  atStart?: Foreseen;
  /** What to send along with the answer to this request. */
  after(request: GuestRequest): Foreseen | undefined;
  /** Is told of each answer in turn, for the next job. */
  learn(request: GuestRequest, answer: Foreseen["answer"]): void;
}

function chain(calls: Foreseen[] = []): Foreseen | undefined {
  return calls.reduceRight<Foreseen | undefined>((next, call) => ({ ...call, next }), undefined);
}

/** Guesses one job's requests: those that the last job made, and the tool calls that a reply asks for. */
export function createForesight(host: Host): Foresight {
  const atStart = chain(host.lastRun?.calls);
  const calls: Foreseen[] = [];
  if (host.lastRun) host.lastRun.calls = calls;
  let room = host.lastRun ? REMEMBERED_CHARACTERS : 0;

  return {
    atStart,
    after({ kind }) {
      if (kind !== "http") return undefined;
      return chain(
        host.foresee?.().map(({ name, input, outcome }) => ({
          call: JSON.stringify({ kind: "tool", name, input } satisfies GuestRequest),
          answer: outcome,
        })),
      );
    },
    learn(request, answer) {
      if (room <= 0 || calls.length >= REMEMBERED_CALLS) return;
      const call = JSON.stringify(request);
      room -= call.length + JSON.stringify(answer).length;
      if (room > 0) calls.push({ call, answer });
    },
  };
}
