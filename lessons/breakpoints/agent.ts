import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const MAX_STEPS = 6;
const SYSTEM = "You are a support agent for an online shop. Put the customer's problem right.";

type History = Anthropic.MessageParam[];
type Call = Anthropic.ToolUseBlockParam;

const client = new Anthropic();

/** Sends the history to the model, and adds its reply to the history. */
async function askModel(messages: History): Promise<void> {
  const response = await client.messages.create({
    model: MODEL,
    max_tokens: 1024,
    system: SYSTEM,
    tools: TOOLS,
    messages,
  });
  messages.push({ role: "assistant", content: response.content });
  for (const block of response.content) {
    if (block.type === "text") console.log(`  Said: ${block.text}`);
  }
}

/** The calls in the last message, which have no result yet. */
function pendingCalls(messages: History): Call[] {
  const { content } = messages[messages.length - 1];
  if (typeof content === "string") return [];
  return content.flatMap((block) => (block.type === "tool_use" ? [block] : []));
}

async function runTool(call: Call): Promise<Anthropic.ToolResultBlockParam> {
  const known = Object.hasOwn(FUNCTIONS, call.name);
  const result = known ? await FUNCTIONS[call.name](call.input) : { error: "Unknown tool" };
  const content = JSON.stringify(result);
  console.log(`  Tool: ${call.name} ${JSON.stringify(call.input)} -> ${content}`);
  return { type: "tool_result", tool_use_id: call.id, content, is_error: !known };
}

function stop(reason: string): undefined {
  console.log(`Stopped: ${reason}`);
}

async function loop(messages: History): Promise<string | undefined> {
  let steps = 0;
  while (true) {
    if (steps >= MAX_STEPS) return stop("out of steps");
    steps += 1;
    console.log(`Step ${steps}`);
    await askModel(messages);

    const calls = pendingCalls(messages);
    if (calls.length === 0) return stop("the agent answered");

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const call of calls) {
      results.push(await runTool(call));
    }
    messages.push({ role: "user", content: results });
  }
}

export async function runAgent(task: string): Promise<string | undefined> {
  return loop([{ role: "user", content: task }]);
}

/** A first try at carrying on from a saved run. Nothing saves one yet. */
export async function resumeAgent(saved: string): Promise<string | undefined> {
  const state = JSON.parse(saved);
  return loop(state.messages);
}
