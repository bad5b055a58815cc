import anthropic

from tools import FUNCTIONS, TOOLS

client = anthropic.Anthropic()


def run_agent(task: str) -> None:
    response = client.messages.create(
        model="claude-haiku-4-5",
        max_tokens=1024,
        messages=[{"role": "user", "content": task}],
    )
    for block in response.content:
        if block.type == "text":
            print(block.text)
        if block.type == "tool_use":
            result = FUNCTIONS[block.name](**block.input)
            print(f"Tool: {block.name} -> {result}")
