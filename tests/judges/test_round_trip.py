"""Every export of a small random problem reads back with the same scores and limits."""

import json
import random

import pytest
from dialogues import ADDING, FUNCTIONS, LINEAR_C, RIGHT_C, guessing
from folders import SUM, adder, cases, judged, limits, make
from support import plegma, write

EXACT = """import sys
output, answer = (open(name).read().split() for name in sys.argv[2:4])
"""
CHECKERS = {
    "none": {},
    "whole": {"checker.py": EXACT + "sys.exit(output != answer)\n"},
    "partial": {
        "checker.py": EXACT + "if output == ['0']:\n"
        "    print('points 0.5', file=sys.stderr)\n    sys.exit(7)\nsys.exit(output != answer)\n"
    },
}
VALIDATOR = "import re, sys\nassert re.fullmatch(r'\\d \\d\\n', sys.stdin.read())\n"


def read_back(folder, target):
    out = folder.with_name("back.zip" if target == "domjudge" else "back")
    result = plegma("export", folder, "--to", target, "--out", out)
    assert result.returncode == 0, result.stderr
    return out


def random_problem(rng, checker):
    numbers = range(1, rng.randint(3, 7))
    settings = {"limits": {"time_limit": rng.choice([1, 2, 3]), "memory": rng.choice([128, 512])}}
    if rng.random() < 0.75:
        chosen = [rng.sample(numbers, rng.randint(1, 2)) for _ in range(rng.randint(0, 3))]
        rest = set(numbers).difference(*chosen) or numbers
        settings["subtasks"] = [
            {"points": rng.randint(1, 60), "tests": [f"tests/{number}.in" for number in tests]}
            for tests in [*chosen, rng.choice([rest, numbers])]
        ]
    files = cases("tests/", *numbers) | cases("sample", 9) | CHECKERS[checker]
    files |= {"solution.py": SUM, "validator.py": VALIDATOR, "statement.md": "Add them."}
    return files | {"problem.yaml": json.dumps(settings)}, numbers


@pytest.mark.parametrize("target", ["tests", "dmoj", "cms", "kattis", "domjudge"])
@pytest.mark.parametrize("seed", range(3))
def test_scores_and_limits_survive(target, seed, tmp_path):
    rng = random.Random(f"{target} {seed}")
    checker = list(CHECKERS)[seed % 3]
    files, numbers = random_problem(rng, checker)
    folder = make(tmp_path / "sums", files)
    package = read_back(folder, target)
    for wrong_on in [(), *(rng.sample(numbers, rng.randint(1, 2)) for _ in range(3))]:
        program = adder(folder, *wrong_on)
        before, after = judged(folder, program), judged(package, program)
        if target == "domjudge":  # which only passes or fails a program
            assert after["score"] == (0 if wrong_on else 100)
        else:
            assert after["score"] == pytest.approx(before["score"], abs=0.011), wrong_on
    if checker != "partial":  # which `limits` could not export
        assert limits(package) == limits(folder)


@pytest.mark.parametrize("target", ["dmoj", "cms", "kattis"])
@pytest.mark.parametrize(
    ("files", "programs"),
    [
        (guessing() | {"solution.c": RIGHT_C}, [RIGHT_C, LINEAR_C]),
        (
            ADDING | {"solution.cpp": FUNCTIONS["cpp"]},
            [FUNCTIONS["cpp"], FUNCTIONS["cpp"].replace("a + b;", "a % 2 ? a + b : 0;")],
        ),
    ],
    ids=["dialogue", "function"],
)
def test_so_do_those_of_dialogues_and_functions(target, files, programs, tmp_path):
    extras = {"validator.py": "import sys\nint(sys.stdin.read().split()[0])", "statement.md": "Do."}
    folder = make(tmp_path / "p", files | extras)
    package = read_back(folder, target)
    scores = set()
    for text in programs:
        program = write(tmp_path / "mine.cpp", text)
        scores.add(score := judged(folder, program)["score"])
        assert judged(package, program)["score"] == score
    assert len(scores) == 2
