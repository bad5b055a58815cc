"""What a program sends: plain dicts, named for the sake of annotations."""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict

from ._replies import ContentBlock


class CacheControlEphemeralParam(TypedDict):
    type: Literal["ephemeral"]
    ttl: NotRequired[Literal["5m", "1h"]]


class _Cacheable(TypedDict, total=False):
    cache_control: CacheControlEphemeralParam | None


class TextBlockParam(_Cacheable):
    type: Literal["text"]
    text: str


class ThinkingBlockParam(TypedDict):
    type: Literal["thinking"]
    thinking: str
    signature: str


class ToolUseBlockParam(_Cacheable):
    type: Literal["tool_use"]
    id: str
    name: str
    input: dict[str, Any]


class ToolResultBlockParam(_Cacheable):
    type: Literal["tool_result"]
    tool_use_id: str
    content: NotRequired[str | Iterable[TextBlockParam]]
    is_error: NotRequired[bool]


ContentBlockParam = TextBlockParam | ThinkingBlockParam | ToolUseBlockParam | ToolResultBlockParam


class MessageParam(TypedDict):
    role: Literal["user", "assistant", "system"]
    content: str | Iterable[ContentBlockParam | ContentBlock]


class ToolParam(_Cacheable):
    name: str
    input_schema: dict[str, Any]
    description: NotRequired[str]
    strict: NotRequired[bool]


ToolUnionParam = ToolParam


class ToolChoiceParam(TypedDict):
    type: Literal["auto", "any", "tool", "none"]
    name: NotRequired[str]
    disable_parallel_tool_use: NotRequired[bool]


class ThinkingConfigParam(TypedDict):
    type: Literal["adaptive", "disabled", "between_tools", "enabled"]
    budget_tokens: NotRequired[int]
    display: NotRequired[Literal["summarized", "omitted"]]
