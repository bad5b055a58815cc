"""asyncio on virtual time, and thread pools on an interpreter that has no threads."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from . import host


class _VirtualLoop(asyncio.BaseEventLoop):
    """Nothing but a timer can wake it, so it is its own selector, and selecting is sleeping."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            host.end(kind="stuck")
        elif timeout:
            time.sleep(timeout)
        return []

    def _process_events(self, events: list[object]) -> None: ...

    def _write_to_self(self) -> None: ...

    async def shutdown_default_executor(self, timeout: float | None = None) -> None: ...


def _run_at_once(_: object, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
    future: Future[Any] = Future()
    try:
        future.set_result(work(*args, **kwargs))
    except Exception as error:
        future.set_exception(error)
    return future


def install() -> None:
    # Pyodide's loop, and its `run`, wait on the worker's real timers.
    asyncio._set_running_loop(None)
    asyncio.__dict__.update(new_event_loop=_VirtualLoop, run=_run)
    asyncio.events.__dict__.update(new_event_loop=_VirtualLoop)
    setattr(ThreadPoolExecutor, "submit", _run_at_once)  # noqa: B010


def _run(main: Any, *, debug: bool | None = None, loop_factory: object = None) -> Any:
    if asyncio._get_running_loop():
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    with asyncio.Runner(debug=debug, loop_factory=_VirtualLoop) as runner:
        return runner.run(main)
