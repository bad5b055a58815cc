import json

import anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
MAX_STEPS = 8
SYSTEM = "You are a support agent for an online shop. Put the customer's problem right."

client = anthropic.Anthropic()


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    known = call.name in FUNCTIONS
    result = FUNCTIONS[call.name](**call.input) if known else {"error": "Unknown tool"}
    content = json.dumps(result)
    print(f"  Tool: {call.name} {json.dumps(call.input)} -> {content}")
    return {
        "type": "tool_result",
        "tool_use_id": call.id,
        "content": content,
        "is_error": not known,
    }


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    for step in range(1, MAX_STEPS + 1):
        print(f"Step {step}")
        response = client.messages.create(
            model=MODEL,
            max_tokens=1024,
            system=SYSTEM,
            tools=TOOLS,
            messages=messages,
        )
        messages.append({"role": "assistant", "content": response.content})
        for block in response.content:
            if block.type == "text":
                print(f"  Said: {block.text}")

        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            return stop("the agent answered")

        results: list[ToolResultBlockParam] = []
        for call in calls:
            results.append(run_tool(call))
        messages.append({"role": "user", "content": results})
    stop("out of steps")
