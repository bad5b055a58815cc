export const EXIT = { ok: 0, notPassed: 1, wrongCall: 2 } as const;

/** A failure that its message explains in full, so no stack is shown. */
export class CliError extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.wrongCall) {
    super(message);
    this.status = status;
  }
}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of that path is a file, not a folder",
  EADDRINUSE: "it is in use; choose another with --port",
};

/** Why the system refused, in plain words. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}
