import { expect, it } from "vitest";
import { seal, unseal } from "./seal";

const snapshot = Uint8Array.from({ length: 64 }, (_, index) => index);

it("gives back what was sealed", () => {
  expect(unseal(seal(snapshot))).toEqual(snapshot);
});

it("refuses any changed byte, any cut, zeros, and what is no buffer", () => {
  for (let index = 0; index < 68; index++) {
    const sealed = seal(snapshot);
    expect(unseal(sealed.slice(0, index))).toBeUndefined();
    new Uint8Array(sealed)[index] ^= 0x80;
    expect(unseal(sealed)).toBeUndefined();
  }
  expect([new ArrayBuffer(68), "text", undefined].map(unseal).filter(Boolean)).toEqual([]);
});
