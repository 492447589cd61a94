"""Each kept solution gets the verdict and the score that it declares."""

import pytest
from support import PROBLEMS, declared, plegma_json, solutions

SHRINKABLE = [path for path in solutions() if "counterexample" in declared(path)]


def name_of(path):
    return f"{path.parents[1].name}-{path.stem}"


@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_problem_keeps_one_right_and_five_wrong_solutions(problem):
    verdicts = [declared(path)["verdict"] for path in solutions() if problem in path.parts]
    assert "AC" in verdicts
    assert len(verdicts) - verdicts.count("AC") >= 5


@pytest.mark.parametrize("path", solutions(), ids=name_of)
def test_judge_gives_the_declared_result(path):
    report = plegma_json("judge", path.parents[1].name, path)
    failures = [
        test["verdict"] for test in report["tests"] if test["verdict"] not in ("AC", "SKIPPED")
    ]
    assert [*failures, "AC"][0] == declared(path)["verdict"]
    assert report["score"] == int(declared(path)["score"])


@pytest.mark.parametrize("path", SHRINKABLE, ids=name_of)
def test_stress_ends_at_a_counterexample_that_fits_a_screen(path):
    found = plegma_json("stress", path.parents[1].name, path, "--seconds", 60)
    lines = found["input"].splitlines()
    assert found["fully_shrunk"]
    assert len(lines) <= 16
    assert max(map(len, lines)) <= 40
    if declared(path)["counterexample"] == "two cells":
        assert lines[0] in ("1 2", "2 1")
