import { setTimeout as pause } from "node:timers/promises";
import type { Language } from "../../src/trace/languages";
import { Learner, PASSED } from "./learner";
import { Peer, TRIALS } from "./peer";
import type { Rig } from "./rig";
import { interleave, type Row } from "./row";

/** Before each sample of either side, for the other's work in the background to end. */
export const REST_MS = 1_000;
/** Chromium goes on running a terminated worker's endless loop for two seconds. */
const SPIN_DOWN_MS = 2_000;

/** Runs every tool that it is asked to, and never stops asking. */
const RUNAWAY = `import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const client = new Anthropic();

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  while (true) {
    const response = await client.messages.create({ model: "claude-haiku-4-5", max_tokens: 1024, tools: TOOLS, messages });
    messages.push({ role: "assistant", content: response.content });
    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of response.content.filter((block) => block.type === "tool_use")) {
      const content = JSON.stringify(await FUNCTIONS[call.name]?.(call.input));
      console.log(\`  Tool: \${call.name} -> \${content}\`);
      results.push({ type: "tool_result", tool_use_id: call.id, content });
    }
    messages.push({ role: "user", content: results.length > 0 ? results : "Go on." });
  }
}`;

interface Race {
  language: Language;
  trial: keyof typeof TRIALS;
  code?: string;
  verdict?: RegExp;
}

async function race(rig: Rig, runs: number, given: Race): Promise<[number[], number[]]> {
  const { language, trial, code, verdict = PASSED } = given;
  const context = await rig.browser(await rig.serveLab());
  const peer = await Peer.open(rig, context);
  const learner = await Learner.arrive(context, language, code);
  const timeLab = async (): Promise<number> => {
    await learner.edit();
    await pause(REST_MS + (trial === "endless" ? SPIN_DOWN_MS : 0));
    return learner.check(verdict);
  };
  const timePeer = async (): Promise<number> => {
    await pause(REST_MS);
    return peer.time(TRIALS[trial]);
  };
  // Not counted: in this round both sides are still downloading.
  await interleave(1, timeLab, timePeer);
  return interleave(runs, timeLab, timePeer);
}

export const checkTypeScript: Row = {
  runs: 15,
  async measure(rig, runs) {
    const [lab, samples] = await race(rig, runs, { language: "ts", trial: "ts" });
    const against = { name: "Peer, JavaScript", samples };
    return [{ measure: "A check in TypeScript", unit: "ms", lab, against, target: 2 }];
  },
};

export const checkPython: Row = {
  runs: 7,
  async measure(rig, runs) {
    const [lab, samples] = await race(rig, runs, { language: "python", trial: "python" });
    const against = { name: "Peer, Python", samples };
    return [{ measure: "A check in Python", unit: "ms", lab, against, target: 0.1 }];
  },
};

export const runaway: Row = {
  runs: 3,
  async measure(rig, runs) {
    const given = { code: RUNAWAY, verdict: /^Not yet.* 30 model calls/ };
    const [lab, samples] = await race(rig, runs, { ...given, language: "ts", trial: "endless" });
    const against = { name: "Peer's time-out", samples };
    return [{ measure: "A runaway agent diagnosed", unit: "ms", lab, against, target: 0.1 }];
  },
};
