import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const BIN = "bin/looplab.js";

export function looplab(...args: string[]) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8" });
}

/** Starts a command that serves, on a free port, and gives the address that it prints. */
export async function looplabServer(...args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args, "--port", "0"]);
  const [output] = await once(child.stdout, "data");
  return { url: /http:\S+/.exec(String(output))![0], stop: () => void child.kill() };
}

/** An ordinary file host, which knows nothing of the lab. */
export async function hostFolder(folder: string) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, stop: () => server.close().closeAllConnections() };
}
