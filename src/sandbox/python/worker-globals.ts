// Pyodide looks at its surroundings as it is imported, so this is imported first. It makes Node's
// worker and a browser's classic worker both pass for a module worker, which loads through `fetch`.
const disguise = {
  process: undefined,
  importScripts: undefined,
  ...("WorkerGlobalScope" in globalThis
    ? {}
    : { WorkerGlobalScope: Object, self: globalThis, location: "file:///" }),
};

const originals = Object.getOwnPropertyDescriptors(globalThis);
for (const [name, value] of Object.entries(disguise)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

export function dropDisguise(): void {
  for (const name of Object.keys(disguise)) {
    const original = originals[name];
    if (original) Object.defineProperty(globalThis, name, original);
    else Reflect.deleteProperty(globalThis, name);
  }
}
