"""What a student leaves in a problem's folder, or writes beside the answer."""

import pytest
from folders import SUM, adder, cases, judged, make
from support import plegma, plegma_json, write


def names_of(report):
    return [test["name"] for test in report["tests"]]


@pytest.mark.parametrize("tests", [cases("sample", 1, 2), cases("", 1, 2), cases("tests/", 1, 2)])
@pytest.mark.parametrize(
    ("given", "printed"),
    [("input.txt", "output.txt"), ("in.txt", "out.txt"), ("p.in", "p.out"), ("my.in", "my.out")],
)
def test_a_run_by_hand_leaves_no_test(given, printed, tests, tmp_path):
    clean = make(tmp_path / "clean/p", tests)
    folder = make(tmp_path / "p", tests | {given: "5 5\n", printed: "25\n"})
    assert names_of(judged(folder, adder(folder))) == names_of(judged(clean, adder(clean)))
    assert printed in plegma("judge", folder, adder(folder)).stderr


def test_such_a_pair_alone_is_the_test(tmp_path):
    folder = make(tmp_path / "p", {"input.txt": "5 5\n", "output.txt": "10\n"})
    assert [test["verdict"] for test in judged(folder, adder(folder))["tests"]] == ["AC"]


@pytest.mark.parametrize("prefix", ["my", "test", "edge", "δικό μου "])
def test_an_added_test_is_run_and_gives_no_score(prefix, tmp_path):
    folder = make(tmp_path / "p", cases("sample", 1, 2) | cases(prefix, 7))
    report = plegma_json("run", folder, adder(folder, 7))
    assert sorted(test["verdict"] for test in report["tests"]) == ["AC", "AC", "WA"]
    assert judged(folder, adder(folder))["score"] is None
    assert "tests of your own passed: 3 of 3" in plegma("judge", folder, adder(folder)).stdout


def test_run_names_the_tests_that_it_leaves_out(tmp_path):
    folder = make(tmp_path / "p", cases("sample", 1) | cases("", 2, 3, 4) | cases("my", 5))
    assert names_of(plegma_json("run", folder, adder(folder))) == ["sample1", "my5"]
    assert "Left for `plegma judge`: 2, 3, 4" in plegma("run", folder, adder(folder)).stderr


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import sys\nsys.stderr = open('a.txt', 'w')\nprint({}, file=sys.stderr)\n"),
        ("a.py", "print({}, file=open('debug.txt', 'w'))\n"),
        ("a.py", "print({}, file=open('steps.txt', 'w'))\nprint(0)\n"),
        (
            "a.c",
            '#include <stdio.h>\nint a, b; int main() {{ freopen("out.txt", "w", stderr);\n'
            'scanf("%d %d", &a, &b); fprintf(stderr, "%d", a + b); puts("0"); }}',
        ),
    ],
)
def test_a_log_is_not_the_answer(name, source, tmp_path):
    program = write(tmp_path / name, source.format("sum(map(int, input().split()))"))
    assert judged(make(tmp_path / "p", cases("", 1, 2)), program)["score"] == 0


def test_a_log_does_not_hide_the_answer(tmp_path):
    source = "import sys\nsys.stderr, sys.stdout = open('a', 'w'), None\n"
    source += "sys.stdout = open('b.txt', 'w')\nprint(0, file=sys.stderr)\n" + SUM
    folder = make(tmp_path / "p", cases("", 1, 2))
    assert judged(folder, write(tmp_path / "a.py", source))["score"] == 100
