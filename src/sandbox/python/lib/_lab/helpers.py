"""Lets a program import its lesson's read-only modules."""

from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


class HelperFinder(MetaPathFinder, Loader):
    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in self._sources else None

    def exec_module(self, module: ModuleType) -> None:
        source = self._sources[module.__name__].removeprefix("\ufeff")
        exec(compile(source, f"{module.__name__}.py", "exec"), vars(module))
