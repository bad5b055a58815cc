import { afterAll, expect, test } from "vitest";
import { createNodeSandbox } from "../sandbox/node/sandbox";
import { transcriptOf } from "../trace/transcript";
import { freeRun } from "./free-run";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.dispose());

const STORE = `
const files = new Map<string, string>();
export function write({ path }: { path: string }) { files.set(path, "text " + files.size); }
export function read({ path }: { path: string }) {
  if (!files.has(path)) throw new RangeError("no file " + path);
  return files.get(path);
}`;
const scenario = { id: "s", runs: [], answers: [], model: [], results: {}, maxCalls: 5 };

function run(toolCode, language, code) {
  const tool = { description: "", input: { path: {} }, optional: [], results: [], code: toolCode };
  const lesson = {
    tools: { write: { ...tool, effect: true }, read: tool },
    constants: {},
    helpers: {},
  };
  return freeRun({ sandbox, lesson, scenario, language, code });
}

test.each([
  [
    "ts",
    `import { read, write } from "./tools"; await write({ path: "a" }); console.log(await read({ path: "a" }));`,
  ],
  ["python", `from tools import read, write\nwrite(path="a")\nprint(read(path="a"))`],
])(
  "tools in one file share state for one scenario, and are recorded (%s)",
  async (language, code) => {
    const trace = await run(STORE, language, code);
    expect(transcriptOf(trace)).toBe("text 0");
    expect(trace.events.filter(({ type }) => type === "tool")).toMatchObject([
      { name: "write", effect: true, outcome: { result: null } },
      { name: "read", effect: false, outcome: { result: "text 0" } },
    ]);
  },
);

const READ = `import { read } from "./tools"; await read({ path: "a" }).catch((e) => console.log(e.name, e.message));`;

test("what a tool throws reaches the program", async () => {
  expect(transcriptOf(await run(STORE, "ts", READ))).toBe("RangeError no file a");
});

test.each([
  ["export const other = 1;", "does not export read"],
  ["export function read( {", "the tool read failed"],
  ["export const read = () => new Promise(() => {});", "stuck"],
])("the broken tool code %s is not blamed on the learner", async (toolCode, message) => {
  expect((await run(toolCode, "ts", READ)).end).toEqual({
    kind: "lab-failure",
    message: expect.stringContaining(message),
  });
});
