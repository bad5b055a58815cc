from dataclasses import dataclass

import anthropic

from tools import FUNCTIONS, TOOLS

MODEL = "claude-haiku-4-5"
TOOL_LINES = "\n".join(f"{tool['name']} - {tool['description']}" for tool in TOOLS)
TOOL_NAMES = ", ".join(tool["name"] for tool in TOOLS)

TEMPLATE = """You help the visitors of a library. You have these tools:
{tools}

Question: {input}
Thought:"""


@dataclass
class AgentAction:
    """The model asks for a tool. In both classes, `log` is the whole text that it wrote."""

    tool: str
    tool_input: str
    log: str


@dataclass
class AgentFinish:
    """The model has its answer."""

    output: str
    log: str


class OutputParserException(Exception):
    """The model's text is neither. `observation` is what to tell the model about that."""

    def __init__(self, message: str, observation: str = "Invalid or incomplete response") -> None:
        super().__init__(message)
        self.observation = observation


client = anthropic.Anthropic()


def build_prompt(template: str, values: dict[str, str]) -> str:
    return template.format(**values)


def complete(prompt: str) -> str:
    response = client.messages.create(
        model=MODEL,
        max_tokens=1024,
        messages=[{"role": "user", "content": prompt}],
    )
    text = "".join(block.text for block in response.content if block.type == "text")
    print(f"Thought: {text}")
    return text


def run_tool(action: AgentAction) -> str:
    return FUNCTIONS[action.tool](query=action.tool_input)


def run_agent(task: str) -> str:
    values = {"input": task, "tools": TOOL_LINES}
    text = complete(build_prompt(TEMPLATE, values))
    return text
