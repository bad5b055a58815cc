import Anthropic from "@anthropic-ai/sdk";
import { lookup_order } from "./tools";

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
    messages,
  });
  const text = textOf(response);
  if (text) console.log(`Agent: ${text}`);
  return response;
}

export async function runAgent(task: string): Promise<void> {
  console.log(`Customer: ${task}`);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  const response = await ask(messages);
  console.log(`Stop reason: ${response.stop_reason}`);
}
