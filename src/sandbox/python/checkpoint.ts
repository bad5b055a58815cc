import type { FileNode, FileSystem, Machine, WasmExports } from "./emscripten";

type Rewind = () => void;

function saveMemory(wasm: WasmExports): Rewind {
  const bytes = (): Uint8Array => new Uint8Array(wasm.memory.buffer);
  const stackTop = wasm.emscripten_stack_get_current();
  // Neither the empty stack nor what lies beyond the heap holds anything.
  const ranges = [
    [0, wasm.emscripten_stack_get_end()],
    [stackTop, wasm.sbrk(0)],
  ] as const;
  const saved = ranges.map(([start, end]) => ({ start, copy: bytes().slice(start, end) }));
  return () => {
    for (const { start, copy } of saved) bytes().set(copy, start);
    wasm._emscripten_stack_restore(stackTop);
  };
}

function saveNode(node: FileNode): Rewind[] {
  const fields = { ...node };
  const { contents } = node;
  if (ArrayBuffer.isView(contents)) {
    const bytes = contents.slice();
    const rewind = (): void => {
      if (node.ctime !== fields.ctime) contents.set(bytes);
      Object.assign(node, fields);
    };
    return [rewind];
  }
  const children = contents && { ...contents };
  const rewind = (): void =>
    void Object.assign(node, fields, { contents: children && { ...children } });
  return [rewind, ...Object.values(children ?? {}).flatMap(saveNode)];
}

/** Emscripten keeps its files in JavaScript, outside the interpreter's memory. */
function saveFiles(fs: FileSystem): Rewind {
  const { currentPath, nextInode } = fs;
  const nodes = saveNode(fs.root);
  const names = fs.nameTable.slice();
  const streams = fs.streams.map((stream) => ({ stream, fields: { ...stream } }));
  return () => {
    for (const rewind of nodes) rewind();
    Object.assign(fs, {
      currentPath,
      nextInode,
      nameTable: names.slice(),
      streams: streams.map(({ stream, fields }) => stream && Object.assign(stream, fields)),
    });
  };
}

/** Returns a function that puts the whole interpreter back as it is now, even from mid-call. */
export function saveCheckpoint({ wasm, module }: Machine): Rewind {
  const parts = [saveMemory(wasm), saveFiles(module.FS)];
  return () => parts.forEach((rewind) => rewind());
}
