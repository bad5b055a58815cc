import type { Ending, Moment, ProgramEvent } from "../../trace/events";
import { LIMITS } from "../limits";
import { createNoteBudget } from "../note-budget";
import type { Answers, GuestReport, GuestRequest } from "../protocol";
import type { Outbox } from "./outbox";

/** One job's line to the host. Once the job is over, it sends nothing and answers nothing. */
export class Channel {
  /** The job has ended or was abandoned, though its program may still be running. */
  over = false;
  #notes: ProgramEvent[] = [];
  #lastId = 0;
  readonly #fits = createNoteBudget();
  readonly #waiting = new Map<number, (answer: never) => void>();
  readonly #serial: number;
  readonly #outbox: Outbox;
  readonly #pump?: () => void;

  /** `pump` blocks until the host's next message, and deals with it. */
  constructor(serial: number, outbox: Outbox, pump?: () => void) {
    this.#pump = pump;
    this.#serial = serial;
    this.#outbox = outbox;
  }

  /** Travels with the next message. The note that passes a limit ends the job as a flood. */
  note(event: ProgramEvent): void {
    if (this.over) return;
    if (this.#fits(event)) this.#notes.push(event);
    else this.end({ kind: "flood", line: event.line });
  }

  /** Sends the notes so far, and the line to blame if the program is never heard from again. */
  flush(line?: number): void {
    this.#send({ type: "progress", line });
  }

  /** Never settles if the host halts the job instead of answering. */
  request<R extends GuestRequest>(request: R, moment: Moment): Promise<Answers[R["kind"]]> {
    return new Promise((resolve) => this.#request(request, moment, resolve));
  }

  /** Whether the host has yet to answer a request. */
  get isWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  get canBlock(): boolean {
    return this.#pump !== undefined;
  }

  /** Only where `canBlock`. Gives nothing if the job is over before the answer comes. */
  requestBlocking(request: GuestRequest, moment: Moment): Answers[keyof Answers] | undefined {
    let answer: Answers[keyof Answers] | undefined;
    this.#request(request, moment, (given) => (answer = given));
    while (this.#pump && !answer && !this.over) this.#pump();
    return answer;
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    this.#send({ type: "end", ending });
    this.abandon();
  }

  receive(id: number, answer: Answers[keyof Answers]): void {
    this.#waiting.get(id)?.(answer as never);
    this.#waiting.delete(id);
  }

  abandon(): void {
    this.over = true;
    this.#waiting.clear();
  }

  #request(request: GuestRequest, moment: Moment, onAnswer: (answer: never) => void): void {
    if (this.#waiting.size >= LIMITS.waitingRequests) {
      const of = request.kind === "http" ? "model calls" : "tool calls";
      this.end({ kind: "runaway", of, limit: LIMITS.waitingRequests, line: moment.line });
    }
    if (this.over) return;
    const foreseen = this.#outbox.take?.(request, { moment, notes: this.#notes });
    if (foreseen) {
      this.#notes = [];
      return onAnswer(foreseen as never);
    }
    const id = ++this.#lastId;
    this.#waiting.set(id, onAnswer);
    this.#send({ type: "request", id, moment, request });
  }

  #send(report: GuestReport): void {
    if (this.over) return;
    this.#outbox.post({ ...report, serial: this.#serial, notes: this.#notes });
    this.#notes = [];
  }
}
