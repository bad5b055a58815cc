import json

import anthropic
from anthropic.types import Message, MessageParam

from tools import lookup_order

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
        messages=messages,
    )
    text = text_of(response)
    if text:
        print(f"Agent: {text}")
    return response


def run_agent(task: str) -> None:
    print(f"Customer: {task}")
    messages: list[MessageParam] = [{"role": "user", "content": task}]
    response = ask(messages)
    print(f"Stop reason: {response.stop_reason}")
