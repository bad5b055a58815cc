import json
from typing import cast

import anthropic
from anthropic.types import ContentBlockParam, MessageParam, ToolResultBlockParam, ToolUseBlockParam

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
MAX_STEPS = 6
SYSTEM = "You are a support agent for an online shop. Put the customer's problem right."

client = anthropic.Anthropic()


def ask_model(messages: list[MessageParam]) -> None:
    """Sends the history to the model, and adds its reply to the history as plain dicts."""
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
    )
    content = [cast(ContentBlockParam, block.to_dict()) for block in response.content]
    messages.append({"role": "assistant", "content": content})
    for block in response.content:
        if block.type == "text":
            print(f"  Said: {block.text}")


def pending_calls(messages: list[MessageParam]) -> list[ToolUseBlockParam]:
    """The calls in the last message, which have no result yet."""
    content = messages[-1]["content"]
    if isinstance(content, str):
        return []
    return [block for block in content if isinstance(block, dict) and block["type"] == "tool_use"]


def run_tool(call: ToolUseBlockParam) -> ToolResultBlockParam:
    known = call["name"] in FUNCTIONS
    result = FUNCTIONS[call["name"]](**call["input"]) if known else {"error": "Unknown tool"}
    content = json.dumps(result)
    print(f"  Tool: {call['name']} {json.dumps(call['input'])} -> {content}")
    return {
        "type": "tool_result",
        "tool_use_id": call["id"],
        "content": content,
        "is_error": not known,
    }


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def loop(messages: list[MessageParam]) -> str | None:
    steps = 0
    while True:
        if steps >= MAX_STEPS:
            return stop("out of steps")
        steps += 1
        print(f"Step {steps}")
        ask_model(messages)

        calls = pending_calls(messages)
        if not calls:
            return stop("the agent answered")

        results: list[ToolResultBlockParam] = []
        for call in calls:
            results.append(run_tool(call))
        messages.append({"role": "user", "content": results})


def run_agent(task: str) -> str | None:
    return loop([{"role": "user", "content": task}])


def resume_agent(saved: str) -> str | None:
    """A first try at carrying on from a saved run. Nothing saves one yet."""
    state = json.loads(saved)
    return loop(state["messages"])
