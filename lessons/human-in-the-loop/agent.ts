import { createInterface } from "node:readline/promises";
import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const MAX_STEPS = 8;
const SYSTEM = "You are a support agent for an online shop. Put the customer's problem right.";

const client = new Anthropic();

/** Shows a question, and waits for a person to type a line. */
async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return terminal.question(question).finally(() => terminal.close());
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const result = known ? await FUNCTIONS[call.name](call.input) : { error: "Unknown tool" };
  const content = JSON.stringify(result);
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

function stop(reason: string): void {
  console.log(`Stopped: ${reason}`);
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  for (let step = 1; step <= MAX_STEPS; step++) {
    console.log(`Step ${step}`);
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: 1024,
      system: SYSTEM,
      tools: TOOLS,
      messages,
    });
    messages.push({ role: "assistant", content: response.content });
    for (const block of response.content) {
      if (block.type === "text") console.log(`  Said: ${block.text}`);
    }

    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) return stop("the agent answered");

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
  stop("out of steps");
}
