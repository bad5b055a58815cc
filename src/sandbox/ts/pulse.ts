const realNow = performance.now.bind(performance);
const BEAT_MS = 25;
const MAX_STRIDE = 1024;

/** Tells the host where a program is while it runs without a break, in case it never stops. */
export class Pulse {
  /** The last `await` that the program reached. */
  waitLine?: number;
  #loopLine?: number;
  #stepLine?: number;
  #beatAt = realNow();
  // Reading the clock is slow, so it is read ever less often as a stretch goes on.
  #stride = 1;
  #countdown = 1;
  readonly #report: (line?: number) => void;

  constructor(report: (line?: number) => void) {
    this.#report = report;
  }

  /** A turn of a loop that could be endless: a likelier culprit than whatever it calls. */
  loop(line?: number): void {
    this.#loopLine = line ?? this.#loopLine;
    this.step(line);
  }

  step(line?: number): void {
    this.#stepLine = line ?? this.#stepLine;
    if (--this.#countdown > 0) return;
    if (realNow() - this.#beatAt < BEAT_MS) {
      this.#countdown = this.#stride = Math.min(this.#stride * 2, MAX_STRIDE);
      return;
    }
    this.#report(this.#loopLine ?? this.#stepLine);
    this.rest();
  }

  /** Begins a new stretch. */
  rest(): void {
    this.#loopLine = undefined;
    this.#beatAt = realNow();
    this.#countdown = this.#stride = 1;
  }
}
