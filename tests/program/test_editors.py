"""The settings in docs/editors.md, against what the program really prints."""

import json
import os
import pty
import re
import subprocess

import pytest
from folders import cases, make
from support import ENVIRONMENT, PLEGMA, ROOT, is_greek, on_terminal, plegma, write

PAGE = (ROOT / "docs/editors.md").read_text()
WATCH, JUDGE = json.loads(re.search("```json(.*?)```", PAGE, re.S)[1])["tasks"]
# The fault is at the 16th character, which is not the 16th byte.
CRASH = "a, b = map(int, input().split()); v = [a + b]\nάθρ = 1; print(v[b])\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(make(tmp_path / "Οι ασκήσεις (1)", cases("sample", 1)))
    return tmp_path / "Οι ασκήσεις (1)"


def arguments_of(task, program, language):
    return [*(word.replace("${file}", str(program)) for word in task["args"]), "--lang", language]


def screen_lines(shown):
    """What is left of each line, once its colours and its progress have been drawn."""
    plain = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", shown)
    return [line.split("\r")[-1] for line in plain.split("\r\n")]


def problems_in(lines, task):
    pattern = task["problemMatcher"]["pattern"]
    matches = filter(None, (re.search(pattern["regexp"], line) for line in lines))
    return [
        [each[pattern[key]] for key in ("file", "line", "column", "message")] for each in matches
    ]


@pytest.mark.parametrize("language", ["en", "el"])
@pytest.mark.parametrize(
    ("name", "source", "place"),
    [("a.py", CRASH, ["2", "16"]), ("a.c", "int main() {\n\treturn x; }", ["2", "9"])],
)
def test_the_judge_task_lists_the_finding(name, source, place, language, folder):
    program = write(folder / name, source)
    shown = on_terminal(*arguments_of(JUDGE, program, language))
    ((*where, message),) = problems_in(screen_lines(shown), JUDGE)
    assert where == [str(program), *place]
    assert (message[-1], is_greek(message)) == (".", language == "el")


@pytest.mark.parametrize("language", ["en", "el"])
def test_the_watch_task_has_it_between_its_two_signs(language, folder):
    program = write(folder / "a.py", CRASH)
    signs = WATCH["problemMatcher"]["background"]
    screen, terminal = pty.openpty()
    call = [PLEGMA, *arguments_of(WATCH, program, language)]
    environment = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(call, stdout=terminal, stderr=terminal, env=environment) as watch:
        os.close(terminal)
        try:
            shown = b""
            while b"Ctrl-C" not in shown:
                shown += os.read(screen, 4096)
        finally:
            watch.terminate()
    os.close(screen)
    lines = screen_lines(shown.decode(errors="replace"))
    (start,), (end,) = (
        [number for number, line in enumerate(lines) if re.search(signs[key], line)]
        for key in ("beginsPattern", "endsPattern")
    )
    assert [each[:3] for each in problems_in(lines[start:end], WATCH)] == [
        [str(program), "2", "16"]
    ]


def test_a_programs_own_output_is_not_taken_for_a_finding(folder):
    noisy = "import sys\nfor to in sys.stdout, sys.stderr: print('a.py:1:1: no', file=to)\n"
    shown = plegma("run", ".", write(folder / "a.py", noisy)).stdout
    assert shown.count("a.py:1:1: no") == 2
    assert problems_in(shown.splitlines(), JUDGE) == []
