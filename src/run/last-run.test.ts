import { afterAll, expect, test } from "vitest";
import { loadLesson } from "../cli/load";
import { referenceAfter } from "../course/lookup";
import { createNodeSandbox } from "../sandbox/node/sandbox";
import { checkStep } from "./check-step";
import { lastRunOf } from "./last-run";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.dispose());
const lesson = loadLesson(undefined, "knowing-when-to-stop");

test("a check gives the same verdict and traces, whatever was checked before it", async () => {
  const step = lesson.steps.length;
  const [solution, earlier, muchEarlier] = [step, step - 1, 5].map((after) =>
    referenceAfter(lesson, after, "ts"),
  );
  const otherRequests = solution.replace("max_tokens: 1024", "max_tokens: 1000");
  const check = (code, from) => checkStep({ sandbox, lesson: from, step, language: "ts", code });
  for (const code of [earlier, solution, solution, otherRequests, muchEarlier, solution]) {
    expect(await check(code, lesson)).toEqual(await check(code, structuredClone(lesson)));
  }
  expect(lastRunOf(lesson, lesson.scenarios[0]).calls.length).toBeGreaterThan(0);
});

test("nothing is shared between other tools, or kept for a tool that is code", () => {
  const [scenario] = lesson.scenarios;
  expect(lastRunOf(lesson, scenario)).toBe(lastRunOf({ ...lesson }, scenario));
  expect(lastRunOf({ tools: { ...lesson.tools } }, scenario)).not.toBe(lastRunOf(lesson, scenario));
  expect(lastRunOf({ tools: { read: { code: "" } } }, scenario)).toBeUndefined();
});
