import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const SYSTEM = "You are a support agent for an online shop. An order can have one refund.";
const MAX_STEPS = 6;

const client = new Anthropic();

function ask(messages: Anthropic.MessageParam[]): Promise<Anthropic.Message> {
  return client.messages.create({
    model: MODEL,
    max_tokens: 1024,
    system: SYSTEM,
    tools: TOOLS,
    messages,
  });
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const input = { ...(call.input as Record<string, unknown>) };
  let content: string;
  let failed = false;
  try {
    content = JSON.stringify(await FUNCTIONS[call.name](input));
  } catch (error) {
    content = String(error);
    failed = true;
  }
  console.log(`  Tool: ${call.name} ${JSON.stringify(input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: failed };
}

function stop(reason: string): void {
  console.log(`Stopped: ${reason}`);
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  for (let step = 1; step <= MAX_STEPS; step++) {
    console.log(`Step ${step}`);
    const response = await ask(messages);
    messages.push({ role: "assistant", content: response.content });

    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      const texts = response.content.filter((block) => block.type === "text");
      console.log(`  Answer: ${texts.map((block) => block.text).join("")}`);
      return stop("the agent answered");
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) results.push(await runTool(call));
    messages.push({ role: "user", content: results });
  }
  stop("out of steps");
}
