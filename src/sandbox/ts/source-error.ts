/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** An error about a place in a file, raised while none of that file's code is running. */
export class SourceError extends Error {
  readonly position: Position;

  constructor(name: string, message: string, position: Position) {
    super(message);
    this.name = name;
    this.position = position;
  }
}
