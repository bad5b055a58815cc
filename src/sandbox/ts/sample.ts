/** An agent with the syntax and the calls that learners' have. See `guest/rehearse.ts`. */
export const SAMPLE = `
import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MAX_STEPS = 3;
const PRICE = 1 / 1_000_000; // dollars
const client = new Anthropic();

interface Outcome {
  steps: number;
  reason?: string;
}

/** As text. */
function show(value: unknown): string {
  if (Array.isArray(value)) return \`[\${value.map(show).join(", ")}]\`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => \`\${key}: \${show(field)}\`)
    .join();
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  try {
    const content = show(await FUNCTIONS[call.name]!(call.input as { id: number }));
    console.log(\`Tool: \${call.name} -> \${content}\`);
    return { type: "tool_result", tool_use_id: call.id, content, is_error: !content };
  } catch (error) {
    throw new Error(String(error));
  }
}

export async function run(task: string): Promise<Outcome> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  let steps = 0;
  let cost: number | undefined;
  while (true) {
    if (steps >= MAX_STEPS && cost) return { steps, reason: cost.toFixed(4) };
    steps += 1;
    console.log("Step", steps);
    const { content, usage } = await client.messages.create({
      model: "model",
      max_tokens: 1024,
      tools: [...TOOLS],
      messages,
    });
    cost = (cost ?? 0) + usage?.input_tokens * PRICE;
    messages.push({ role: "assistant", content });
    const results = [];
    for (const block of content) {
      if (block.type === "tool_use") results.push(await runTool(block));
      else continue;
    }
    messages.push({ role: "user", content: results });
  }
}`;
