// The Python side of lab-faults.spec.ts.
import { expect, test } from "./support/test";

test("in Python too, a verdict goes by what the code does", async ({ lab }) => {
  await lab.open(11, "python");
  const solution = await lab.solution(11, "python");
  const verdictOn = async (code) => (await lab.setCode(code), lab.check());

  const restyled = solution
    .replace(/\b(last_call|run_tool|MAX_STEPS)\b/g, "my$1")
    .replaceAll("    ", "\t");
  expect(await verdictOn(`\uFEFF# while True:\n${restyled}`.replaceAll("\n", "\r\n"))).toMatch(
    /^Passed/,
  );

  const printed = JSON.stringify(await lab.transcript.innerText());
  expect(await verdictOn(`def run_agent(task):\n    print(${printed})`)).toMatch(/^Not yet/);

  const marking = `import json\nassert not hasattr(json, "mark"), "Left over"\njson.mark = 1\ndef run_agent(task):\n    raise ValueError("Fresh")\n`;
  for (const attempt of [1, 2, 3])
    expect(await verdictOn(`${marking}# ${attempt}`)).toContain("Fresh");

  expect(await verdictOn("def run_agent(task):\n\u00a0\u00a0\u00a0\u00a0print(task)")).toContain(
    "non-breaking space",
  );
  expect(await verdictOn("def run_agent(task):\n    print(“hi”)")).toContain("curly quote");
  expect(await verdictOn('def run_agent(task):\n    while True: print("again")')).toContain(
    "printed more than",
  );
  expect(await verdictOn(solution)).toMatch(/^Passed/);
});
