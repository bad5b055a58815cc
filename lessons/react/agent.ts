import Anthropic from "@anthropic-ai/sdk";
import { FUNCTIONS, TOOLS } from "./tools";

const MODEL = "claude-haiku-4-5";
const TOOL_LINES = TOOLS.map((tool) => `${tool.name} - ${tool.description}`).join("\n");
const TOOL_NAMES = TOOLS.map((tool) => tool.name).join(", ");

const TEMPLATE = `You help the visitors of a library. You have these tools:
{tools}

Question: {input}
Thought:`;

/** The model asks for a tool. In both types, `log` is the whole text that it wrote. */
type AgentAction = { tool: string; toolInput: string; log: string };
/** The model has its answer. */
type AgentFinish = { output: string; log: string };

/** The model's text is neither. `observation` is what to tell the model about that. */
class OutputParserException extends Error {
  override name = "OutputParserException";
  observation: string;

  constructor(message: string, observation = "Invalid or incomplete response") {
    super(message);
    this.observation = observation;
  }
}

const client = new Anthropic();

export function buildPrompt(template: string, values: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (!Object.hasOwn(values, name)) throw new Error(`No value for {${name}}`);
    return values[name];
  });
}

async function complete(prompt: string): Promise<string> {
  const response = await client.messages.create({
    model: MODEL,
    max_tokens: 1024,
    messages: [{ role: "user", content: prompt }],
  });
  const text = response.content.map((block) => (block.type === "text" ? block.text : "")).join("");
  console.log(`Thought: ${text}`);
  return text;
}

async function runTool(action: AgentAction): Promise<string> {
  return FUNCTIONS[action.tool]({ query: action.toolInput });
}

export async function runAgent(task: string): Promise<string> {
  const values: Record<string, string> = { input: task, tools: TOOL_LINES };
  const text = await complete(buildPrompt(TEMPLATE, values));
  return text;
}
