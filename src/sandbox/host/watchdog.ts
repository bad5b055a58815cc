const SLICES = 12;

export interface Watchdog {
  /** Begins a new stretch, with the whole limit ahead. */
  start(): void;
  /** Until the next `start`. Unlike `stop`, it touches no timer, so it costs a request nothing. */
  pause(): void;
  stop(): void;
}

/**
 * Counts slices instead of reading a clock: when the host itself is held up, by a busy machine or
 * a closed lid, that costs the guest one slice, and its waiting messages are read first.
 */
export function createWatchdog(limitMs: number, bark: () => void): Watchdog {
  let timer: ReturnType<typeof setInterval> | undefined;
  let slicesLeft = Infinity;
  const stop = (): void => {
    clearInterval(timer);
    timer = undefined;
  };
  const count = (): void => {
    if (--slicesLeft > 0) return;
    stop();
    bark();
  };
  return {
    start() {
      // A slice that is already under way does not count.
      slicesLeft = timer === undefined ? SLICES : SLICES + 1;
      timer ??= setInterval(count, limitMs / SLICES);
    },
    pause: () => void (slicesLeft = Infinity),
    stop,
  };
}
