import anthropic

MODEL = "claude-haiku-4-5"

client = anthropic.Anthropic()


# The lab calls this function with each thing that the customer says.
def run_agent(task: str) -> None:
    print(f"Customer: {task}")
