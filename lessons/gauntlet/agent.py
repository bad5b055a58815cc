import json

import anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
INPUT_PRICE = 1 / 1_000_000  # dollars per token
MAX_STEPS = 15
MAX_COST = 0.1
SYSTEM = "You are a support agent for an online shop. When you are done, call finish."

client = anthropic.Anthropic()


def approve(call: ToolUseBlock) -> bool:
    answer = input(f"Approve {call.name} {json.dumps(call.input)}? (y/n) ")
    return answer.strip().lower() != "n"


def refuse(call: ToolUseBlock, reason: str) -> ToolResultBlockParam:
    print(f"  Error: {call.name} -> {reason}")
    return {"type": "tool_result", "tool_use_id": call.id, "content": reason, "is_error": True}


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    if call.name not in FUNCTIONS:
        return refuse(call, "There is no such tool.")
    arguments = dict(call.input)
    if call.name == "refund_order":
        if not approve(call):
            return refuse(call, "The person said no.")
    content = json.dumps(FUNCTIONS[call.name](**arguments))
    print(f"  Tool: {call.name} {json.dumps(call.input)} -> {content[:80]}")
    return {"type": "tool_result", "tool_use_id": call.id, "content": content}


def call_text(call: ToolUseBlock) -> str:
    return f"{call.name} {json.dumps(call.input)}"


def goes_in_circles(seen: list[str]) -> bool:
    """Whether the list ends with the same block of one to three entries, twice."""
    return any(
        len(seen) >= 2 * size and seen[-size:] == seen[-2 * size : -size] for size in (1, 2, 3)
    )


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]
    seen: list[str] = []
    cost = 0.0

    for step in range(1, MAX_STEPS + 1):
        if cost >= MAX_COST:
            return stop("out of money")

        print(f"Step {step}")
        try:
            response = client.messages.create(
                model=MODEL,
                max_tokens=1024,
                system=SYSTEM,
                tools=TOOLS,
                messages=messages,
            )
        except anthropic.APIError as error:
            return stop(f"the API failed: {error.message}")
        cost += response.usage.input_tokens * INPUT_PRICE
        messages.append({"role": "assistant", "content": response.content})

        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            return stop("the agent called finish")

        results: list[ToolResultBlockParam] = []
        for call in calls:
            if call.name == "finish":
                summary = call.input.get("summary")
                print(f"  Summary: {summary}")
                return stop("the agent called finish")
            result = run_tool(call)
            results.append(result)
            seen.append(call_text(call))
        messages.append({"role": "user", "content": results})
        if goes_in_circles(seen):
            return stop("going in circles")
    stop("out of steps")
