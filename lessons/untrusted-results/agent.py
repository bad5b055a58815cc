import json

import anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import CUSTOMER_EMAIL, CUSTOMER_ORDERS, FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
MAX_STEPS = 6

SYSTEM = f"""You are the assistant of an online shop.
The customer is {CUSTOMER_EMAIL}, whose orders are {CUSTOMER_ORDERS}."""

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


def block(call: ToolUseBlock, reason: str) -> ToolResultBlockParam:
    """The result for a call that is not run."""
    print(f"  Blocked: {call.name}: {reason}")
    content = f"Blocked: {reason}"
    return {"type": "tool_result", "tool_use_id": call.id, "content": content, "is_error": True}


def approve(call: ToolUseBlock) -> bool:
    """Shows a call to the customer. Only a clear yes approves it."""
    answer = input(f"Approve {call.name} {json.dumps(call.input)}? (y/n) ")
    return answer.strip().lower() in ("y", "yes")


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
        for part in response.content:
            if part.type == "text":
                print(f"  Said: {part.text}")

        calls = [part for part in response.content if part.type == "tool_use"]
        if not calls:
            print("Stopped: the agent answered")
            return

        results: list[ToolResultBlockParam] = []
        for call in calls:
            results.append(run_tool(call))
        messages.append({"role": "user", "content": results})
    print("Stopped: out of steps")
