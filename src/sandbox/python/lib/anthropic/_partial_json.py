"""Reads as much as has arrived of a tool call's input."""

import json
import re
from typing import Any

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[{}\[\],:]|[^\s"{}\[\],:]+|(?P<unclosed>")')
_CLOSERS = {"{": "}", "[": "]"}


def parse_partial(text: str) -> Any:
    """Leaves out an unfinished string or word, and any key that has no value yet."""
    candidates: list[tuple[int, str]] = []
    closers = ""
    for token in _TOKEN.finditer(text):
        if token["unclosed"]:
            break
        if token[0] in _CLOSERS:
            closers = _CLOSERS[token[0]] + closers
        elif token[0] in _CLOSERS.values():
            closers = closers[1:]
        candidates.append((token.end(), closers))
    for end, ending in reversed(candidates):
        try:
            return json.loads(text[:end] + ending)
        except ValueError:
            continue
    return {}
