import json
from typing import Final

import anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-sonnet-5-5"
MAX_TOKENS = 4096
EFFORT: Final = "medium"
SYSTEM_PROMPT = """You are a research assistant. Look facts up with flaky_search.
If a search finds nothing, try other words. Never guess."""

client = anthropic.Anthropic()


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    print(f"[tool] {call.name} {json.dumps(call.input)}")
    known = call.name in FUNCTIONS
    content = FUNCTIONS[call.name](**call.input) if known else "Unknown tool"
    print(f"[result] {content}")
    return {
        "type": "tool_result",
        "tool_use_id": call.id,
        "content": content,
        "is_error": not known,
    }


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    while True:
        response = client.messages.create(
            model=MODEL,
            max_tokens=MAX_TOKENS,
            output_config={"effort": EFFORT},
            system=SYSTEM_PROMPT,
            tools=TOOLS,
            messages=messages,
        )
        messages.append({"role": "assistant", "content": response.content})

        # This model thinks first, so pick blocks by their type, not by their position.
        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            text = "".join(block.text for block in response.content if block.type == "text")
            print(f"Assistant: {text}")
            return

        results = [run_tool(call) for call in calls]
        messages.append({"role": "user", "content": results})
