"""Runs a Python program, and writes the log that src/tracing/log_reader.cpp describes.

plegma_trace.py SOURCE
"""

from __future__ import annotations

import ast
import atexit
import builtins
import collections
import contextlib
import inspect
import io
import itertools
import numbers
import os
import sys
import threading
import types
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from plegma_start import SOURCE, new_program, start

FIRST_STEPS, WINDOW_START, LAST_STEP = map(int, os.environ["PLEGMA_TRACE"].split())
STEPS_BETWEEN_COUNTS = 500
LONGEST_TEXT = 200
MOST_FRAMES = 30  # that are looked at, besides the globals
TREE = ast.parse(Path(SOURCE).read_bytes(), SOURCE)
NODES = list(ast.walk(TREE))
LOOP_LINES = {node.lineno for node in NODES if isinstance(node, (ast.For, ast.While))}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
DEFINITION_LINES = {node.lineno for node in NODES if isinstance(node, DEFINITIONS)} - {
    node.lineno
    for node in NODES
    if isinstance(node, ast.stmt) and not isinstance(node, DEFINITIONS)
}
SEQUENCES = (list, collections.deque, bytearray)


def room_for(items: Iterable[object], nesting: int) -> int:
    """200 items of a list are shown, and 20 by 20 of a table."""
    are_simple = not isinstance(next(iter(items), None), (*SEQUENCES, set, dict))
    if nesting == 0:
        return 200 if are_simple else 20
    if nesting == 1 and are_simple:
        return 20
    return 6 if nesting < 4 else 0


def with_items(mark: str, items: Any, nesting: int) -> str:
    room = room_for(items, nesting)
    shown = (rendered(item, nesting + 1) for item in itertools.islice(items, room))
    return "\t".join((mark, *shown, "~" if len(items) > room else "]"))


def rendered(value: Any, nesting: int = 0) -> str:
    if isinstance(value, int) and value.bit_length() > 4 * LONGEST_TEXT:
        return f"'({value.bit_length()} bits)"
    if isinstance(value, (str, bytes)):
        return "'" + repr(value[:LONGEST_TEXT]) + ("..." if len(value) > LONGEST_TEXT else "")
    if value is None or isinstance(value, (int, float, numbers.Number)):
        return f"'{value}"
    if isinstance(value, dict):
        return with_items(":", value.items(), nesting)
    for types_, mark in ((SEQUENCES, "["), ((set, frozenset), "{")):
        if isinstance(value, types_):
            return with_items(mark, value, nesting)
    if isinstance(value, tuple):
        return with_items("(", value, max(nesting - 1, 0)) if nesting < 6 else "-"
    if type(value).__module__ != PROGRAM.__name__ or isinstance(value, io.IOBase) or nesting > 2:
        return "-"
    fields = getattr(value, "__dict__", {}).items()
    return "\t".join(
        (".", *(f"{name}\t{rendered(each, nesting + 1)}" for name, each in fields), "]")
    )


def stored_cells() -> Iterator[tuple[int, str, types.CodeType]]:
    """For `a[i][j] = 0`: its line, "a", and code that gives (i, j) and has no effect."""
    for statement in NODES:
        if not isinstance(statement, (ast.Assign, ast.AugAssign)):
            continue
        stores = [
            each for each in ast.walk(statement) if isinstance(getattr(each, "ctx", 0), ast.Store)
        ]
        assigned = {each.id for each in stores if isinstance(each, ast.Name)}
        for target in stores:
            indices: list[ast.expr] = []
            while isinstance(target, ast.Subscript):
                indices.insert(0, target.slice)
                target = target.value
            parts = [part for index in indices for part in ast.walk(index)]
            is_stable = not any(
                isinstance(part, (ast.Call, ast.NamedExpr, ast.Slice))
                or getattr(part, "id", None) in assigned
                for part in parts
            )
            if indices and is_stable and isinstance(target, ast.Name):
                code = ast.Expression(ast.Tuple(indices, ast.Load()))
                yield (
                    statement.lineno,
                    target.id,
                    compile(ast.fix_missing_locations(code), "", "eval"),
                )


class Tracer:
    def __init__(self) -> None:
        self.log = io.FileIO("plegma.trace", "w")
        self.lines: list[str] = []
        self.frames: list[types.FrameType] = []
        self.written: dict[tuple[int, str], str] = {}
        self.cells = collections.defaultdict(list)
        for line, name, code in stored_cells():
            self.cells[line].append((name, code))
        self.last_lines: dict[int, int] = {}  # by depth
        self.lines_run: set[int] = set()
        self.files: list[IO[Any]] = []
        self.steps = self.read = self.printed = 0
        self.is_recording = FIRST_STEPS > 0

    def open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> IO[Any]:
        """The input is read a byte at a time, so that its position tells how much was used."""
        opened: Any = io.open(file, mode, *arguments, **options)  # noqa: UP020, SIM115
        if (
            "r" in mode
            and (file == 0 or file == os.environ.get("PLEGMA_INPUT"))
            and hasattr(opened, "detach")
        ):
            encoding = getattr(opened, "encoding", None)
            opened = io.BufferedReader((opened.detach() if encoding else opened).detach(), 1)
            if encoding:
                opened = io.TextIOWrapper(opened, encoding)
                opened._CHUNK_SIZE = 1
        elif "r" in mode:
            return opened  # type: ignore[no-any-return]
        self.files.append(opened)
        return opened  # type: ignore[no-any-return]

    def write_event(self, sign: str, number: int) -> None:
        for file in (sys.stdout, *self.files):
            with contextlib.suppress(Exception):
                if file.writable():
                    file.flush()
                else:
                    self.read = max(self.read, os.lseek(file.fileno(), 0, os.SEEK_CUR))
        with contextlib.suppress(OSError):
            self.printed = os.stat(os.environ.get("PLEGMA_OUTPUT", 1)).st_size  # noqa: PTH116
        self.lines.append(f"{sign}\t{number}\t{len(self.frames)}\t{self.read}\t{self.printed}\n")
        self.log.write("".join(self.lines).encode(errors="backslashreplace"))
        self.lines.clear()

    def look_at_all(self) -> None:
        texts: dict[int, str] = {}  # by object, as a recursion passes the same list down
        scopes = [(0, PROGRAM.__dict__)] + [
            (depth, frame.f_locals)
            for depth, frame in list(enumerate(self.frames, 1))[-MOST_FRAMES:]
            if frame.f_code.co_name != "<module>"
        ]
        for depth, scope in scopes:
            for name, value in list(scope.items()):
                if name.startswith("__"):
                    continue
                if id(value) not in texts:
                    texts[id(value)] = "-"
                    with contextlib.suppress(Exception):
                        texts[id(value)] = rendered(value)
                if self.written.get((depth, name), "-") != texts[id(value)]:
                    self.written[depth, name] = texts[id(value)]
                    self.lines.append(f"=\t{depth}\t{name}\t{texts[id(value)]}\n")

    def look_at_cells(self, frame: types.FrameType) -> None:
        for name, code in self.cells.get(self.last_lines.get(len(self.frames), 0), ()):
            with contextlib.suppress(Exception):
                value = eval(name, frame.f_globals, frame.f_locals)
                path = []
                for index in eval(code, frame.f_globals, frame.f_locals):
                    path.append(str(index % len(value)))
                    value = list.__getitem__(value, index)
                self.lines.append(
                    "\t".join(("*", str(len(path)), name, *path, rendered(value))) + "\n"
                )

    def take_step(self, sign: str, line: int) -> None:
        self.steps += 1
        if line not in self.lines_run:
            self.lines_run.add(line)
            self.write_event("#", line)
        if self.steps > LAST_STEP:
            self.write_event("!", self.steps)
            os._exit(0)
        if self.steps == FIRST_STEPS + 1 and self.steps <= WINDOW_START:
            self.write_event("~", self.steps)
            self.is_recording = False
        elif not self.is_recording and self.steps > WINDOW_START:
            self.write_event("&", self.steps)
            self.written.clear()
            self.last_lines.clear()
            self.look_at_all()
            self.is_recording = True
        elif not self.is_recording and self.steps % STEPS_BETWEEN_COUNTS == 0:
            self.write_event("~", self.steps)
        if self.is_recording:
            self.write_event(sign, line)

    def on_call(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_NEWLOCALS and not code.co_name.startswith("<")
        if code.co_filename != SOURCE or not (is_function or code.co_name == "<module>"):
            return None
        if self.is_recording:
            self.look_at_all()
        self.frames.append(frame)
        depth = len(self.frames)
        if self.is_recording:
            self.last_lines.pop(depth, None)
            self.written = {key: text for key, text in self.written.items() if key[0] < depth}
        if is_function:
            self.take_step(">", frame.f_lineno)
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, result: object) -> Any:
        line = frame.f_lineno
        if self.is_recording and event != "exception":
            self.look_at_cells(frame)
            self.look_at_all()
            self.last_lines[len(self.frames)] = line
        if event == "line" and line not in DEFINITION_LINES:
            self.take_step("o" if line in LOOP_LINES else "@", line)
        elif event == "return":
            if self.is_recording and result is not None:
                with contextlib.suppress(Exception):
                    self.lines.append(f"+\t{len(self.frames)}\treturn\t{rendered(result)}\n")
            self.frames.pop()
            self.take_step("<", self.frames[-1].f_lineno if self.frames else 0)
        return self.on_event


def start_and_wait(thread: threading.Thread) -> None:
    """A contest program has a thread for its larger stack, so its steps are those of a call."""
    start_thread(thread)
    if not thread.daemon:
        thread.join()


start_thread = threading.Thread.start
threading.Thread.start = start_and_wait  # type: ignore[assignment, method-assign]
PROGRAM = new_program()
tracer = Tracer()
sys.stdin = tracer.open(0, closefd=False, encoding=sys.stdin.encoding)
builtins.open = tracer.open  # type: ignore[assignment]
threading.settrace(tracer.on_call)
sys.settrace(tracer.on_call)
atexit.register(lambda: tracer.write_event("$", tracer.steps))
start(compile(TREE, SOURCE, "exec"), PROGRAM)
