import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const INPUT_PRICE = 1 / 1_000_000; // dollars per token
const OUTPUT_PRICE = 5 / 1_000_000;
const MAX_STEPS = 6;
const MAX_COST = 0.05;

const SYSTEM = `You are a support agent for an online shop. Follow this plan:
1. Look up the order.
2. Track its shipment.
3. Read the policy that applies.
4. Tell the customer what happened.`;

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
  let steps = 0;
  let cost = 0;

  function stop(reason: string): void {
    console.log(`Stopped: ${reason}`);
    console.log(`Steps: ${steps} Cost: ${cost.toFixed(4)}`);
  }

  while (true) {
    if (steps >= MAX_STEPS) return stop("out of steps");
    if (cost >= MAX_COST) return stop("out of money");

    steps += 1;
    console.log(`Step ${steps}`);
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: 1024,
      system: SYSTEM,
      tools: TOOLS,
      messages,
    });
    cost += response.usage.input_tokens * INPUT_PRICE;
    cost += response.usage.output_tokens * OUTPUT_PRICE;
    messages.push({ role: "assistant", content: response.content });

    const text = response.content.map((block) => ("text" in block ? block.text : "")).join("");
    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      console.log(`  Said: ${text}`);
      return stop("the agent replied in text");
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      if (text) console.log(`  Thought: ${text}`);
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
}
