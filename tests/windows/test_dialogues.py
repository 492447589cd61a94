"""Interactive, multi-pass and function tasks."""

import pytest
from dialogues import (
    ADDING,
    CONVENTIONS,
    FUNCTIONS,
    LINEAR_C,
    RELAY,
    RELAY_C,
    RIGHT_C,
    RIGHT_PY,
    guessing,
)
from windows_support import plegma_json, write


def made(files):
    for name, text in files.items():
        write(f"p/{name}", text.replace("time_limit: 1,", "time_limit: 5,"))
    return "p"


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_dialogue_in_each_convention(convention):
    problem = made({**guessing(CONVENTIONS[convention]), "777.in": "2\n"})
    report = plegma_json("judge", problem, write("linear.c", LINEAR_C), "--no-diagnosis")
    assert report["score"] == 50
    failure = next(test for test in report["tests"] if test["verdict"] != "AC")
    assert (failure["verdict"], failure["message"]) == ("WA", "ten misses")
    assert failure["dialogue"].startswith("→ 1\n← >\n→ 2\n")


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (RIGHT_PY, "AC"),
        ("pass", "WA"),
        ("print(1, flush=True)\nraise SystemExit(3)", "RE"),
        ("while True: print(1)", "WA"),
    ],
)
def test_a_program_that_ends_early_or_never(source, verdict):
    report = plegma_json(
        "judge", made(guessing()), write("a.py", source), "--test", "500", "--no-diagnosis"
    )
    assert report["tests"][0]["verdict"] == verdict


def test_a_missing_flush():
    mine = write("a.c", RIGHT_C.replace(" fflush(stdout);", ""))
    report = plegma_json("judge", made(guessing()), mine, "--test", "500")
    assert "each waiting for the other" in report["tests"][0]["message"]
    assert (report["findings"][0]["code"], report["findings"][0]["line"]) == ("missing-flush", 5)


def test_two_passes():
    mine = write("a.c", RELAY_C.replace("bit = 7", "bit = 2"))
    assert plegma_json("judge", made(RELAY), mine, "--no-diagnosis")["score"] == 50


@pytest.mark.parametrize("language", ["cpp", "py"])
def test_an_edit_in_a_function(language):
    mine = write(f"mine.{language}", FUNCTIONS[language].replace("a + b", "a - b"))
    first = plegma_json("judge", made(ADDING), mine)["findings"][0]
    assert (first["code"], first["line"]) == ("wrong-logic", 3)
