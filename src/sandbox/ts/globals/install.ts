import { Anthropic, BaseAnthropic } from "@anthropic-ai/sdk";
import type { Process } from "../process";
import { randomUuid } from "../../guest/random";
import { createConsole } from "./console";
import { printErrorsAsNodeDoes } from "./error-stacks";
import { createFetch, createSdkRequest } from "./fetch";
import { createNodeProcess } from "./node-process";
import { snapshot } from "./snapshot";
import { createTime, timeoutSignal } from "./time";

const CLASSES = [Object, Array, String, Number, Function, Promise, Map, Set, Date, Error];
const SDK_CLASSES = [BaseAnthropic, Anthropic, Anthropic.Messages];
/** These finish in the engine's own time, and a program waiting for one must not look stuck. */
const SLOW_READERS = [Response.prototype, Request.prototype, Blob.prototype];
const STACK_DEPTH = 30;

// A worker has these and Node does not. Left in place, they would hide a variable never declared.
for (const name of ["name", "close", "origin", "location"]) {
  for (let owner: object | null = globalThis; owner; owner = Reflect.getPrototypeOf(owner)) {
    Reflect.deleteProperty(owner, name);
  }
}

/** Undoes what a program, and `installGlobals`, did to the objects that programs commonly patch. */
export const restoreGlobals = snapshot([
  globalThis,
  Math,
  JSON,
  Reflect,
  performance,
  crypto,
  AbortSignal,
  ...SLOW_READERS,
  ...[...CLASSES, ...SDK_CLASSES].flatMap((owner) => [owner, owner.prototype as object]),
]);

function define(target: object, values: object): void {
  for (const [key, value] of Object.entries(values)) {
    Reflect.defineProperty(target, key, { value, writable: true, configurable: true });
  }
}

function awaitReaders(process: Process): void {
  for (const prototype of SLOW_READERS) {
    for (const name of ["text", "json", "arrayBuffer"]) {
      const read = Reflect.get(prototype, name) as (() => Promise<unknown>) | undefined;
      if (!read) continue;
      define(prototype, {
        [name](this: object) {
          return process.loop.inTurn(read.call(this));
        },
      });
    }
  }
}

function refuseRequire(): never {
  throw new ReferenceError("require is not defined in ES module scope, you can use import instead");
}

/** Binds time, output, the network and randomness to this process. */
export function installGlobals(process: Process): void {
  const { world } = process;
  const time = createTime(process);
  define(globalThis, {
    ...time,
    console: createConsole(process),
    fetch: createFetch(process),
    process: createNodeProcess(process),
    require: refuseRequire,
  });
  define(Error, { stackTraceLimit: STACK_DEPTH });
  define(Math, { random: world.random });
  define(crypto, { randomUUID: () => randomUuid(world.random) });
  define(performance, { now: () => world.now });
  define(AbortSignal, { timeout: (ms: number) => timeoutSignal(time, ms) });
  define(BaseAnthropic.prototype, { request: createSdkRequest(process) });
  awaitReaders(process);
  printErrorsAsNodeDoes();
}
