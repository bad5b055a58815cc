import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const SYSTEM = "You are a support agent for an online shop. Say what you are about to do.";
const MAX_STEPS = 5;

const client = new Anthropic();

async function ask(messages: Anthropic.MessageParam[]): Promise<Anthropic.ContentBlock[]> {
  const response = await client.messages.create({
    model: MODEL,
    max_tokens: 1024,
    system: SYSTEM,
    tools: TOOLS,
    messages,
  });
  for (const block of response.content) {
    if (block.type === "text") console.log(block.text);
  }
  return response.content;
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  let content: string;
  let failed = false;
  try {
    content = JSON.stringify(await FUNCTIONS[call.name](call.input));
  } catch (error) {
    content = String(error);
    failed = true;
  }
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: failed };
}

function stop(reason: string): void {
  console.log(`Stopped: ${reason}`);
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  for (let step = 1; step <= MAX_STEPS; step++) {
    console.log(`Step ${step}`);
    const blocks = await ask(messages);
    messages.push({ role: "assistant", content: blocks });

    const calls = blocks.filter((block) => block.type === "tool_use");
    if (calls.length === 0) return stop("the agent answered");

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) results.push(await runTool(call));
    messages.push({ role: "user", content: results });
  }
  stop("out of steps");
}
