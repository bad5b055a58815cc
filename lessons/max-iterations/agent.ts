import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-sonnet-5-5";
const MAX_TOKENS = 4096;
const EFFORT = "medium";
const SYSTEM_PROMPT = `You are a research assistant. Look facts up with flaky_search.
If a search finds nothing, try other words. Never guess.`;

const client = new Anthropic();

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  console.log(`[tool] ${call.name} ${JSON.stringify(call.input)}`);
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const content: string = known ? await FUNCTIONS[call.name](call.input) : "Unknown tool";
  console.log(`[result] ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  while (true) {
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: MAX_TOKENS,
      output_config: { effort: EFFORT },
      system: SYSTEM_PROMPT,
      tools: TOOLS,
      messages,
    });
    messages.push({ role: "assistant", content: response.content });

    // This model thinks first, so pick blocks by their type, not by their position.
    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      const texts = response.content.filter((block) => block.type === "text");
      console.log(`Assistant: ${texts.map((block) => block.text).join("")}`);
      return;
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) results.push(await runTool(call));
    messages.push({ role: "user", content: results });
  }
}
