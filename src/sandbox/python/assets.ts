export const WASM = "python.wasm";
export const STDLIB = "python-stdlib.zip";
/** Not downloaded: the first worker makes it. */
export const SNAPSHOT = "python.snapshot";
