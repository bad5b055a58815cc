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

export async function runAgent(task: string): Promise<void> {
  console.log(`Customer: ${task}`);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  const response = await ask(messages);
  messages.push({ role: "assistant", content: response.content });
  const call = response.content.find((block) => block.type === "tool_use");
  if (!call) return;
  messages.push({ role: "user", content: [await runTool(call)] });
  await ask(messages);
}
