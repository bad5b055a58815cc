import json

import anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"

SYSTEM = """You are a support agent for an online shop."""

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

    while True:
        response = client.messages.create(
            model=MODEL,
            max_tokens=1024,
            system=SYSTEM,
            tools=TOOLS,
            messages=messages,
        )
        messages.append({"role": "assistant", "content": response.content})

        text = "".join(block.text for block in response.content if block.type == "text")
        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            print(f"  Said: {text}")
            return

        results: list[ToolResultBlockParam] = []
        for call in calls:
            if text:
                print(f"  Thought: {text}")
            results.append(run_tool(call))
        messages.append({"role": "user", "content": results})
