"""A streamed reply's raw events."""

import json
from collections.abc import Generator, Iterator
from itertools import chain
from types import GenericAlias
from typing import Self

from ._exceptions import APIStatusError
from ._http import Response
from ._models import build, models_in
from .types import RawMessageStreamEvent

_EVENTS = models_in(RawMessageStreamEvent)
_EVENT_NAMES = {event._tag for event in _EVENTS}


def _read_frames(response: Response) -> Iterator[str]:
    for part in chain([response.text], response._rest):
        # What follows the last blank line is not a whole frame.
        yield from part.replace("\r\n", "\n").split("\n\n")[:-1]


def _read_events(response: Response) -> Generator[RawMessageStreamEvent]:
    for frame in _read_frames(response):
        fields = [line.partition(":") for line in frame.split("\n")]
        name = next((value.strip() for key, _, value in fields if key == "event"), None)
        data = "\n".join(value for key, _, value in fields if key == "data")
        if name == "error":
            body = json.loads(data)
            raise APIStatusError(str(body), response=response, body=body)
        if name in _EVENT_NAMES:
            yield build(_EVENTS, json.loads(data))


class Stream:
    """What `messages.create(stream=True)` returns. It can be read once."""

    def __init__(self, response: Response) -> None:
        self.response = response
        self._events = _read_events(response)

    def __class_getitem__(cls, event: object) -> GenericAlias:
        return GenericAlias(cls, event)

    def __iter__(self) -> Iterator[RawMessageStreamEvent]:
        return self

    def __next__(self) -> RawMessageStreamEvent:
        return next(self._events)

    def close(self) -> None:
        self._events.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
