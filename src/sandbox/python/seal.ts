// A stored snapshot can come back damaged, and an interpreter started from it could do anything.

function checksum(words: Int32Array): number {
  let sum = words.length;
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul(sum ^ (words[index] ?? 0), 0x01000193);
  }
  return sum;
}

/** Appends a checksum. A snapshot's length is a multiple of four. */
export function seal(snapshot: Uint8Array): ArrayBuffer {
  const words = new Int32Array(snapshot.length / 4 + 1);
  new Uint8Array(words.buffer).set(snapshot);
  words[words.length - 1] = checksum(words.subarray(0, -1));
  return words.buffer;
}

/** The snapshot, unless it is missing or is not as it was sealed. */
export function unseal(sealed: unknown): Uint8Array | undefined {
  if (!(sealed instanceof ArrayBuffer) || sealed.byteLength % 4 !== 0) return undefined;
  const words = new Int32Array(sealed);
  if (words.length < 2 || words.at(-1) !== checksum(words.subarray(0, -1))) return undefined;
  return new Uint8Array(sealed, 0, sealed.byteLength - 4);
}
