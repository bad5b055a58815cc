"""Fills the interpreter's caches before the snapshot is taken. What a job fills is rewound."""

import json

import anthropic

from . import host
from .tools import build_tools
from .values import fill_returned, to_json

# Enough for CPython to specialise the bytecode that it runs.
_ROUNDS = 20

_REPLY = {
    "type": "message",
    "content": [{"type": "text", "text": ""}, {"type": "tool_use", "input": {}}],
    "usage": {"input_tokens": 1},
}
_ANSWER = {"status": 200, "headers": {"a": "b"}, "chunks": [json.dumps(_REPLY)], "result": {}}


def _go_through_a_turn() -> None:
    tools = build_tools({"schemas": [{"name": "look"}], "constants": {}})
    create = anthropic.Anthropic().messages.create
    reply = create(model="", max_tokens=1, messages=[])
    create(model="", max_tokens=1, messages=[{"role": "assistant", "content": reply.content}])
    values = fill_returned([tools.look(id=1), {"a": [None, True, 1.5, "", (), set()]}], [])
    json.dumps(to_json([reply, values]), sort_keys=True)


def prime() -> None:
    host.__dict__.update(_wait=lambda _call: json.dumps(_ANSWER))
    for _ in range(_ROUNDS):
        _go_through_a_turn()
    delattr(host, "_wait")
