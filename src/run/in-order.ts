/**
 * Works on `width` items at a time, and gives what working on them one by one would: the results in
 * order, up to the first that makes them enough. Work that was begun past that one is left running.
 * Whatever `isEnough` holds of, it must hold of with more results, and in any order.
 */
export async function resultsInOrder<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
  isEnough: (results: Result[]) => boolean,
): Promise<Result[]> {
  const waiting = items.values();
  const begun: Promise<Result>[] = [];
  const finished: Result[] = [];

  function beginNext(): void {
    const next = waiting.next();
    if (next.done || isEnough(finished)) return;
    const result = work(next.value);
    begun.push(result);
    result.then(
      (value) => {
        finished.push(value);
        beginNext();
      },
      // It is thrown below, if its turn comes.
      () => {},
    );
  }

  for (let lane = 0; lane < width; lane++) beginNext();
  const results: Result[] = [];
  for (const result of begun) {
    results.push(await result);
    if (isEnough(results)) break;
  }
  return results;
}
