import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const SYSTEM = "You answer questions about a shop's case files. Read every page first.";
const MAX_STEPS = 12;
const MAX_INPUT = 1200; // tokens; the lab's context window is 1500

const client = new Anthropic();

async function runTool(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const result = known ? await FUNCTIONS[call.name](call.input) : { error: "Unknown tool" };
  const content = JSON.stringify(result);
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content.slice(0, 60)}...`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

function textOf(response: Anthropic.Message): string {
  return response.content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

function stop(reason: string): void {
  console.log(`Stopped: ${reason}`);
}

export async function runAgent(task: string): Promise<void> {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

  for (let step = 1; step <= MAX_STEPS; step++) {
    console.log(`Step ${step}`);
    const response = await client.messages.create({
      model: MODEL,
      max_tokens: 200,
      system: SYSTEM,
      tools: TOOLS,
      messages,
    });
    messages.push({ role: "assistant", content: response.content });

    const calls = response.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) {
      console.log(`  Answer: ${textOf(response)}`);
      return stop("the agent answered");
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) results.push(await runTool(call));
    messages.push({ role: "user", content: results });
  }
  stop("out of steps");
}
