"""Runs the built program, which the PLEGMA variable names."""

import ctypes
import json
import os
import pty
import re
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PLEGMA = str(Path(os.environ.get("PLEGMA", ROOT / "build/release/plegma")).resolve())
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("src/problems/*/samples"))
CREATE_RULESET = 444  # Landlock's first call, on every processor
HAS_LANDLOCK = ctypes.CDLL(None).syscall(CREATE_RULESET, None, ctypes.c_size_t(0), 1) >= 3
with_landlock = pytest.mark.skipif(not HAS_LANDLOCK, reason="the kernel cannot confine a program")
ENVIRONMENT = {
    **os.environ,
    "LC_ALL": "C.UTF-8",
    "XDG_CACHE_HOME": "/dev/null",  # no test reads or fills the cache of whoever runs it
    "PATH": "/usr/bin:" + os.environ["PATH"],  # the system's Python starts soonest
}


def plegma(*arguments, stdin="", env=None, diagnosis=False, **options):
    """A diagnosis takes seconds, so only the tests that look at one ask for it."""
    if not diagnosis and arguments and arguments[0] in ("run", "judge", "stress", "grade"):
        arguments = (arguments[0], "--no-diagnosis", *arguments[1:])
    data = stdin.encode() if isinstance(stdin, str) else stdin
    result = subprocess.run(
        [PLEGMA, *map(str, arguments)],
        input=data,
        capture_output=True,
        env={**ENVIRONMENT, **(env or {})},
        timeout=240,
        **options,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def plegma_json(*arguments, **options):
    result = plegma(*arguments, "--json", **options)
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)


def on_terminal(*arguments, env=None, typed=b""):
    """All that the program shows when both of its outputs are a terminal, at which `typed` is."""
    screen, terminal = pty.openpty()
    os.write(screen, typed)
    process = subprocess.Popen(
        [PLEGMA, *map(str, arguments)],
        stdin=terminal if typed else subprocess.DEVNULL,
        stdout=terminal,
        stderr=terminal,
        env={**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", **(env or {})},
    )
    os.close(terminal)
    shown = b""
    try:
        while block := os.read(screen, 4096):
            shown += block
    except OSError:
        pass  # a terminal's way to say that the program has ended
    os.close(screen)
    process.wait()
    return shown.decode()


def sample(problem, number, suffix="in"):
    return ROOT / f"src/problems/{problem}/samples/{number}.{suffix}"


def solution(problem, name):
    return ROOT / f"src/problems/{problem}/solutions/{name}.cpp"


def solutions():
    return sorted(ROOT.glob("src/problems/*/solutions/*.cpp"))


def declared(path):
    """The `// key: value` lines of a jury solution."""
    return dict(re.findall(r"^// (verdict|score|counterexample): (.*)$", path.read_text(), re.M))


def write(path, text, executable=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    if executable:
        path.chmod(0o755)
    return path


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def need(tool):
    if not shutil.which(tool) and not os.environ.get("CI"):
        pytest.skip(f"{tool} is not installed")


def script(path, body):
    """An executable shell script, in which $PLEGMA is the program under test."""
    return write(path, f"#!/bin/sh\nPLEGMA={shlex.quote(PLEGMA)}\n{body}\n", executable=True)


def is_greek(text):
    return re.search("[ά-ώ]{3}", text) is not None
