// Pyodide looks at its surroundings as it is imported, so this is imported first. It makes Node's
// worker and a browser's classic worker both pass for a module worker, which loads through `fetch`.
const disguise = {
  process: undefined,
  importScripts: undefined,
  WorkerGlobalScope: Object,
  ...("self" in globalThis ? {} : { self: globalThis, location: "file:///" }),
};

for (const [name, value] of Object.entries(disguise)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}
