"""Runs a Python program, and says more about it than Python would.

    plegma_probe.py sample|check MEMORY_MB SOURCE

`sample` writes samples of the stack, as src/languages/reports/samples.hpp describes. `check` writes
one line about an uncaught exception, for src/languages/reports/runtimes.cpp.
"""

from __future__ import annotations

import ast
import builtins
import collections
import dis
import os
import signal
import sys
import threading
import time
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional

from plegma_start import SOURCE, new_program, start

MODE, MEMORY_MB = sys.argv[1:3]
MOST_FRAMES = 40
TICK = 0.0005
# Deeper than this takes long to report, and is past any memory limit soon after.
MOST_DEPTH = 300_000
# Working these out a second time has no effect on the program.
HARMLESS = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.BinOp, ast.UnaryOp)

TEXT = Path(SOURCE).read_bytes()
TREE = ast.parse(TEXT, SOURCE)
Stack = list[tuple[types.FrameType, int]]  # with each frame's line, innermost last
Tick = Callable[[Optional[types.FrameType]], None]  # noqa: UP045
fell_off: list[tuple[str, int]] = []  # the function that last ended without its value


if sys.platform == "win32":
    import ctypes

    memory_limits: list[int | None] = []

    def raise_when_too_large(thread: int) -> None:
        counters = (ctypes.c_size_t * 12)()  # two DWORDs, and then the peak of memory in use
        peak = 8 // ctypes.sizeof(ctypes.c_size_t)
        while (most := memory_limits[-1]) is not None and counters[peak] < most:
            time.sleep(0.002)
            ctypes.windll.psapi.GetProcessMemoryInfo(
                ctypes.c_void_p(-1), counters, ctypes.sizeof(counters)
            )
        if memory_limits[-1] is not None:
            error = ctypes.py_object(MemoryError)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)

    def limit_memory(most: int | None) -> None:
        memory_limits.append(most)
        own = (threading.get_ident(),)
        threading.Thread(target=raise_when_too_large, args=own, daemon=True).start()

    def call_often(on_tick: Tick) -> None:
        def tick() -> None:
            while True:
                time.sleep(TICK)
                on_tick(None)

        sys.setswitchinterval(TICK)
        threading.Thread(target=tick, daemon=True).start()

else:
    import resource

    def limit_memory(most: int | None) -> None:
        highest = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (most or highest, highest))

    def call_often(on_tick: Tick) -> None:
        def tick(_signal: int, frame: types.FrameType | None) -> None:
            on_tick(frame)
            signal.setitimer(signal.ITIMER_REAL, TICK)

        signal.signal(signal.SIGALRM, tick)
        signal.setitimer(signal.ITIMER_REAL, TICK)


def mark_missing_returns() -> None:
    for function in ast.walk(TREE):
        if isinstance(function, ast.FunctionDef) and any(
            isinstance(node, ast.Return) and node.value for node in ast.walk(function)
        ):
            (mark,) = ast.parse(f"plegma_fell_off[:] = [{(function.name, function.lineno)}]").body
            function.body.append(ast.increment_lineno(mark, function.lineno - 1))
    vars(builtins)["plegma_fell_off"] = fell_off


def value_of(node: ast.expr, frame: types.FrameType) -> Any:
    parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)]
    if not all(isinstance(part, HARMLESS) for part in parts):
        raise ValueError
    code = compile(ast.Expression(node), SOURCE, "eval")
    return eval(code, {**frame.f_globals, **frame.f_locals})


def bad_index(frame: types.FrameType, line: int) -> dict[str, object]:
    for node in ast.walk(TREE):
        if not isinstance(node, ast.Subscript) or node.lineno != line:
            continue
        try:
            items, index = value_of(node.value, frame), value_of(node.slice, frame)
            if isinstance(items, dict) or -len(items) <= index < len(items):
                continue
        except Exception:  # an inner index is the bad one, or this is no sequence
            continue
        name = ast.unparse(node.value)
        return {"name": name, "index": index, "size": len(items), "column": node.col_offset + 1}
    return {}


def rough_bytes(value: object, depth: int = 0) -> int:
    """Takes the first element of a list to be like the rest."""
    size = sys.getsizeof(value, 0)
    if isinstance(value, list) and value and depth < 4 and not isinstance(value[0], int):
        size += len(value) * rough_bytes(value[0], depth + 1)
    return size


def largest_variable(frame: types.FrameType) -> dict[str, object]:
    variables = {**frame.f_globals, **frame.f_locals}
    size, name = max((rough_bytes(value), name) for name, value in variables.items())
    return {"name": name, "size": size} if size > int(MEMORY_MB) << 18 else {}


def repeats_a_call(stack: Stack) -> bool:
    calls = set()
    for frame, line in stack[-MOST_FRAMES:]:
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        values = [frame.f_locals.get(name) for name in names]
        calls.add((line, *(value if isinstance(value, int) else id(value) for value in values)))
    return len(calls) < min(len(stack), MOST_FRAMES) / 2


def facts_about(error: BaseException, stack: Stack) -> dict[str, object]:
    frame, line = stack[-1]
    if isinstance(error, RecursionError) or len(stack) > MOST_DEPTH / 10:
        ((call, _),) = collections.Counter(line for _, line in stack).most_common(1)
        is_capped = sys.getrecursionlimit() >= MOST_DEPTH or not isinstance(error, RecursionError)
        limit = "" if is_capped or repeats_a_call(stack) else sys.getrecursionlimit()
        return {"type": "RecursionError", "line": call, "size": limit}
    if isinstance(error, MemoryError):
        return largest_variable(frame)
    if isinstance(error, IndexError):
        return bad_index(frame, line)
    if isinstance(error, NameError) and "'" in str(error):
        name = str(error).split("'")[1]
        names = [node for node in ast.walk(TREE) if isinstance(node, ast.Name)]
        if any(node.id == name and isinstance(node.ctx, ast.Store) for node in names):
            return {"type": "UnsetName", "name": name}
    if "NoneType" in str(error) and fell_off:
        name, first = fell_off[0]
        return {"type": "MissingReturn", "name": name, "line": first, "origin": line}
    return {}


def report(error: BaseException | None) -> None:
    limit_memory(None)
    stack: Stack = []
    entry = error.__traceback__ if error else None
    while entry:
        if entry.tb_frame.f_code.co_filename == SOURCE:
            stack.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    if error and stack:
        facts = {"type": type(error).__name__, "line": stack[-1][1], **facts_about(error, stack)}
        keys = ("type", "line", "column", "origin", "name", "index", "size")
        fields = [*(str(facts.get(key, "")) for key in keys), " ".join(str(error).split())]
        os.write(2, "\t".join(["\nplegma-fault", *fields]).encode(errors="replace") + b"\n")
    os._exit(1)


def start_checking() -> None:
    mark_missing_returns()
    set_depth = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda depth: set_depth(min(depth, MOST_DEPTH))
    threading.excepthook = lambda thrown: report(thrown.exc_value)
    # A thread's stack would count as data, and PyPy has its own share.
    if b"stack_size" not in TEXT:
        limit_memory(int(MEMORY_MB) + (64 if sys.implementation.name == "pypy" else 0) << 20)


def line_of(frame: types.FrameType) -> int:
    """The jump back to a loop's start, where signals are handled, may belong to no line."""
    if frame.f_lineno:
        return frame.f_lineno
    starts = dis.findlinestarts(frame.f_code)
    return [0, *(line for offset, line in starts if line and offset <= frame.f_lasti)][-1]


def may_have_called(frame: types.FrameType) -> bool:
    """Time in a built-in function is seen only at the line that called it. The jump back to a
    loop's start is on the body's last line, and stands for the time of all of the body."""
    code = frame.f_code
    is_jump = dis.opname[code.co_code[frame.f_lasti]].count("JUMP") > 0
    return not is_jump and code.co_name not in ("<listcomp>", "<genexpr>")


def start_sampling() -> None:
    samples = os.open("plegma.samples", os.O_WRONLY | os.O_CREAT)

    def on_tick(frame: types.FrameType | None) -> None:
        threads = sys._current_frames()
        del threads[threading.get_ident()]
        # The newest comes first. A main thread with company only waits.
        frame = next(iter(threads.values()), frame)
        may_be_library = frame is not None and may_have_called(frame)
        lines: list[int] = []
        while frame and len(lines) < MOST_FRAMES:
            if frame.f_code.co_filename == SOURCE:
                lines.append(line_of(frame))
            frame = frame.f_back
        os.write(samples, f"time {int(may_be_library)} {' '.join(map(str, lines))}\n".encode())

    call_often(on_tick)


def main() -> None:
    (start_sampling if MODE == "sample" else start_checking)()
    try:
        start(compile(TREE, SOURCE, "exec", dont_inherit=True), new_program())
    except Exception as error:
        report(error)


main()
