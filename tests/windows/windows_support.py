"""Runs plegma.exe: under Wine, as scripts/test-windows sets it up, or on Windows itself."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
import warnings
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
IS_WINE = os.name != "nt"
WINE = ["wine"] if IS_WINE else []
BUILD = ROOT / "build/windows"
PLEGMA = BUILD / "plegma.exe"
TOOLS = Path(os.environ.get("WINDOWS_TOOLS", ROOT / "build/windows-tools"))
GCC = TOOLS / "gcc/Library/mingw-w64"

only_under_wine = pytest.mark.skipif(not IS_WINE, reason="it sets up Wine's own machine")


def dos(path):
    return "Z:" + str(path).replace("/", "\\") if IS_WINE else str(path)


def with_tools(*folders):
    return {"WINEPATH": ";".join(map(dos, folders))} if IS_WINE else {}


USUAL_TOOLS = with_tools(GCC / "bin", TOOLS / "python", TOOLS / "java/Library/lib/jvm/bin")
NEWER_GCC = with_tools(TOOLS / "cross", TOOLS / "python")


@contextlib.contextmanager
def start(*command, env=None, **options):
    environment = {**os.environ, **USUAL_TOOLS, **(env or {})}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*WINE, *map(str, command)], env=environment, **pipes | options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def outputs_of(process, stdin):
    """Waits five minutes, in short steps so that a stall of the whole machine costs only one."""
    for step in range(15):
        with contextlib.suppress(subprocess.TimeoutExpired):
            return process.communicate(stdin.encode() if step == 0 else None, timeout=20)
    return None


def windows_threads():
    """What each thread under Wine is waiting for."""
    listing = ["ps", "-eLo", "pid,stat,etimes,time,wchan:20,args"]
    lines = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.splitlines()
    return "\n".join(line[:160] for line in lines if ".exe" in line or "wineserver" in line)


def run(*command, stdin="", may_repeat=IS_WINE, **options):
    """Wine may hold up all of its programs at once, so there only a second hang fails a test."""
    with start(*command, **options) as process:
        outputs = outputs_of(process, stdin)
        if outputs is None and may_repeat:
            warnings.warn(f"{command} is run again, after:\n{windows_threads()}", stacklevel=2)
    if outputs is None:
        assert may_repeat, f"{command} does not end"
        return run(*command, stdin=stdin, may_repeat=False, **options)
    texts = (each.decode(errors="replace") for each in outputs)
    return subprocess.CompletedProcess(command, process.returncode, *texts)


def plegma(*arguments, **options):
    return run(PLEGMA, *arguments, **options)


def plegma_json(*arguments, **options):
    result = plegma(*arguments, "--json", **options)
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def executable(name, source):
    """Built as an IDE would: with a small stack."""
    compiler = "x86_64-w64-mingw32-gcc-posix" if IS_WINE else shutil.which("gcc")
    # A linker may know only the system's code page, and so get a name in ASCII.
    with tempfile.TemporaryDirectory() as folder:
        call = [compiler, "-w", "-x", "c", "-", "-o", "built.exe"]
        subprocess.run(call, input=source.encode(), cwd=folder, check=True)
        shutil.move(Path(folder, "built.exe"), f"{name}.exe")
    return f"{name}.exe"


def sums(count=2):
    """A problem whose input is N and then N numbers, and whose answer is their sum."""
    for test in range(1, count + 1):
        numbers = [(test * 7 + place * place * 13) % 50 + 1 for place in range(test + 2)]
        write(f"sums/{test}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
        write(f"sums/{test}.ans", f"{sum(numbers)}\n")
    write("sums/problem.yaml", "limits: {time_limit: 1, memory: 128, output: 4}\n")
    return "sums"


def chosen(cases, *quick):
    """The cases, of which all but these are left to a run that also takes the slow tests."""
    slow = pytest.mark.slow
    return [each if each in quick else pytest.param(each, marks=slow) for each in cases]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
