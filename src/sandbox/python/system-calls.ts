import { EPOCH } from "../guest/epoch";
import type { Allowance } from "./allowance";
import type { FileSystem, Pointer } from "./emscripten";

/** What the interpreter's system calls see while a program runs. */
export interface World {
  /** Virtual milliseconds since the job began. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  /** Whether it is time that the program said where it is. */
  isProgressDue(): boolean;
  allowance: Allowance;
}

export interface System {
  /** Until these are set, the interpreter is starting up, and its calls are the real ones. */
  running?: { world: World; memory: WebAssembly.Memory };
}

type Call = (...args: never[]) => number;

const SIGUSR1 = 10;
const ENETUNREACH = 40;
const ENOSPC = 51;

/**
 * Below Python, so that `time`, `datetime`, `uuid` and `os.urandom` all repeat exactly, which
 * replaying a program depends on.
 */
export function patchSystemCalls(imports: WebAssembly.ModuleImports, system: System): void {
  function patch<F extends Call>(
    name: string,
    replace: (running: NonNullable<System["running"]>, real: F, ...args: Parameters<F>) => number,
  ): void {
    const real = imports[name] as F;
    const patched = (...args: Parameters<F>): number =>
      system.running ? replace(system.running, real, ...args) : real(...args);
    imports[name] = Object.assign(patched, real);
  }

  patch("emscripten_date_now", ({ world }) => EPOCH + world.now());
  patch<(clock: number, precision: bigint, result: Pointer) => number>(
    "clock_time_get",
    ({ world, memory }, _real, clock, _precision, result) => {
      // Only clock 0 tells the date. The others start near zero, where floats are exact.
      const ms = clock === 0 ? EPOCH + world.now() : world.now();
      const nanoseconds = BigInt(Math.round(ms * 1000)) * 1000n;
      new DataView(memory.buffer).setBigInt64(result, nanoseconds, true);
      return 0;
    },
  );
  patch<(start: Pointer, length: number) => number>(
    "random_get",
    ({ world, memory }, _real, start, length) => {
      const bytes = new Uint8Array(memory.buffer, start, length);
      for (let index = 0; index < length; index++) bytes[index] = world.random() * 256;
      return 0;
    },
  );
  patch<(bytes: number) => number>("emscripten_resize_heap", ({ world }, real, bytes) => {
    if (world.allowance.allowsHeap(bytes >>> 0) && real(bytes)) return 1;
    world.allowance.isSpent = true;
    return 0;
  });
  // Emscripten would make a WebSocket of it, and fail later and less clearly.
  patch("__syscall_socket", () => -ENETUNREACH);
  patch("_Py_CheckEmscriptenSignals_Helper", ({ world }) => (world.isProgressDue() ? SIGUSR1 : 0));
}

export function capFiles(fs: FileSystem, system: System): void {
  const { MEMFS } = fs.filesystems;
  for (const name of ["expandFileStorage", "resizeFileStorage"] as const) {
    const real = MEMFS[name];
    MEMFS[name] = (file, bytes) => {
      const allowance = system.running?.world.allowance;
      const before = file.contents.length;
      if (allowance && !allowance.allowsMoreFile(bytes - before)) throw new fs.ErrnoError(ENOSPC);
      real(file, bytes);
      if (allowance) allowance.fileBytes += file.contents.length - before;
    };
  }
}
