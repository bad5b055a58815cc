import json

import anthropic
from anthropic.types import Message, MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
SYSTEM = "You are a support agent for an online shop. An order can have one refund."
MAX_STEPS = 6

client = anthropic.Anthropic()


def ask(messages: list[MessageParam]) -> Message:
    return client.messages.create(
        model=MODEL,
        max_tokens=1024,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
    )


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    arguments = dict(call.input)
    try:
        content, failed = json.dumps(FUNCTIONS[call.name](**arguments)), False
    except Exception as error:
        content, failed = f"{type(error).__name__}: {error}", True
    print(f"  Tool: {call.name} {json.dumps(arguments)} -> {content}")
    return {"type": "tool_result", "tool_use_id": call.id, "content": content, "is_error": failed}


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    for step in range(1, MAX_STEPS + 1):
        print(f"Step {step}")
        response = ask(messages)
        messages.append({"role": "assistant", "content": response.content})

        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            text = "".join(block.text for block in response.content if block.type == "text")
            print(f"  Answer: {text}")
            return stop("the agent answered")

        messages.append({"role": "user", "content": [run_tool(call) for call in calls]})
    stop("out of steps")
