/** A Weyl sequence through MurmurHash3's finaliser: small, and well mixed even for seeds 0, 1, 2. */
export function createRandom(seed: number): () => number {
  const mix = (value: number): number => {
    value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    return (value ^ (value >>> 16)) >>> 0;
  };
  let state = mix(seed);
  return () => mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** Stands in for `crypto.randomUUID`, which a sandboxed worker lacks and a trace cannot repeat. */
export function randomUuid(random: () => number): string {
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) =>
    Math.floor(slot === "x" ? random() * 16 : 8 + random() * 4).toString(16),
  );
}
