/** HTTP as plain data, so that it can cross a message port. Header names are lower case. */
export interface HttpRequest {
  method: string;
  /** With its query, without the origin: a program never chooses the destination. */
  path: string;
  headers: Record<string, string>;
  body: string;
}

export type HttpAnswer =
  /** The body is `chunks` joined; a stream has one chunk for each frame. */
  | { status: number; headers: Record<string, string>; chunks: string[] }
  /** The connection broke before any answer. */
  | { dropped: true };
