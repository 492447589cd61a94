"""A problem of which a student has only the samples."""

import pytest
from folders import SUM, adder, cases, judged, make, refusal
from support import is_greek, plegma, plegma_json, script, write


@pytest.fixture
def folder(tmp_path):
    return make(tmp_path / "p", cases("sample", 1, 2))


def test_passing_the_samples_is_no_score(folder, tmp_path):
    result = plegma("judge", folder, adder(folder), "--html", tmp_path / "page.html")
    assert result.returncode == 0
    assert "--against brute" in result.stdout
    for shown in (result.stdout, (tmp_path / "page.html").read_text()):
        assert "Samples passed: 2 of 2." in shown
        assert "100/100" not in shown
    report = judged(folder, adder(folder))
    assert (report["score"], report["samples_only"]) == (None, True)
    assert "only the samples" in plegma("run", folder, adder(folder)).stdout


def test_a_failed_sample_is_counted(folder):
    result = plegma("judge", folder, adder(folder, 2))
    assert (result.returncode, "Samples passed: 1 of 2." in result.stdout) == (1, True)


@pytest.mark.parametrize("tests", [cases("", 1), cases("tests/", 3), cases("t", 3, 4, 5)])
def test_tests_of_the_problems_own_give_a_score(tests, folder):
    report = judged(make(folder, tests), adder(folder))
    assert (report["score"], report["samples_only"]) == (100, False)


def test_a_class_is_not_graded_on_samples(folder, tmp_path):
    write(tmp_path / "class/anna.py", SUM)
    assert "only samples" in refusal("grade", folder, tmp_path / "class", "--out", tmp_path / "out")


@pytest.mark.parametrize("place", ["my.in", "p/my.in"])
def test_an_own_input_is_run_and_not_judged(place, folder, tmp_path):
    own = write(tmp_path / place, "40 2\r\n")
    result = plegma("run", folder, adder(folder), own)
    assert (result.returncode, result.stderr) == (0, "")
    assert "    42\n" in result.stdout
    assert "may be right or wrong" in result.stdout
    assert result.stdout.endswith("Not checked: 1.\n")
    (test,) = plegma_json("run", folder, adder(folder), own)["tests"]
    assert (test["verdict"], test["output"], test["answer"]) == ("RAN", "42\n", None)
    assert is_greek(plegma("run", folder, adder(folder), own, "--lang", "el").stdout)
    assert len(judged(folder, adder(folder))["tests"]) == 2


def test_an_own_input_that_is_a_sample_has_its_answer(folder, tmp_path):
    own = write(tmp_path / "my.in", "2 1\n")
    (test,) = plegma_json("run", folder, adder(folder, 2), own)["tests"]
    assert (test["verdict"], test["answer"]) == ("WA", "3\n")


@pytest.mark.parametrize(
    ("name", "source", "verdict"),
    [
        ("a.py", "a, b = map(int, input().split())\n\n\nprint([1, 2, 3][a])\n", "RE"),
        (
            "a.c",
            '#include <stdio.h>\nint a, b, v[3], w[9];\nint main() { scanf("%d %d", &a, &b);\n'
            '  printf("%d", a + b + v[a]); }\n',
            "RAN",
        ),
    ],
)
def test_a_fault_on_an_own_input_is_found(name, source, verdict, folder, tmp_path):
    own, program = write(tmp_path / "my.in", "3 1\n"), write(tmp_path / name, source)
    report = plegma_json("run", folder, program, own, diagnosis=True)
    found = report["findings"][0]
    assert report["tests"][0]["verdict"] == verdict
    assert (found["code"], found["line"], found["test"]) == ("out-of-bounds", 4, str(own))


def test_a_students_programs_are_not_called_unused(folder):
    make(folder, {"mine.py": SUM, "old.cpp": "", "notes.txt": ""})
    script(folder / "bin/Debug/p", "")
    assert plegma("run", folder, folder / "mine.py").stderr.endswith(": notes.txt\n")


def test_a_program_named_solution_is_not_its_own_judge(folder, tmp_path):
    own, program = write(tmp_path / "my.in", "40 2\n"), write(folder / "solution.py", SUM)
    assert plegma_json("run", folder, program, own)["tests"][0]["verdict"] == "RAN"
    assert plegma_json("run", folder, adder(folder), own)["tests"][0]["verdict"] == "AC"
