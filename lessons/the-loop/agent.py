import json

import anthropic
from anthropic.types import Message, MessageParam, ToolResultBlockParam, ToolUseBlock

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
SYSTEM = "You are a support agent for an online shop."

client = anthropic.Anthropic()


def text_of(response: Message) -> str:
    return "".join(block.text for block in response.content if block.type == "text")


def ask(messages: list[MessageParam]) -> Message:
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
    )
    text = text_of(response)
    if text:
        print(f"Agent: {text}")
    return response


def run_tool(call: ToolUseBlock) -> ToolResultBlockParam:
    content = json.dumps(FUNCTIONS[call.name](**call.input))
    print(f"  Tool: {call.name} {json.dumps(call.input)} -> {content}")
    return {"type": "tool_result", "tool_use_id": call.id, "content": content}


def run_agent(task: str) -> None:
    print(f"Customer: {task}")
    messages: list[MessageParam] = [{"role": "user", "content": task}]

    response = ask(messages)
    messages.append({"role": "assistant", "content": response.content})
    call = next((block for block in response.content if block.type == "tool_use"), None)
    if call is None:
        return
    messages.append({"role": "user", "content": [run_tool(call)]})
    ask(messages)
