import json

import anthropic
from anthropic.types import Message, MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
SYSTEM = "You answer questions about a shop's case files. Read every page first."
MAX_STEPS = 12
MAX_INPUT = 1200  # tokens; the lab's context window is 1500

client = anthropic.Anthropic()


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    known = call.name in FUNCTIONS
    result = FUNCTIONS[call.name](**call.input) if known else {"error": "Unknown tool"}
    text = json.dumps(result)
    print(f"  Tool: {call.name} {json.dumps(call.input)} -> {text[:60]}...")
    return {"type": "tool_result", "tool_use_id": call.id, "content": text, "is_error": not known}


def text_of(response: Message) -> str:
    return "".join(block.text for block in response.content if block.type == "text")


def stop(reason: str) -> None:
    print(f"Stopped: {reason}")


def run_agent(task: str) -> None:
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    for step in range(1, MAX_STEPS + 1):
        print(f"Step {step}")
        response = client.messages.create(
            model=MODEL,
            max_tokens=200,
            system=SYSTEM,
            tools=TOOLS,
            messages=messages,
        )
        messages.append({"role": "assistant", "content": response.content})

        calls = [block for block in response.content if block.type == "tool_use"]
        if not calls:
            print(f"  Answer: {text_of(response)}")
            return stop("the agent answered")

        messages.append({"role": "user", "content": [run_tool(call) for call in calls]})
    stop("out of steps")
