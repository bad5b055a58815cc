import { dropDisguise } from "./worker-globals";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { Assets } from "../protocol";
import { SNAPSHOT, STDLIB, WASM } from "./assets";
import type { Emscripten, Machine, WasmExports } from "./emscripten";
import { seal, unseal } from "./seal";
import { SOURCES } from "./sources";

const LIBRARY = "/lab";

export interface Booted extends Machine {
  /** Made when the assets held no sound one. Later workers start from it, many times faster. */
  snapshot?: ArrayBuffer;
}

type PatchImports = (imports: WebAssembly.ModuleImports) => void;

function importLibrary(pyodide: PyodideAPI, { FS }: Emscripten): void {
  for (const [path, source] of Object.entries(SOURCES)) {
    const file = `${LIBRARY}/${path}`;
    FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    FS.writeFile(file, source);
  }
  pyodide.runPython(`import sys; sys.path.append("${LIBRARY}"); import _lab.preload`);
}

/** Starts Pyodide from the assets alone: it takes them for downloads, but nothing is fetched. */
export async function bootPython(assets: Assets, patchImports: PatchImports): Promise<Booted> {
  const compiled = assets[WASM] as WebAssembly.Module;
  const saved = unseal(assets[SNAPSHOT]);
  const realFetch = globalThis.fetch;
  const { instantiateStreaming } = WebAssembly;
  let wasm: unknown;

  globalThis.fetch = () =>
    Promise.resolve({ ok: true, arrayBuffer: () => Promise.resolve(assets[STDLIB]) } as Response);
  // Pyodide only logs a failure to instantiate, and then waits for ever.
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      patchImports(imports?.env ?? {});
      const instantiating = WebAssembly.instantiate(compiled, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      wasm = instance.exports;
      return { instance, module: compiled };
    };
  });

  const loading = loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    jsglobals: {},
    // Whatever bypasses `sys.stdout` must not end up in the CLI's own output.
    stdout: () => {},
    stderr: () => {},
    // With a fixed seed, a set is ordered alike in every run, on the page and in the CLI.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    ...(saved ? { _loadSnapshot: saved } : { _makeSnapshot: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  dropDisguise();
  globalThis.fetch = realFetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;

  const machine = {
    module: Reflect.get(pyodide, "_module") as Emscripten,
    wasm: wasm as WasmExports,
  };
  if (saved) return machine;
  importLibrary(pyodide, machine.module);
  return { ...machine, snapshot: seal(pyodide.makeMemorySnapshot()) };
}
