import { describe, expect, it } from "vitest";
import { diagnose } from "./diagnose";
import { invoke, print, reply, returns, throws, traceOf } from "./fixtures/traces";

// Faults that a real program can provoke cheaply are in run/diagnoses.test.ts.
describe("diagnose", () => {
  it("has nothing to say about a run that ended well", () => {
    expect(diagnose(traceOf([invoke(), print("undefined"), returns()]), "")).toBeUndefined();
  });

  it.each([
    [{ kind: "timeout", ms: 3000, line: 7 }, "after 3 s", "condition"],
    [{ kind: "memory", line: 7 }, "out of memory", "keeps growing"],
    [{ kind: "runaway", of: "tool calls", limit: 300, line: 7 }, "300 tool calls", "once"],
    [{ kind: "runaway", of: "timers", limit: 5000, line: 7 }, "5,000 timers", "limit"],
    [{ kind: "out-of-answers", prompt: "You: ", line: 7 }, "`You:`", "all their answers"],
  ])("explains the ending %j", (end, happened, remedy) => {
    const { failure, advice } = diagnose(traceOf([invoke(), reply()], end), "");
    expect(failure).toMatchObject({ happened: expect.stringContaining(happened), line: 7 });
    expect(advice).toMatchObject({ id: end.kind, text: expect.stringContaining(remedy) });
  });

  it("does not blame the lab's failure on the code, even after a crash", () => {
    const end = { kind: "lab-failure", message: "no worker" };
    const { advice } = diagnose(traceOf([invoke(), throws("Error", "x")], end), "");
    expect(advice.text).toContain("not in your code");
  });

  it("keeps a long error to one short code span", () => {
    const { failure } = diagnose(traceOf([invoke(), throws("Error", "`a`\n".repeat(999))]), "");
    expect(failure.happened).toMatch(/^it crashed with `[^`\n]{160}`$/);
  });

  it("places an odd character alike in a file with a BOM and CRLF", () => {
    const error = { name: "SyntaxError", message: "Unexpected", frames: [{ line: 2, column: 5 }] };
    const trace = traceOf([], { kind: "syntax-error", error });
    const clean = diagnose(trace, "// “fine”\nx = “a”\n");
    expect(clean.advice.text).toContain("Line 2, column 5");
    expect(diagnose(trace, "\uFEFF// “fine”\r\nx = “a”\r\n")).toEqual(clean);
  });
});
