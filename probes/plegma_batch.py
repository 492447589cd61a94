"""Runs a Python program once for each job of a batch, with that job's edits in its source.

    plegma_batch.py SOURCE

The format is in src/diagnosis/mutants.cpp.
"""

# Loading pathlib would slow down the start of each batch, and each fork.
# ruff: noqa: PTH107, PTH110, PTH123
from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` takes as long to load as a job runs
import atexit
import gc
import os
import sys

CRASHED, TIMED_OUT = -1, -2
INPUT, OUTPUT = os.environ["PLEGMA_INPUT"], os.environ["PLEGMA_OUTPUT"]
SOURCE = sys.argv[1]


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


def run_job(milliseconds: int, numbers: list[int]) -> None:
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    os.dup2(os.open("plegma.out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    code = compile(edited(numbers), SOURCE, "exec", dont_inherit=True)
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = SOURCE
    _signal.setitimer(_signal.ITIMER_PROF, milliseconds / 1000)
    try:
        exec(code, vars(program))
    except SystemExit as end:
        if end.code:
            raise
    # What Python does as it ends, without the milliseconds of freeing everything.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(program).clear()
    if not sys.stdout.closed:
        sys.stdout.flush()
    os._exit(0)


def report_job(status: int, most_bytes: int) -> None:
    output = bytes_of(OUTPUT, most_bytes) if status == 0 and os.path.exists(OUTPUT) else None
    failure = TIMED_OUT if status & 0x7F == _signal.SIGPROF else CRASHED
    with open("plegma.results", "ab") as results:
        results.write(b"%d\n%s" % (failure if output is None else len(output), output or b""))


def main() -> None:
    jobs = b"".join(iter(lambda: os.read(0, 1 << 16), b"")).splitlines()
    sys.argv = [SOURCE]
    sys.modules["plegma_batch"] = sys.modules["__main__"]
    import_what_it_imports()
    getattr(gc, "freeze", gc.collect)()
    for job in jobs:
        number, milliseconds, most_bytes, _, *edits = map(int, job.split())
        for path in {INPUT, OUTPUT}:
            if os.path.exists(path):
                os.remove(path)
        os.link(f"plegma.{number}", INPUT)
        if os.fork() == 0:
            try:
                run_job(milliseconds, edits)
            finally:
                os._exit(1)
        report_job(os.wait()[1], most_bytes)


main()
