"""Subtasks in a plain folder, and answers that come from the solution."""

import re

import pytest
from folders import SUM, adder, cases, judged, make, refusal
from support import plegma, plegma_json, write

TESTS = cases("tests/sample", 9) | cases("tests/small/", 1, 2, 3) | cases("tests/large/", 50, 500)
SUBTASKS = """subtasks:
  - {points: 30, tests: [tests/small/*], description: {en: a < 10, el: μικρό a}}
  - {points: 70, tests: [tests/small/*, tests/large/*]}
"""


@pytest.fixture
def folder(tmp_path):
    files = {"problem.yaml": SUBTASKS, "statement.md": "Add.", "solution.py": SUM}
    return make(tmp_path / "p", TESTS | files)


def scores(folder, *wrong_on):
    return [each["score"] for each in judged(folder, adder(folder, *wrong_on))["subtasks"]]


def test_each_is_all_or_nothing(folder):
    assert scores(folder) == scores(folder, 9) == [30, 70]
    assert scores(folder, 500) == [30, 0]
    assert scores(folder, 2) == [0, 0]
    assert "Subtask 1 (a < 10): 30/30" in plegma("judge", folder, adder(folder, 500)).stdout


def test_the_statement_lists_them(folder):
    assert (
        "30 points: a < 10\n  - 70 points: tests: small, large"
        in plegma("statement", folder).stdout
    )
    make(folder, {"statement.md": "Πρόσθεσε."})
    assert "30 βαθμοί: μικρό a" in plegma("statement", folder).stdout


def test_a_class_gets_the_same_scores(folder, tmp_path):
    make(
        tmp_path / "class",
        {"anna.py": SUM, "nikos.py": SUM.replace("split())))", "split())) % 99)")},
    )
    options = ("--out", tmp_path / "out", "--no-sandbox")
    report = plegma_json("grade", folder, tmp_path / "class", *options)
    assert [student["score"] for student in report["students"]] == [100, 30]


def test_a_kattis_export_scores_the_same_and_files_each_program_by_its_result(folder, tmp_path):
    wrong = SUM.replace("split())))", "split())) % 99)")
    make(
        folder, {"submissions/wrong_answer/mod.py": wrong, "submissions/rejected/stop.py": "1 / 0"}
    )
    assert plegma("export", folder, "--to", "kattis", "--out", tmp_path / "k").returncode == 0
    assert [scores(tmp_path / "k", *wrong) for wrong in ([], [500], [2])] == [
        [30, 70],
        [30, 0],
        [0, 0],
    ]
    filed = {"/".join(path.parts[-2:]) for path in (tmp_path / "k/submissions").glob("*/*")}
    assert filed == {"accepted/solution.py", "partially_accepted/mod.py", "run_time_error/stop.py"}


@pytest.mark.parametrize(
    "small",
    [
        "tests/small",
        "[./tests/small/]",
        "[tests\\small\\*.in]",
        "[small/*]",
        "[tests/small/1.in, tests/small/2, 'tests/small/[3-9].in']",
        "['**/small/{1,2,3}.in']",
    ],
)
def test_patterns_as_people_write_them(small, folder):
    large = "  - {points: 87.5, tests: [tests/large]}\n  - {points: 0, tests: [tests/sample*]}"
    make(folder, {"problem.yaml": f"subtasks:\n  - points: 12.5\n    tests: {small}\n{large}"})
    assert (scores(folder, 3), scores(folder, 50)) == ([0, 87.5], [12.5, 0])


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (
            SUBTASKS.replace(", tests/large/*", ""),
            "in no subtask: tests/large/50.in, tests/large/500.in",
        ),
        (
            SUBTASKS.replace("large/*", "large/*, tests/huge/*"),
            "line 3: no test matches tests/huge/*",
        ),
        (SUBTASKS.replace("points: 70", "point: 70"), "'point'"),
        (SUBTASKS.replace("points: 70", "points: -1"), "line 3"),
        ("subtasks: [30, 70]", "expected a subtask such as"),
        ("subtasks: [{points: 0, tests: tests}]", "no subtask has any points"),
        ("subtasks: [{points: 9, tests: [*.in]}]", "needs quotes"),
    ],
)
def test_a_mistake_is_named(settings, said, folder):
    make(folder, {"problem.yaml": settings})
    assert said in refusal("judge", folder, adder(folder))


def test_the_validator_is_told_the_subtask(folder):
    validator = "import sys\nassert sys.argv[1] == '2' or int(input().split()[0]) < 10\n"
    make(folder, {"validator.py": validator})
    assert plegma("validate", folder, stdin="5 1\n").stdout == "valid; subtasks: 1 2\n"
    assert plegma("validate", folder, stdin="15 1\n").stdout == "valid; subtasks: 2\n"


def test_without_the_key_the_score_stays_and_a_note_has_lines_that_work(tmp_path):
    folder = make(tmp_path / "p", TESTS)
    assert scores(folder, 500) == [80]
    note = plegma("judge", folder, adder(folder)).stderr
    write(folder / "problem.yaml", note[note.index("subtasks:") :])
    assert scores(folder, 500) == [50, 0]
    write(folder / "problem.yaml", "subtasks: []")
    assert (scores(folder, 500), plegma("judge", folder, adder(folder)).stderr) == ([80], "")


@pytest.mark.parametrize("names", [("random/", "by-hand/"), ("1/", "2/")])
def test_other_folders_get_no_note(names, tmp_path):
    folder = make(tmp_path / "p", cases(names[0], 1) | cases(names[1], 2))
    assert plegma("judge", folder, adder(folder)).stderr == ""


def test_missing_answers_get_one_note(folder):
    for answer in folder.rglob("*.ans"):
        answer.unlink()
    result = plegma("judge", folder, adder(folder, 500))
    assert re.fullmatch(r".*solution\.py gives the answers that are missing.*\n", result.stderr)
    assert "Total: 30/100" in result.stdout
