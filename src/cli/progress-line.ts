const LOG_EVERY_MS = 10_000;

export interface ProgressLine {
  show: (done: number, total: number, label: string) => void;
  clear: () => void;
}

/** On standard error: one line that rewrites itself in a terminal, and a line now and then in a log. */
export function progressLine(): ProgressLine {
  const { stderr } = process;
  let loggedAt = Date.now();
  const clear = (): void => {
    if (stderr.isTTY) stderr.write("\r\u001b[K");
  };
  const show: ProgressLine["show"] = (done, total, label) => {
    if (!stderr.isTTY && Date.now() - loggedAt < LOG_EVERY_MS) return;
    loggedAt = Date.now();
    clear();
    stderr.write(`${done}/${total} ${label}${stderr.isTTY ? "" : "\n"}`);
  };
  return { show, clear };
}
