import fc from "fast-check";
import { expect, test } from "vitest";
import { requestChanges } from "./request-changes";

const request = (...texts) => ({ messages: texts.map((content) => ({ role: "user", content })) });
const brief = ({ messages }) =>
  messages.map(({ change, items }) => [change, ...items.map(({ content }) => content)]);

test("marks what was added and what was trimmed away", () => {
  expect(brief(requestChanges(request("task", "c", "d"), request("task", "a", "b", "c")))).toEqual([
    ["same", "task"],
    ["dropped", "a", "b"],
    ["same", "c"],
    ["new", "d"],
  ]);
});

test("marks nothing in a first request, nor for keys in another order", () => {
  expect(brief(requestChanges(request("task")))).toEqual([["same", "task"]]);
  const reordered = { messages: [{ content: "task", role: "user" }] };
  expect(brief(requestChanges(reordered, request("task")))).toEqual([["same", "task"]]);
});

test("compares the system prompt, the tools and the other fields too", () => {
  const changes = requestChanges(
    { system: "B", tools: [{ name: "a" }], max_tokens: 2 },
    { system: "A", tools: [{ name: "a" }, { name: "b" }] },
  );
  expect(changes.system.map(({ change }) => change)).toEqual(["dropped", "new"]);
  expect(changes.tools.at(-1)).toEqual({ change: "dropped", items: [{ name: "b" }] });
  expect(changes.settings).toEqual([{ change: "new", items: [["max_tokens", 2]] }]);
});

test("both requests can be read back from the changes", () => {
  const texts = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 600, size: "max" });
  const without = (stretches, left) =>
    stretches.flatMap(([change, ...items]) => (change === left ? [] : items));
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const stretches = brief(requestChanges(request(...after), request(...before)));
      expect(without(stretches, "new")).toEqual(before);
      expect(without(stretches, "dropped")).toEqual(after);
    }),
    { seed: 1, numRuns: 25 },
  );
});
