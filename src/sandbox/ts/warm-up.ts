import { Channel } from "../guest/channel";
import type { Answers, Platform } from "../protocol";
import { runJob } from "./run-job";

const PROGRAM = `
import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const client = new Anthropic();

export async function run(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  for (let step = 1; step <= 2; step++) {
    const reply = await client.messages.create({ model: "m", max_tokens: 1, tools: TOOLS, messages });
    for (const block of reply.content.filter((block) => block.type === "tool_use")) {
      console.log(\`Step \${step}\`, await FUNCTIONS[block.name]!(block.input as object));
    }
  }
}`;

const REPLY = { content: [{ type: "tool_use", name: "tool", input: {} }] };

const ANSWERS: Answers = {
  http: {
    status: 200,
    headers: { "content-type": "application/json" },
    chunks: [JSON.stringify(REPLY)],
  },
  rest: { chunks: [] },
  tool: { result: { id: 1 } },
  ask: { answer: "" },
};

/** Runs a small agent, so that the engine has compiled the guest before anyone is waiting for it. */
export async function warmUp(platform: Platform): Promise<void> {
  const channel: Channel = new Channel(0, (message) => {
    if (message.type === "request") channel.receive(message.id, ANSWERS[message.request.kind]);
  });
  const tools = { schemas: [{ name: "tool" }], constants: {} };
  const runs = [{ function: "run", args: ["task"] }];
  await runJob({ code: PROGRAM, helpers: {}, tools, runs, seed: 0 }, channel, platform);
}
