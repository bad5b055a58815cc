import { createInterface } from "node:readline/promises";
import Anthropic from "@anthropic-ai/sdk";
import { CUSTOMER_EMAIL, CUSTOMER_ORDERS, FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const MAX_STEPS = 6;

const SYSTEM = `You are the assistant of an online shop.
The customer is ${CUSTOMER_EMAIL}, whose orders are ${JSON.stringify(CUSTOMER_ORDERS)}.`;

const client = new Anthropic();

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const result = known ? await FUNCTIONS[call.name](call.input) : { error: "Unknown tool" };
  const content = JSON.stringify(result);
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

/** The result for a call that is not run. */
function block(call: Anthropic.ToolUseBlock, reason: string): Anthropic.ToolResultBlockParam {
  console.log(`  Blocked: ${call.name}: ${reason}`);
  const content = `Blocked: ${reason}`;
  return { type: "tool_result", tool_use_id: call.id, content, is_error: true };
}

/** Shows a call to the customer. Only a clear yes approves it. */
async function approve(call: Anthropic.ToolUseBlock): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const question = `Approve ${call.name} ${JSON.stringify(call.input)}? (y/n) `;
  const answer = await terminal.question(question).finally(() => terminal.close());
  return ["y", "yes"].includes(answer.trim().toLowerCase());
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  for (let step = 1; step <= MAX_STEPS; step++) {
    console.log(`Step ${step}`);
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: 1024,
      system: SYSTEM,
      tools: TOOLS,
      messages,
    });
    messages.push({ role: "assistant", content: response.content });
    for (const part of response.content) {
      if (part.type === "text") console.log(`  Said: ${part.text}`);
    }

    const calls = response.content.filter((part) => part.type === "tool_use");
    if (calls.length === 0) return console.log("Stopped: the agent answered");

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
  console.log("Stopped: out of steps");
}
