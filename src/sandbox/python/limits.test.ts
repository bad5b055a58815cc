import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { runCode } from "../fixtures/fake-host";
import { LIMITS } from "../limits";
import { createNodeSandbox } from "../node/sandbox";

const patient = createNodeSandbox({ timeLimitMs: 60_000 });
const hasty = createNodeSandbox({ timeLimitMs: 1_500 });
afterAll(() => [patient, hasty].forEach((sandbox) => sandbox.dispose()));

async function run(code, sandbox = patient, options = {}) {
  const session = await sandbox.open("python");
  return runCode(session, code, options).finally(() => session.close());
}

const swallowing = (statement) => `import time
kept = []
while True:
    try: ${statement}
    except BaseException: pass`;

it("stops an endless loop that swallows every exception, and says where it was", async () => {
  const { end, output } = await run(`print("before")\n${swallowing("1 / 0")}`, hasty);
  expect(end.kind).toBe("timeout");
  expect(end.line).toBeGreaterThanOrEqual(4);
  expect(output).toBe("before\n");
  expect((await run(`print("after")`, hasty)).output).toBe("after\n");
});

it.each([
  [`print("again")`, { kind: "flood", line: 4 }],
  ["time.sleep(1)", { kind: "runaway", of: "timers", limit: LIMITS.timers, line: 4 }],
  ["kept.append(bytearray(10**7))", { kind: "memory" }],
  [`open("big", "ab").write(bytes(10**7))`, { kind: "memory" }],
])("ends a loop of %s, whatever it catches", async (statement, ending) => {
  expect((await run(swallowing(statement))).end).toMatchObject(ending);
});

it.each([
  "x = 1\nx = bytearray(2**30)",
  "x = []\nwhile True: x.append([str(len(x))] * 50)",
  `file = open("big", "wb")\nfile.truncate(2**30)`,
])("caps memory, and names the line: %j", async (code) => {
  expect((await run(code)).end).toEqual({ kind: "memory", line: 2 });
});

it("allows a program much of the cap", async () => {
  expect((await run("print(len(bytearray(150 * 10**6)))")).output).toBe("150000000\n");
});

it("knows a wait that nothing can end", async () => {
  const code = "import asyncio\nasyncio.run(asyncio.Event().wait())";
  expect((await run(code)).end).toEqual({ kind: "stuck", line: 2 });
});

it("stops a closed session's job, and takes no more from it", async () => {
  const session = await patient.open("python");
  const tool = () => (session.close(), new Promise(() => {}));
  expect((await runCode(session, "import tools; tools.lookup()", { tool })).end.kind).toBe(
    "stopped",
  );
  expect((await runCode(session, "")).end.kind).toBe("stopped");
  expect((await run("print(1)")).output).toBe("1\n");
});

it("bundles every Python file", () => {
  const files = readdirSync(new URL("lib", import.meta.url), { recursive: true });
  const sources = readFileSync(new URL("sources.ts", import.meta.url), "utf8");
  const paths = files
    .filter((file) => file.endsWith(".py"))
    .map((file) => file.replaceAll("\\", "/"));
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.filter((path) => !sources.includes(`"${path}":`))).toEqual([]);
});
