import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";

const SYSTEM = `You are a support agent for an online shop.`;

const client = new Anthropic();

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const result = known ? await FUNCTIONS[call.name](call.input) : { error: "Unknown tool" };
  const content = JSON.stringify(result);
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  while (true) {
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: 1024,
      system: SYSTEM,
      tools: TOOLS,
      messages,
    });
    messages.push({ role: "assistant", content: response.content });

    const text = response.content.map((block) => ("text" in block ? block.text : "")).join("");
    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      console.log(`  Said: ${text}`);
      return;
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      if (text) console.log(`  Thought: ${text}`);
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
}
