import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const client = new Anthropic();

export async function runAgent(task: string): Promise<void> {
  const response = await client.messages.create({
    model: "claude-haiku-4-5",
    max_tokens: 1024,
    messages: [{ role: "user", content: task }],
  });
  for (const block of response.content) {
    if (block.type === "text") console.log(block.text);
    if (block.type === "tool_use") {
      const result = await FUNCTIONS[block.name](block.input);
      console.log(`Tool: ${block.name} -> ${JSON.stringify(result)}`);
    }
  }
}
