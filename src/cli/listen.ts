import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CliError, reasonOf } from "./errors";

export interface ListenOptions {
  /** The port that was asked for. Without one, `usual` is tried, and then any free port. */
  port?: number;
  usual: number;
  host?: string;
}

/** Starts the server, and gives the port that it got. */
export async function listen(server: Server, options: ListenOptions): Promise<number> {
  const { port, usual, host = "127.0.0.1" } = options;
  try {
    await once(server.listen(port ?? usual, host), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, { ...options, port: 0 });
    throw new CliError(`cannot listen on ${host}, port ${port}: ${reasonOf(error)}`);
  }
  return (server.address() as AddressInfo).port;
}
