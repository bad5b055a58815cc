"""What the real SDK has and the lab's does not."""

from typing import NoReturn


def lacks(what: str) -> NoReturn:
    # Not an AttributeError: `from anthropic import X` would replace its message.
    raise NotImplementedError(
        f"The lab's anthropic module lacks {what}. "
        "Use Anthropic().messages.create, .stream or .count_tokens."
    )


def missing_attribute(owner: object, name: str, real_names: str) -> NoReturn:
    """Tells a part of the real SDK that the lab lacks from a slip of the keyboard."""
    kind = type(owner).__name__
    if name in real_names.split():
        lacks(f"{kind}.{name}")
    raise AttributeError(f"{kind!r} object has no attribute {name!r}", name=name, obj=owner)
