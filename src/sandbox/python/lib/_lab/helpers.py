"""Lets a program import its lesson's read-only modules."""

from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType


class HelperFinder(MetaPathFinder, Loader):
    def __init__(self, helpers: dict[str, CodeType | str]) -> None:
        self._helpers = helpers

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in self._helpers else None

    def exec_module(self, module: ModuleType) -> None:
        code = self._helpers[module.__name__]
        if isinstance(code, str):
            code = compile(code, f"{module.__name__}.py", "exec")
        exec(code, vars(module))
