import Anthropic from "@anthropic-ai/sdk";

const MODEL = "claude-haiku-4-5";

const client = new Anthropic();

// The lab calls this function with each thing that the customer says.
export async function runAgent(task: string): Promise<void> {
  console.log(`Customer: ${task}`);
}
