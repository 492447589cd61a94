"""Starts a probe's copy of a student's program: as the main module, or as a grader's import.

In the second case a probe is given the grader's path, and PLEGMA_SOURCE names the student's file.
"""

# Loading pathlib would slow down the start of each batch.
# ruff: noqa: PTH118, PTH120, PTH123
from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import types
    from importlib.machinery import ModuleSpec
    from typing import Any

NAME = os.environ.get("PLEGMA_SOURCE", "")
ENTRY = sys.argv[-1]
SOURCE = os.path.join(os.path.dirname(ENTRY), NAME) if NAME else ENTRY
PROBE = sys.modules["__main__"]  # which must stay alive


class Importer:
    """Has the student's module run the probe's code when it is imported."""

    def __init__(self, code: types.CodeType, program: types.ModuleType) -> None:
        self.code, self.program = code, program

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        module_spec: Any = type(sys.__spec__)  # to import that class would lead here again
        return module_spec(name, self) if name == self.program.__name__ else None

    def create_module(self, _spec: object) -> types.ModuleType:
        return self.program

    def exec_module(self, program: types.ModuleType) -> None:
        exec(self.code, vars(program))


def new_program() -> types.ModuleType:
    program = type(sys)(NAME.rpartition(".")[0] or "__main__")
    program.__file__ = SOURCE
    return program


def start(code: types.CodeType, program: types.ModuleType, *arguments: str) -> None:
    sys.argv = [ENTRY, *arguments]
    if NAME:
        sys.modules.pop(program.__name__, None)  # of an earlier job in this process
        sys.meta_path.insert(0, Importer(code, program))
        with open(ENTRY, "rb") as grader:
            code = compile(grader.read(), ENTRY, "exec", dont_inherit=True)
        program = type(sys)("__main__")
        program.__file__ = ENTRY
    sys.modules["__main__"] = program
    exec(code, vars(program))
