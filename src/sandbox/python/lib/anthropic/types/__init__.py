"""The types of the Messages API, for annotations and `isinstance`."""

from typing import NoReturn

from .._lacking import lacks
from ._events import (
    InputJSONDelta,
    MessageDeltaUsage,
    MessageStreamEvent,
    RawContentBlockDeltaEvent,
    RawContentBlockStartEvent,
    RawContentBlockStopEvent,
    RawMessageDeltaEvent,
    RawMessageStartEvent,
    RawMessageStopEvent,
    RawMessageStreamEvent,
    SignatureDelta,
    TextDelta,
    ThinkingDelta,
)
from ._params import (
    CacheControlEphemeralParam,
    ContentBlockParam,
    MessageParam,
    TextBlockParam,
    ThinkingBlockParam,
    ThinkingConfigParam,
    ToolChoiceParam,
    ToolParam,
    ToolResultBlockParam,
    ToolUnionParam,
    ToolUseBlockParam,
)
from ._replies import (
    CacheCreation,
    ContentBlock,
    DirectCaller,
    Message,
    MessageTokensCount,
    Model,
    OutputTokensDetails,
    ParsedContentBlock,
    ParsedMessage,
    ParsedTextBlock,
    RedactedThinkingBlock,
    RefusalStopDetails,
    ServerToolUsage,
    StopReason,
    TextBlock,
    ThinkingBlock,
    ToolUseBlock,
    Usage,
)


def __getattr__(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    lacks(f"{__name__}.{name}")
