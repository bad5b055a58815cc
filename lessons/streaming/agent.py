import json

import anthropic
from anthropic.types import ContentBlock, MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
SYSTEM = "You are a support agent for an online shop. Say what you are about to do."
MAX_STEPS = 5

client = anthropic.Anthropic()


def ask(messages: list[MessageParam]) -> list[ContentBlock]:
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
    )
    for block in response.content:
        if block.type == "text":
            print(block.text)
    return response.content


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    try:
        content, failed = json.dumps(FUNCTIONS[call.name](**call.input)), False
    except Exception as error:
        content, failed = f"{type(error).__name__}: {error}", True
    print(f"  Tool: {call.name} {json.dumps(call.input)} -> {content}")
    return {"type": "tool_result", "tool_use_id": call.id, "content": content, "is_error": failed}


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    for step in range(1, MAX_STEPS + 1):
        print(f"Step {step}")
        blocks = ask(messages)
        messages.append({"role": "assistant", "content": blocks})

        calls = [block for block in blocks if block.type == "tool_use"]
        if not calls:
            return stop("the agent answered")

        messages.append({"role": "user", "content": [run_tool(call) for call in calls]})
    stop("out of steps")
