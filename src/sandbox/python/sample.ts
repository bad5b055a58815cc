/** An agent with the syntax and the calls that learners' have. See `guest/rehearse.ts`. */
export const SAMPLE = `
import json

import anthropic
from tools import FUNCTIONS, TOOLS

client = anthropic.Anthropic()


def run(task: str) -> float:
    messages = [{"role": "user", "content": task}]
    cost = 0.0
    for step in range(3):
        reply = client.messages.create(model="model", max_tokens=1, tools=TOOLS, messages=messages)
        cost += reply.usage.input_tokens / 1_000_000
        messages.append({"role": "assistant", "content": reply.content})
        for call in [block for block in reply.content if block.type == "tool_use"]:
            result = json.dumps(FUNCTIONS[call.name](**call.input), sort_keys=True)
            print(f"Step {step}: {call.name} -> {result}, {cost:.4f}")
    return cost
`;
