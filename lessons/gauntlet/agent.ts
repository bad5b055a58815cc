import { createInterface } from "node:readline/promises";
import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const INPUT_PRICE = 1 / 1_000_000; // dollars per token
const MAX_STEPS = 15;
const MAX_COST = 0.1;
const SYSTEM = "You are a support agent for an online shop. When you are done, call finish.";

const client = new Anthropic();

async function approve(call: Anthropic.ToolUseBlock): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const question = `Approve ${call.name} ${JSON.stringify(call.input)}? (y/n) `;
  const answer = await terminal.question(question).finally(() => terminal.close());
  return answer.trim().toLowerCase() !== "n";
}

function refuse(call: Anthropic.ToolUseBlock, reason: string): Anthropic.ToolResultBlockParam {
  console.log(`  Error: ${call.name} -> ${reason}`);
  return { type: "tool_result", tool_use_id: call.id, content: reason, is_error: true };
}

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  if (!Object.hasOwn(FUNCTIONS, call.name)) return refuse(call, "There is no such tool.");
  const input = { ...(call.input as Record<string, unknown>) };
  if (call.name === "refund_order") {
    if (!(await approve(call))) return refuse(call, "The person said no.");
  }
  const content = JSON.stringify(await FUNCTIONS[call.name](input));
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content.slice(0, 80)}`);
  return { type: "tool_result", tool_use_id: call.id, content };
}

function callText(call: Anthropic.ToolUseBlock): string {
  return `${call.name} ${JSON.stringify(call.input)}`;
}

/** Whether the list ends with the same block of one to three entries, twice. */
function goesInCircles(seen: string[]): boolean {
  return [1, 2, 3].some(
    (size) =>
      seen.length >= 2 * size &&
      seen.slice(-size).join("\n") === seen.slice(-2 * size, -size).join("\n"),
  );
}

function stop(reason: string): void {
  console.log(`Stopped: ${reason}`);
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];
  const seen: string[] = [];
  let cost = 0;

  for (let step = 1; step <= MAX_STEPS; step++) {
    if (cost >= MAX_COST) return stop("out of money");

    console.log(`Step ${step}`);
    let response: Anthropic.Message;
    try {
      response = await client.messages.create({
        model: MODEL,
        max_tokens: 1024,
        system: SYSTEM,
        tools: TOOLS,
        messages,
      });
    } catch (error) {
      if (!(error instanceof Anthropic.APIError)) throw error;
      return stop(`the API failed: ${error.message}`);
    }
    cost += response.usage.input_tokens * INPUT_PRICE;
    messages.push({ role: "assistant", content: response.content });

    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) return stop("the agent called finish");

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      if (call.name === "finish") {
        const { summary } = call.input as { summary?: unknown };
        console.log(`  Summary: ${summary}`);
        return stop("the agent called finish");
      }
      const result = await runTool(call);
      results.push(result);
      seen.push(callText(call));
    }
    messages.push({ role: "user", content: results });
    if (goesInCircles(seen)) return stop("going in circles");
  }
  stop("out of steps");
}
