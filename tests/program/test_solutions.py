"""Each jury solution gets the verdict and the score that it declares."""

import subprocess

import pytest
from support import (
    PROBLEMS,
    declared,
    need,
    plegma,
    plegma_json,
    sample,
    solution,
    solutions,
    write,
)

# The others run for seconds on the large tests. tests/judges holds them to their scores.
QUICK_TO_JUDGE = [
    path
    for path in solutions()
    if declared(path)["verdict"] in ("WA", "RE")
    or "bingo" in path.parts
    or path.stem == "whole_table"
]
SHRINKABLE = [path for path in solutions() if "counterexample" in declared(path)]


def name_of(path):
    return f"{path.parents[1].name}-{path.stem}"


@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_problem_keeps_one_right_and_five_wrong_solutions(problem):
    verdicts = [declared(path)["verdict"] for path in solutions() if problem in path.parts]
    assert "AC" in verdicts
    assert len(verdicts) - verdicts.count("AC") >= 5


def assert_stress_fits_a_screen(path, program):
    found = plegma_json("stress", path.parents[1].name, program, "--seconds", 60)
    lines = found["input"].splitlines()
    assert found["fully_shrunk"]
    assert len(lines) <= 16
    assert max(map(len, lines)) <= 40
    if declared(path)["counterexample"] == "two cells":
        assert lines[0] in ("1 2", "2 1")


def assert_declared_result(path, program):
    report = plegma_json("judge", path.parents[1].name, program)
    failures = [
        test["verdict"] for test in report["tests"] if test["verdict"] not in ("AC", "SKIPPED")
    ]
    assert [*failures, "AC"][0] == declared(path)["verdict"]
    assert report["score"] == int(declared(path)["score"])
    assert (report["next_hint"] is not None) == (0 < report["score"] < report["max_score"])


@pytest.mark.parametrize("path", sorted({*QUICK_TO_JUDGE, *SHRINKABLE}), ids=name_of)
def test_a_solution_does_what_it_declares(path, tmp_path):
    subprocess.run(["g++", "-O2", path, "-o", tmp_path / "program"], check=True)
    if path in QUICK_TO_JUDGE:
        assert_declared_result(path, tmp_path / "program")
    if path in SHRINKABLE:
        assert_stress_fits_a_screen(path, tmp_path / "program")


@pytest.mark.parametrize("name", ["textbook.py", "Textbook.java"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_textbook_method_is_right_in_python_and_java(problem, name, tmp_path):
    """What they score depends on the machine, so that is left to the benchmark."""
    need("javac" if name.endswith(".java") else "python3")
    inputs = [sample(problem, 1), sample(problem, 2)]
    for seed, size in enumerate([4, 6, 17]):
        text = plegma("generate", problem, "--size", size, "--seed", seed).stdout
        inputs.append(write(tmp_path / f"{seed}.in", text))
    program = solution(problem, "textbook").with_name(name)
    result = plegma("run", problem, program, *inputs, "--time-limit", 20)
    assert result.returncode == 0, result.stdout
