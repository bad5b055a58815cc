import { afterAll, describe, expect, test } from "vitest";
import { CLIENT, PARAMS, runCode } from "../fixtures/fake-host";
import { createNodeSandbox } from "../node/sandbox";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.dispose());

/** Its foresight differs from its answers, which shows where each result came from. */
const host = {
  foresee: () =>
    [1, 2].map((id) => ({ name: "lookup", input: { id }, outcome: { result: "early" } })),
  tool: async () => ({ result: "asked" }),
};

const PROGRAMS = {
  ts: {
    start: `${CLIENT} import { lookup } from "./tools";`,
    ask: `await client.messages.create(${PARAMS});`,
    look: (id) => `console.log(await lookup({ id: ${id} }));`,
  },
  python: {
    start: "import anthropic; from tools import lookup; client = anthropic.Anthropic()",
    ask: `client.messages.create(model="m", max_tokens=9, messages=[{"role": "user", "content": "Hi"}])`,
    look: (id) => `print(lookup(id=${id}))`,
  },
};

async function run(language, lines, options = {}) {
  const session = await sandbox.open(language);
  const code = [PROGRAMS[language].start, ...lines].join("\n");
  return runCode(session, code, { ...host, ...options }).finally(() => session.close());
}

describe.each(["ts", "python"])("in %s", (language) => {
  const { ask, look } = PROGRAMS[language];

  test("a foreseen call needs no answer, and is still run in its place and with its line", async () => {
    const { events, output } = await run(language, [ask, look(1), look(2), look(2)]);
    expect(output).toBe("early\nearly\nasked\n");
    expect(events.map(({ type, line }) => `${type} ${line}`).join()).toBe(
      "http 2,tool 3,print 3,tool 4,print 4,tool 5,print 5",
    );
  });

  test("after any other call, nothing that was foreseen holds", async () => {
    expect((await run(language, [ask, look(2), look(1)])).output).toBe("asked\nasked\n");
  });

  test("a job is given the last job's answers for as long as it asks the same", async () => {
    const lastRun = {};
    const answering = (result) => ({ lastRun, foresee: undefined, tool: async () => ({ result }) });
    await run(language, [ask, look(1), look(2), look(3)], answering("old"));
    const { events, output } = await run(
      language,
      [ask, look(1), look(9), look(3)],
      answering("new"),
    );
    expect(output).toBe("old\nnew\nnew\n");
    expect(events.map(({ type }) => type).join()).toBe("http,tool,print,tool,print,tool,print");
  });

  test("a halt at a foreseen call drops all that the program did afterwards", async () => {
    const halt = { kind: "runaway", of: "tool calls", limit: 1 };
    const { end, events } = await run(language, [ask, look(1), ask], {
      tool: async () => ({ halt }),
    });
    expect([end, events.map(({ type }) => type)]).toEqual([halt, ["http", "tool"]]);
  });
});

const { ask, look } = PROGRAMS.ts;

test("a call that is sent while the model answers spoils the foresight", async () => {
  const race = `const reply = fetch(client.baseURL + "/v1/messages"); await null; await lookup({ id: 9 });`;
  const { events, output } = await run("ts", [race, look(1)]);
  expect(events.map(({ type }) => type).join()).toBe("http,tool,tool,print");
  expect(output).toBe("asked\n");
});

test("a program that tampers with its messages cannot hide a call whose result it has", async () => {
  const hide = `Object.prototype.toJSON = function () {
    return this.type === "end" ? { ...this, toJSON: undefined, taken: [], serial } : this;
  };`;
  const same = await run("ts", [ask, look(1), `const serial = 1; ${hide}`]);
  expect([same.end.kind, same.of("tool").length]).toEqual(["finished", 1]);
  const other = await run("ts", [ask, look(1), `const serial = 9; ${hide}`]);
  expect(other.end.kind).toBe("lab-failure");
});

test("what one job foresaw is not given to the next", async () => {
  const session = await sandbox.open("ts");
  const leave = `void fetch(client.baseURL + "/v1/messages"); await null; process.exit(0);`;
  const first = await runCode(session, `${PROGRAMS.ts.start} ${leave}`, host);
  expect(first.of("http")).toHaveLength(1);
  expect((await runCode(session, `${PROGRAMS.ts.start} ${look(1)}`, host)).output).toBe("asked\n");
});
