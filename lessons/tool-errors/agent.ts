import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const SYSTEM = "You are a support agent for an online shop.";

const client = new Anthropic();

function textOf(response: Anthropic.Message): string {
  return response.content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

async function ask(messages: Anthropic.MessageParam[]): Promise<Anthropic.Message> {
  const response = await client.messages.create({
    model: MODEL,
    max_tokens: 1024,
    system: SYSTEM,
    tools: TOOLS,
    messages,
  });
  const text = textOf(response);
  if (text) console.log(`Agent: ${text}`);
  return response;
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const content = JSON.stringify(await FUNCTIONS[call.name](call.input));
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content };
}

export async function runAgent(task: string): Promise<string> {
  console.log(`Customer: ${task}`);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  let steps = 0;

  while (true) {
    steps += 1;
    console.log(`Step ${steps}`);
    const response = await ask(messages);
    messages.push({ role: "assistant", content: response.content });
    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      console.log("Stopped: the agent replied in text");
      return textOf(response);
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
}
