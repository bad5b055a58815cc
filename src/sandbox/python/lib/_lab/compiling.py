"""Compiles a job's files once. Memory is rewound, so the TypeScript side keeps the result."""

import binascii
import marshal
import warnings
from types import CodeType
from typing import Any

from . import host
from .errors import describe, describe_syntax


def tidy(source: str) -> str:
    return source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _compile_agent(code: str) -> CodeType:
    try:
        return compile(code, host.AGENT_FILE, "exec")
    except SyntaxError as error:
        host.end(kind="syntax-error", error=describe_syntax(error, code))
    except Exception as error:
        host.end(kind="syntax-error", error=describe(error, code))


def _compile_helper(name: str, source: str) -> CodeType | str:
    try:
        return compile(source, f"{name}.py", "exec")
    except SyntaxError:
        # Left as text, to fail when it is imported.
        return source


def load_compiled(job: dict[str, Any]) -> tuple[CodeType, dict[str, CodeType | str]]:
    """The program and its helpers."""
    if "compiled" in job:
        return marshal.loads(binascii.a2b_base64(job["compiled"]))
    # A warning would be taken for something that the program printed.
    warnings.simplefilter("ignore")
    program = _compile_agent(job["code"])
    helpers = {name: _compile_helper(name, tidy(text)) for name, text in job["helpers"].items()}
    host.start_over(compiled=binascii.b2a_base64(marshal.dumps((program, helpers))).decode())
