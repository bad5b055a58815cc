"""As much of HTTP as a program can see through an error or a stream."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any


class Headers(Mapping[str, str]):
    """Finds a name in any case."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        self._values = {name.lower(): value for name, value in headers.items()}

    def __getitem__(self, name: str) -> str:
        return self._values[name.lower()]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Headers({self._values!r})"


@dataclass(repr=False)
class Request:
    method: str
    url: str
    headers: Headers
    content: bytes


@dataclass(repr=False)
class Response:
    status_code: int
    headers: Headers
    text: str
    request: Request
    # What follows `text`, for a stream that is still arriving.
    _rest: Iterable[str] = ()

    def json(self) -> Any:
        return json.loads(self.text)
