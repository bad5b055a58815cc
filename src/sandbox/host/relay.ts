import type { Ending, Moment } from "../../trace/events";
import { LIMITS } from "../limits";
import { deferred } from "../deferred";
import { messageOf } from "../message-of";
import { createNoteBudget } from "../note-budget";
import type { Answers, GuestMessage, GuestRequest } from "../protocol";
import type { Halt, Host, Job } from "../sandbox";
import { readMessage } from "./read-message";
import { createWatchdog } from "./watchdog";
import type { GuestWorker } from "./worker";

export interface Relay {
  worker: GuestWorker;
  serial: number;
  job: Job;
  host: Host;
  timeLimitMs: number;
  signal: AbortSignal;
}

/** More than an honest guest has waiting: its requests, and a report of progress for each note. */
const MAX_BACKLOG = LIMITS.waitingRequests + LIMITS.notes;

const MALFORMED: Ending = {
  kind: "lab-failure",
  message: "The sandbox sent a message that the lab could not read.",
};

const NEVER_BEGAN: Ending = {
  kind: "lab-failure",
  message: "The sandbox did not respond, so the program never started. Try again.",
};

function ask(
  host: Host,
  request: GuestRequest,
  moment: Moment,
): Promise<Answers[keyof Answers] | Halt> {
  if (request.kind === "http") return host.http(request.request, moment);
  if (request.kind === "rest") {
    return host.rest?.(request.rest) ?? Promise.resolve({ halt: MALFORMED });
  }
  if (request.kind === "tool") return host.tool(request.name, request.input, moment);
  return host.ask(request.prompt, moment);
}

/** Runs one job. Messages are dealt with strictly in order, so that a trace repeats exactly. */
export function relayJob(relay: Relay): Promise<Ending> {
  const { worker, serial, job, host, timeLimitMs, signal } = relay;
  const { promise, resolve } = deferred<Ending>();
  const fits = createNoteBudget();
  const watchdog = createWatchdog(timeLimitMs, () => void explainSilence().then(finish));
  let queue = Promise.resolve();
  let backlog = 0;
  let lastId = 0;
  let line: number | undefined;
  // A worker that has run a program and then falls silent was silenced by that program.
  let begun = serial > 1;
  let over = false;

  async function explainSilence(): Promise<Ending> {
    if (!begun) return NEVER_BEGAN;
    if (await worker.hasCrashed?.()) return { kind: "memory", line };
    return { kind: "timeout", ms: timeLimitMs, line };
  }

  function finish(ending: Ending): void {
    if (over) return;
    over = true;
    watchdog.stop();
    worker.listener = undefined;
    signal.removeEventListener("abort", stop);
    resolve(ending);
  }

  function stop(): void {
    finish({ kind: "stopped" });
  }

  async function handle(message: GuestMessage): Promise<void> {
    begun = true;
    for (const note of message.notes) {
      line = note.line ?? line;
      if (!fits(note)) return finish({ kind: "flood", line });
      host.note(note);
    }
    if (message.type === "end") return finish(message.ending);
    if (message.type === "progress") line = message.line ?? line;
    if (message.type !== "request" || message.id <= lastId) return;

    lastId = message.id;
    line = message.moment.line ?? line;
    watchdog.pause();
    const answer = await ask(host, message.request, message.moment);
    if (over) return;
    if ("halt" in answer) return finish(answer.halt);
    worker.send({ type: "answer", id: message.id, answer });
    watchdog.start();
  }

  function enqueue(step: () => void | Promise<void>): void {
    if (++backlog > MAX_BACKLOG) return finish({ kind: "flood", line });
    queue = queue
      .then(() => {
        backlog--;
        return over ? undefined : step();
      })
      .catch((error: unknown) => finish({ kind: "lab-failure", message: messageOf(error) }));
  }

  worker.listener = {
    message(data) {
      const message = readMessage(data);
      if (message === "malformed") enqueue(() => finish(MALFORMED));
      else if (message === "too-large") enqueue(() => finish({ kind: "memory", line }));
      else if (message.serial === serial) enqueue(() => handle(message));
    },
    death: (ending) =>
      enqueue(() => finish(ending.kind === "memory" ? { ...ending, line } : ending)),
  };
  signal.addEventListener("abort", stop);
  worker.send({ type: "job", serial, job });
  watchdog.start();
  return promise;
}
