"""`stress` on a problem of a coach's."""

import shutil

import pytest
from folders import SUM, adder, cases, make, refusal
from support import plegma, plegma_json, script

PAIR = "import sys\nprint(int(sys.argv[1]) % 3, sys.argv[2])\n"
ONES = "import sys\nprint(*[1] * int(sys.argv[2]))\n"
ANY = "import sys\nsys.exit(0)\n"


@pytest.fixture
def folder(tmp_path):
    return make(tmp_path / "sums", cases("", 1) | {"solution.py": SUM})


def stressed(folder, program, seconds=100):
    return plegma_json("stress", folder, program, "--seconds", seconds)


def test_a_wrong_maximum_subarray_ends_at_minus_one(tmp_path):
    folder = tmp_path / "best"
    plegma("new", folder)
    shutil.rmtree(folder / "tests")
    found = stressed(folder, folder / "wrong.cpp")
    assert (found["input"], found["answer"], found["fully_shrunk"]) == ("1\n-1\n", "-1\n", True)
    assert found["origin"]["size"] <= 20


def test_without_a_validator_only_the_size_is_lowered(folder):
    make(folder, {"generator.py": ONES, "2.in": "1 " * 50, "2.ans": "50"})
    program = script(folder / "six", "n=$(wc -w); echo $((n > 5 ? 5 : n))")
    found = stressed(folder, program)
    assert (found["input"], found["fully_shrunk"]) == ("1 1 1 1 1 1\n", False)
    shown = plegma("stress", folder, program, "--seconds", 100).stdout
    assert "Only the generator's size was lowered" in shown
    assert "such as validator.py" in " ".join(shown.split())
    again = shown.splitlines()[-1].split()[1:]
    assert plegma(*again).stdout == found["input"]


def test_without_a_solution_only_the_tests_are_tried(tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2) | {"generator.py": PAIR})
    result = plegma("stress", folder, adder(folder))
    assert (result.returncode, "add solution.cpp" in result.stderr) == (0, True)
    assert stressed(folder, adder(folder, 2))["input"] == "2 1\n"


def test_an_illegal_input_is_never_a_counterexample(folder):
    validator = "a, b = map(int, input().split())\nassert a > 0 and b > 0\n"
    make(folder, {"generator.py": PAIR, "validator.py": validator})
    assert stressed(folder, adder(folder, 0, 2))["input"] == "2 1\n"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"generator.py": "raise SystemExit(9)"}, "generator.py"),
        ({"solution.py": "print(7)"}, "solution.py: it fails the test 1"),
        ({"solution.py": "assert input() == '1 1'\nprint(2)"}, "AssertionError"),
        ({"validator.py": "undefined"}, "refuses the folder's own tests"),
    ],
)
def test_a_jury_program_that_fails_is_the_jurys_failure(files, cause, folder):
    make(folder, {"generator.py": PAIR, "validator.py": ANY} | files)
    said = refusal("stress", folder, adder(folder), "--seconds", 100, status=3)
    assert "jury failure" in said
    assert cause in said
