import type { Ending, Moment, ProgramEvent } from "../../trace/events";
import type { Channel } from "../guest/channel";
import { createRandom } from "../guest/random";
import { LIMITS } from "../limits";
import type { GuestRequest } from "../protocol";
import type { Job } from "../sandbox";
import { Allowance } from "./allowance";
import type { Interpreter, Outside } from "./interpreter";

/** What `lib/_lab/host.py` sends. */
type Call = { line?: number } & (
  | { type: "job" | "progress" }
  | { type: "note"; event: ProgramEvent }
  | { type: "end"; ending: Ending }
);

const NOTHING = "null";
const PROGRESS_EVERY_MS = 100;
/** The interpreter asks about signals far more often than is worth a look at the clock. */
const POLLS_PER_LOOK = 256;

/** Thrown through the interpreter, to drop it where it stands. */
class Unwind extends Error {}

/** The answer to each note and request so far, in order. */
type History = string[];

/**
 * One pass through the program. Where the worker can neither block nor suspend, a pass ends at its
 * first new request, and the next replays the history in silence to get there again.
 */
class Pass implements Outside {
  /** Settles once the history holds the answer that this pass ended for want of. */
  pending?: Promise<unknown>;
  readonly allowance = new Allowance();
  line?: number;
  at = 0;
  readonly random: () => number;
  #position = 0;
  #sleeps = 0;
  #polls = 0;
  #wasAskedWhileSpent = false;
  #lastHeard = performance.now();

  constructor(
    readonly job: Job,
    readonly channel: Channel,
    readonly history: History,
    readonly canSuspend: boolean,
  ) {
    this.random = createRandom(job.seed);
  }

  now(): number {
    return this.at;
  }

  isProgressDue(): boolean {
    if (++this.#polls % POLLS_PER_LOOK !== 0) return false;
    const now = performance.now();
    if (now - this.#lastHeard < PROGRESS_EVERY_MS) return false;
    // With no memory at all, Python cannot answer.
    if (this.#wasAskedWhileSpent) throw new Unwind();
    this.#wasAskedWhileSpent = this.allowance.isSpent;
    this.#lastHeard = now;
    return true;
  }

  tell(text: string): string {
    const call = JSON.parse(text) as Call;
    const { line } = this.#reach(call.line);
    if (call.type === "job") return JSON.stringify(this.job);
    if (call.type === "note") this.#note({ ...call.event, at: this.at, line });
    else if (call.type === "end") this.channel.end({ ...call.ending, line } as Ending);
    else this.channel.flush(line);
    if (this.channel.over) throw new Unwind();
    return NOTHING;
  }

  wait(text: string): string | Promise<string> {
    const known = this.history[this.#position++];
    if (known !== undefined) return known;
    const { request, line } = JSON.parse(text) as { request: GuestRequest; line?: number };
    const moment = this.#reach(line);
    if (this.channel.canBlock) {
      const answer = this.channel.requestBlocking(request, moment);
      if (!answer) throw new Unwind();
      return JSON.stringify(answer);
    }
    const answering = this.channel
      .request(request, moment)
      .then((answer) => JSON.stringify(answer));
    if (this.canSuspend) return answering;
    this.pending = answering.then((answer) => this.history.push(answer));
    throw new Unwind();
  }

  #reach(line: number | undefined): Moment {
    this.line = line ?? this.line;
    if (this.allowance.isSpent) throw new Unwind();
    return { at: this.at, line };
  }

  #note(event: ProgramEvent): void {
    if (event.type === "sleep") {
      if (++this.#sleeps > LIMITS.timers) {
        return this.channel.end({
          kind: "runaway",
          of: "timers",
          limit: LIMITS.timers,
          line: event.line,
        });
      }
      this.at += event.ms;
    }
    if (this.#position++ < this.history.length) return;
    this.history.push(NOTHING);
    this.channel.note(event);
  }
}

/** Deep recursion in C, such as a `__repr__` that calls itself, fills the engine's stack first. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

export async function runJob(python: Interpreter, job: Job, channel: Channel): Promise<Ending> {
  const history: History = [];
  for (;;) {
    const pass = new Pass(job, channel, history, python.canSuspend);
    const cause = await python.run(pass).catch((error: unknown) => error);
    if (pass.allowance.isSpent) return { kind: "memory", line: pass.line };
    if (isStackOverflow(cause)) {
      const error = {
        name: "RecursionError",
        message: "maximum recursion depth exceeded",
        frames: [],
      };
      channel.note({ type: "throw", error, at: pass.at });
    } else if (!(cause instanceof Unwind)) throw cause;
    // If the program ended the job itself, that ending has been sent, and this one is ignored.
    if (!pass.pending) return { kind: "finished" };
    await pass.pending;
  }
}
