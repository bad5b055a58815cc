import { expect, test } from "vitest";
import { createRandom } from "../sandbox/guest/random";
import { resultsInOrder } from "./in-order";

const isEnough = (results) => results.filter((result) => result % 3 === 0).length >= 2;

/** Each item takes a random number of turns. */
async function race(items, width, random) {
  const begun = [];
  let [running, most] = [0, 0];
  const work = async (item) => {
    begun.push(item);
    most = Math.max(most, ++running);
    for (let turns = random() * 20; turns > 0; turns--) await Promise.resolve();
    running--;
    return item;
  };
  return { results: await resultsInOrder(items, width, work, isEnough), begun, most };
}

test("any width and any timing give what one at a time gives", async () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round++) {
    const items = Array.from({ length: round % 12 }, () => Math.floor(random() * 100));
    const last = items.findIndex((_item, at) => isEnough(items.slice(0, at + 1)));
    const expected = last < 0 ? items : items.slice(0, last + 1);
    for (const width of [1, 2, 3]) {
      const { results, most } = await race(items, width, random);
      expect(results).toEqual(expected);
      expect(most).toBe(Math.min(width, items.length));
    }
  }
});

test("nothing more is begun once there is enough", async () => {
  expect((await race([3, 1, 6, 2, 4], 1, () => 0)).begun).toEqual([3, 1, 6]);
});

test("a failure is thrown in its turn, and not if the results end before it", async () => {
  const work = async (item) => item ?? Promise.reject(new Error("broken"));
  await expect(resultsInOrder([3, null, 6], 2, work, isEnough)).rejects.toThrow("broken");
  expect(await resultsInOrder([3, 6, null], 3, work, isEnough)).toEqual([3, 6]);
});
