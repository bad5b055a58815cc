import json

import anthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
INPUT_PRICE = 1 / 1_000_000  # dollars per token
OUTPUT_PRICE = 5 / 1_000_000
MAX_STEPS = 12
MAX_COST = 0.05

SYSTEM = """You are a support agent for an online shop. Follow this plan:
1. Look up the order.
2. Track its shipment.
3. Read the policy that applies.
4. Call finish with a summary for the customer."""

FINISH: ToolParam = {
    "name": "finish",
    "description": "End the task, with your answer for the customer.",
    "input_schema": {
        "type": "object",
        "properties": {"summary": {"type": "string"}},
        "required": ["summary"],
    },
}

client = anthropic.Anthropic()


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    known = call.name in FUNCTIONS
    result = FUNCTIONS[call.name](**call.input) if known else {"error": "Unknown tool"}
    print(f"  Tool: {call.name} {call.input} -> {result}")
    return {
        "type": "tool_result",
        "tool_use_id": call.id,
        "content": json.dumps(result),
        "is_error": not known,
    }


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]
    steps = 0
    cost = 0.0
    last_call: str | None = None

    def stop(reason: str) -> None:
        print(f"Stopped: {reason}")
        print(f"Steps: {steps} Cost: {cost:.4f}")

    while True:
        if steps >= MAX_STEPS:
            return stop("out of steps")
        if cost >= MAX_COST:
            return stop("out of money")

        steps += 1
        print(f"Step {steps}")
        response = client.messages.create(
            model=MODEL,
            max_tokens=1024,
            system=SYSTEM,
            tools=[*TOOLS, FINISH],
            messages=messages,
        )
        cost += response.usage.input_tokens * INPUT_PRICE
        cost += response.usage.output_tokens * OUTPUT_PRICE
        messages.append({"role": "assistant", "content": response.content})

        text = "".join(block.text for block in response.content if block.type == "text")
        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            print(f"  Said: {text}")
            reminder = "Use a tool, or call finish if you are done."
            messages.append({"role": "user", "content": reminder})
            continue

        results: list[ToolResultBlockParam] = []
        for call in calls:
            if call.name == "finish":
                print(f"  Summary: {call.input['summary']}")
                return stop("the agent called finish")
            this_call = f"{call.name} {json.dumps(call.input, sort_keys=True)}"
            if this_call == last_call:
                return stop(f"the same call twice in a row: {this_call}")
            last_call = this_call
            if text:
                print(f"  Thought: {text}")
            results.append(run_tool(call))
        messages.append({"role": "user", "content": results})
