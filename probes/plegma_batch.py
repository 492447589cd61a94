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

from plegma_start import NAME, SOURCE, new_program, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    import types
    from collections.abc import Callable
    from typing import Any, TextIO

CRASHED, TIMED_OUT = -1, -2
INPUT, OUTPUT = os.environ["PLEGMA_INPUT"], os.environ["PLEGMA_OUTPUT"]


def bytes_of(path: str, most: int = -1) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


TEXT = bytes_of(sys.path[0] + "/plegma.source")
INPUTS = bytes_of("plegma.inputs")
EDITS = [line.split(b" ") for line in bytes_of("plegma.edits").splitlines()]
JOBS_IN_A_CHILD = 1 if EDITS or NAME else 32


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
STREAM_SETTINGS: Any = {"encoding": sys.stdin.encoding, "errors": sys.stdin.errors}
if sys.platform != "win32":
    STREAM_SETTINGS["newline"] = "\n"


def write_over(file: int, text: bytes) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.write(file, text)
    os.ftruncate(file, len(text))
    os.lseek(file, 0, os.SEEK_SET)


class Job:
    def __init__(self, line: bytes, words: str) -> None:
        self.place, self.milliseconds, self.most_bytes, _, *self.edits = map(int, line.split())
        self.arguments = words.split("\t")[:-1]

    def prepare_files(self) -> None:
        start = self.place + 8
        write_over(STREAMS[0], INPUTS[start : start + int(INPUTS[self.place : start])])
        write_over(STREAMS[1], b"")
        if OUTPUT != "plegma.out":
            with open(OUTPUT, "wb"):
                pass

    def start(self) -> types.CodeType:
        for number, file in enumerate(STREAMS):
            os.dup2(file, number)
        return compiled(self.edits) if self.edits else UNEDITED

    def report(self, status: int, time: bytes = b"") -> None:
        """The status is 0, or the number that reports its failure."""
        output = b"" if status else output_of_job(2 * self.most_bytes)
        output = output.replace(os.linesep.encode(), b"\n")[: self.most_bytes]
        os.write(RESULTS, b"%d%s\n%s" % (status or len(output), time, output))


def output_of_job(most_bytes: int) -> bytes:
    if OUTPUT != "plegma.out":
        return bytes_of(OUTPUT, most_bytes) if os.path.exists(OUTPUT) else b""
    os.lseek(STREAMS[1], 0, os.SEEK_SET)
    return os.read(STREAMS[1], most_bytes)


def renew_streams() -> None:
    for number, name in enumerate(("stdin", "stdout")):
        stream = open(number, "rw"[number], closefd=False, **STREAM_SETTINGS)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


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

    def run_jobs(jobs: list[Job]) -> int:
        def run() -> None:
            code = jobs[0].start()
            renew_streams()
            run_program(code, plegma_in_place.join_threads)

        jobs[0].report(plegma_in_place.run_in_place(run, jobs[0].milliseconds))
        return 1

else:
    # A fork takes ten times as long as most jobs. So in a batch with no edits, a program that names
    # no other modules than these runs several jobs in one child, with new globals for each.
    STATELESS = {"array", "bisect", "collections", "copy", "fractions", "functools", "heapq", "io"}
    STATELESS |= {"itertools", "math", "operator", "os", "string", "sys", "typing"}
    PROGRESS = opened("plegma.progress", os.O_RDONLY)  # whose place the child shares with us

    def names_in(code: types.CodeType) -> set[str]:
        inner = (names_in(each) for each in code.co_consts if isinstance(each, type(code)))
        return set(code.co_names).union(*inner)

    OTHER_NAMES = names_in(UNEDITED) - STATELESS

    def may_share() -> bool:
        return "__builtins__" not in OTHER_NAMES and sys.modules.keys().isdisjoint(OTHER_NAMES)

    def join_threads() -> None:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()

    def run_in_child(jobs: list[Job]) -> None:
        """The last job that it starts is left for the parent to report."""
        settings = vars(sys).copy() if len(jobs) > 1 else {}
        depth = sys.getrecursionlimit()
        for done, job in enumerate(jobs):
            code = job.start()
            if done:
                renew_streams()
            _signal.setitimer(_signal.ITIMER_PROF, job.milliseconds / 1000)
            run_program(code, join_threads, *job.arguments)
            if done + 1 == len(jobs) or not may_share():
                return
            _signal.setitimer(_signal.ITIMER_PROF, 0)
            vars(sys).update(settings)
            for name in vars(sys).keys() - settings.keys():
                delattr(sys, name)
            sys.setrecursionlimit(depth)
            job.report(0)
            os.lseek(PROGRESS, 1, os.SEEK_CUR)
            jobs[done + 1].prepare_files()

    def run_jobs(jobs: list[Job]) -> int:
        os.lseek(PROGRESS, 0, os.SEEK_SET)
        if os.fork() == 0:
            try:
                run_in_child(jobs)
                os._exit(0)
            except SystemExit as end:
                os._exit(end.code if isinstance(end.code, int) else 1)
            finally:
                os._exit(1)
        _, status, used = os.wait3(0)
        if status & 0x7F:
            status = TIMED_OUT if status & 0x7F == _signal.SIGPROF else CRASHED
        elif status:
            status = TIMED_OUT - (status >> 8)
        done = os.lseek(PROGRESS, 0, os.SEEK_CUR)
        jobs[done].report(status, b"" if done else b" %d" % (sum(used[:2]) * 1e6))
        return done + 1


def main() -> None:
    lines = b"".join(iter(lambda: os.read(0, 1 << 16), b"")).splitlines()
    jobs = [*map(Job, lines, bytes_of("plegma.arguments").decode().split("\n"))]
    import_what_it_imports()
    getattr(gc, "freeze", gc.collect)()
    done = 0
    while done < len(jobs):
        jobs[done].prepare_files()
        done += run_jobs(jobs[done : done + JOBS_IN_A_CHILD])


main()
