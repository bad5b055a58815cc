const SLICES = 12;

export interface Watchdog {
  /** Begins a new stretch, with the whole limit ahead. */
  start(): void;
  stop(): void;
}

/**
 * Counts slices instead of reading a clock: when the host itself is held up, by a busy machine or
 * a closed lid, that costs the guest one slice, and its waiting messages are read first.
 */
export function createWatchdog(limitMs: number, bark: () => void): Watchdog {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const wait = (slices: number): void => {
    timer = setTimeout(() => (slices > 1 ? wait(slices - 1) : bark()), limitMs / SLICES);
  };
  return {
    start() {
      stop();
      wait(SLICES);
    },
    stop,
  };
}
