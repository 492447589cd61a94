"""Runs a Python program once for each job of a batch, with that job's edits in its source.

    plegma_batch.py SOURCE

The format is in src/judge/batch.cpp.
"""

# Loading pathlib would slow down the start of each batch, and each fork.
# ruff: noqa: PTH110, PTH123
from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` takes as long to load as a job runs
import atexit
import gc
import os
import sys

from plegma_start import SOURCE, new_program, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    import types
    from collections.abc import Callable
    from typing import TextIO

CRASHED, TIMED_OUT = -1, -2
INPUT, OUTPUT = os.environ["PLEGMA_INPUT"], os.environ["PLEGMA_OUTPUT"]


def bytes_of(path: str, most: int = -1) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


TEXT = bytes_of(sys.path[0] + "/plegma.source")
EDITS = [line.split(b" ") for line in bytes_of("plegma.edits").splitlines()]


def edited(numbers: list[int]) -> str:
    text = TEXT
    for begin, end, new in sorted((EDITS[each] for each in numbers), key=lambda e: -int(e[0])):
        text = text[: int(begin)] + bytes.fromhex(new.decode()) + text[int(end) :]
    return text.decode(errors="replace")


def import_what_it_imports() -> None:
    """Once for all jobs. The program's own modules may read the input, so they are left."""
    for words in (line.replace(",", " ").split() for line in edited([]).splitlines()):
        if words[:1] in (["import"], ["from"]):
            for name in words[1 : 2 if words[0] == "from" else None]:
                if name in getattr(sys, "stdlib_module_names", ()) and name.isalpha():
                    __import__(name)


def compiled(numbers: list[int]) -> types.CodeType:
    return compile(edited(numbers), SOURCE, "exec", dont_inherit=True)


UNEDITED = compiled([])


def opened(path: str, mode: int) -> int:
    return os.open(path, mode | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)


# They are kept open and written over, as making them anew would take as long as a job.
STREAMS = [
    opened(INPUT, os.O_RDWR),
    opened("plegma.out", os.O_RDWR),
    opened(os.devnull, os.O_WRONLY),
]
RESULTS = opened("plegma.results", os.O_WRONLY | os.O_APPEND)


def write_over(file: int, text: bytes) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.write(file, text)
    os.ftruncate(file, len(text))
    os.lseek(file, 0, os.SEEK_SET)


def start_job(numbers: list[int]) -> types.CodeType:
    for number, file in enumerate(STREAMS):
        os.dup2(file, number)
    return compiled(numbers) if numbers else UNEDITED


def flush(stream: TextIO | None) -> None:
    if stream is not None and not getattr(stream, "closed", False):
        stream.flush()


def run_program(code: types.CodeType, join_threads: Callable[[], None], *arguments: str) -> None:
    program = new_program()
    try:
        start(code, program, *arguments)
    except SystemExit as end:
        if end.code:
            raise
    # What Python does as it ends, without the milliseconds of freeing everything.
    join_threads()
    atexit._run_exitfuncs()
    # A writer of the program's own needs its globals, and freeing those may print some more.
    flush(sys.stdout)
    vars(program).clear()
    flush(sys.__stdout__)


if sys.platform == "win32":
    import plegma_in_place

    def run_job(milliseconds: int, numbers: list[int], _arguments: list[str]) -> int:
        def job() -> None:
            code = start_job(numbers)
            sys.stdin = sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]  # noqa: SIM115
            sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)  # type: ignore[misc]  # noqa: SIM115
            run_program(code, plegma_in_place.join_threads)

        return plegma_in_place.run_in_place(job, milliseconds)

else:

    def join_threads() -> None:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()

    def run_job(milliseconds: int, numbers: list[int], arguments: list[str]) -> int:
        """Returns 0, or the number that reports its failure."""
        if os.fork() == 0:
            try:
                code = start_job(numbers)
                _signal.setitimer(_signal.ITIMER_PROF, milliseconds / 1000)
                run_program(code, join_threads, *arguments)
                os._exit(0)
            except SystemExit as end:
                os._exit(end.code if isinstance(end.code, int) else 1)
            finally:
                os._exit(1)
        status = os.wait()[1]
        if status & 0x7F:
            return TIMED_OUT if status & 0x7F == _signal.SIGPROF else CRASHED
        return status and TIMED_OUT - (status >> 8)


def output_of_job(most_bytes: int) -> bytes:
    if OUTPUT != "plegma.out":
        return bytes_of(OUTPUT, most_bytes) if os.path.exists(OUTPUT) else b""
    os.lseek(STREAMS[1], 0, os.SEEK_SET)
    return os.read(STREAMS[1], most_bytes)


def report_job(status: int, most_bytes: int) -> None:
    output = b"" if status else output_of_job(2 * most_bytes)
    output = output.replace(os.linesep.encode(), b"\n")[:most_bytes]
    os.write(RESULTS, b"%d\n%s" % (status or len(output), output))


def main() -> None:
    jobs = b"".join(iter(lambda: os.read(0, 1 << 16), b"")).splitlines()
    inputs = bytes_of("plegma.inputs")
    import_what_it_imports()
    getattr(gc, "freeze", gc.collect)()
    for job, words in zip(jobs, bytes_of("plegma.arguments").decode().split("\n")):  # noqa: B905
        place, milliseconds, most_bytes, _, *edits = map(int, job.split())
        write_over(STREAMS[0], inputs[place + 8 : place + 8 + int(inputs[place : place + 8])])
        write_over(STREAMS[1], b"")
        if OUTPUT != "plegma.out":
            with open(OUTPUT, "wb"):
                pass
        report_job(run_job(milliseconds, edits, words.split("\t")[:-1]), most_bytes)


main()
