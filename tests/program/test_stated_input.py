"""A folder whose problem.yaml has `input` and `constraints`."""

import subprocess

import pytest
from folders import judged, make, refusal
from support import ROOT, is_greek, plegma, plegma_json, script, write

SETTINGS = """input: |
  N
  A[N]
constraints:
  - 1 <= N <= 50000
  - 0 <= A <= 10^9
"""
SUBTASKS = "subtasks:\n  - {points: 30, constraints: [N <= 9, A <= 99]}\n  - {points: 70}\n"
RIGHT = """#include <stdio.h>
int a[50000];
int main(void) {
  int n;
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 0; i < n; i++) sum += a[i];
  printf("%lld\\n", (long long)sum);
}
"""
NARROW = RIGHT.replace("long long sum", "int sum")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"sample.in": "3\n1 2 3\n", "sample.ans": "6\n", "problem.yaml": SETTINGS}
    return make(tmp_path / "p", files)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("tests/*")}


def test_it_validates_and_generates():
    assert plegma("validate", "p", stdin="2\n0 7\n").returncode == 0
    result = plegma("validate", "p", stdin="2\n0 -7\n")
    assert result.returncode == 1
    assert ":2:3: error: 0 <= A does not hold: A = -7" in result.stdout + result.stderr
    count, *values = plegma("generate", "p", "--size", 50000).stdout.split()
    assert (count, len(values)) == ("50000", 50000)
    assert "50,000" in refusal("generate", "p", "--size", 50001).replace("50000", "50,000")


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_the_line_ends_of_the_settings_do_not_matter(end, folder):
    usual = plegma("generate", "p").stdout
    make(folder, {"problem.yaml": SETTINGS.replace("\n", end)})
    assert plegma("generate", "p").stdout == usual != ""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("A[N]", "A[M]", "problem.yaml:3:5: "),
        ("0 <= A", "0 <= B", "problem.yaml:6:10: "),
        ("0 <= A", "2 <= A", "sample.in:2:1: "),
    ],
)
def test_a_mistake_is_refused_with_its_place(old, new, said, folder):
    write(folder / "problem.yaml", SETTINGS.replace(old, new))
    assert said in refusal("generate", "p")
    assert is_greek(refusal("generate", "p", "--lang", "el"))


@pytest.mark.parametrize(
    ("source", "code", "line"),
    [
        (NARROW, "overflow", 8),
        (RIGHT.replace("a[50000]", "a[49999]"), "out-of-bounds", 7),
    ],
)
def test_a_fault_at_full_size_needs_no_second_program(source, code, line, tmp_path):
    result = plegma_json("stress", "p", write(tmp_path / "a.c", source), diagnosis=True)
    first = result["findings"][0]
    assert (result["found"], first["code"], first["line"]) == (True, code, line)


def test_a_time_out_at_full_size_keeps_its_size(tmp_path):
    slow = script(tmp_path / "slow", 'read n; while [ "$n" -gt 40000 ]; do :; done; echo 6')
    found = plegma_json("stress", "p", slow, "--time-limit", 0.5, "--seconds", 100)
    assert (found["verdict"], found["input"].split()[0]) == ("TLE", "50000")


def test_a_crash_at_full_size_is_lowered(tmp_path):
    fragile = script(tmp_path / "fragile", 'read n; [ "$n" -le 150 ] && echo 6')
    found = plegma_json("stress", "p", fragile, "--seconds", 100)
    assert (found["verdict"], found["input"].split()[0]) == ("RE", "151")


def test_a_pass_says_what_was_tried_and_what_was_not_compared(tmp_path):
    result = plegma("stress", "p", write(tmp_path / "a.c", RIGHT))
    said = " ".join(result.stdout.split())
    assert result.returncode == 0
    assert "At full size (N = 50,000), it tried: random" in said
    assert "Answers were not compared there" in said


def test_an_overflow_shows_on_a_short_input_against_a_reference(tmp_path):
    write(tmp_path / "brute.py", "input()\nprint(sum(map(int, input().split())))")
    call = ("stress", "p", write(tmp_path / "a.c", NARROW), "--against", "brute.py")
    found = plegma_json(*call, "--seconds", 100)
    assert (found["verdict"], int(found["input"].split()[0]) < 10) == ("WA", True)


def test_constraints_on_the_command_line_add_to_the_guess(folder, tmp_path):
    (folder / "problem.yaml").unlink()
    fragile = script(tmp_path / "fragile", 'read n; [ "$n" -le 150 ] && echo 6')
    result = plegma("stress", "p", fragile, "--seconds", 0.5)
    assert (result.returncode, "--constraints" in result.stderr) == (0, True)
    assert plegma("stress", "p", fragile, "--constraints", "N ≤ 1.000").returncode == 1
    assert "'Q'" in refusal("stress", "p", fragile, "--constraints", "Q <= 9")


def test_a_statement_is_enough(tmp_path):
    text = "Input\n\n~N~ ~(1 \\le N \\le 900)~, then ~N~ integers ~b_i~ ~(1 \\le b_i \\le 99)~.\n\n"
    write(tmp_path / "a.txt", text + "input\n\n3\n20 50 70\n\noutput\n\n140\n")
    result = plegma("new", "q", "--from", "a.txt")
    assert "1 <= N <= 900" in result.stdout
    assert judged("q", write(tmp_path / "a.c", RIGHT))["tests"][0]["verdict"] == "AC"
    assert "guess" in plegma("generate", "q", "--size", 900).stderr
    write(tmp_path / "q/solution.c", RIGHT)
    assert "still a guess" in refusal("generate", "q", "--save-tests")
    assert "already exists" in refusal("new", "q", "--from", "a.txt")
    assert "no samples" in refusal("new", "r", "--from", write(tmp_path / "b.txt", text))
    assert not (tmp_path / "r").exists()


def test_saved_tests_score_by_subtask_and_replace_nothing_of_the_coachs(folder, tmp_path):
    make(folder, {"problem.yaml": SETTINGS + SUBTASKS, "solution.c": RIGHT})
    assert plegma("generate", "p", "--save-tests").returncode == 0
    first = files_in(folder)
    assert judged(folder, write(tmp_path / "a.c", NARROW))["score"] == 30
    assert plegma("generate", "p", "--save-tests").returncode == 0
    assert files_in(folder) == first

    make(folder, {"tests/1-01-least.in": "1\n77\n", "tests/1-01-least.ans": "77\n"})
    assert "--force" in refusal("generate", "p", "--save-tests", "--seed", 2)
    assert plegma("generate", "p", "--save-tests", "--seed", 2, "--force").returncode == 0
    later = files_in(folder)
    assert later["1-01-least.in"] == b"1\n77\n"
    assert set(later.values()) - set(first.values()) > {b"1\n77\n", b"77\n"}


def test_saved_tests_come_from_the_folders_own_generator(folder):
    sevens = "import sys\nn = int(sys.argv[2])\nprint(n)\nprint(*[7] * n)"
    make(folder, {"solution.c": RIGHT, "generator.py": sevens})
    assert plegma("generate", "p", "--save-tests").returncode == 0
    inputs = [path.read_text().split() for path in folder.glob("tests/*.in")]
    assert max(len(words) for words in inputs) == 50001
    assert all(words[1] == "7" for words in inputs if len(words) > 3)


def test_the_examples_tests_are_what_saving_them_gives(tmp_path):
    plegma("new", "best")
    assert plegma("generate", "best", "--save-tests", "--force").returncode == 0
    assert files_in(tmp_path / "best") == files_in(ROOT / "example")


def test_an_export_has_a_validator_that_builds_alone(tmp_path):
    plegma("export", "p", "--to", "kattis", "--out", "out")
    (source,) = (tmp_path / "out").glob("input_validators/**/*.cpp")
    subprocess.run(["g++", "-std=c++17", source, "-o", "validator"], check=True)
    statuses = [
        subprocess.run("./validator", input=text, capture_output=True).returncode
        for text in (b"2\n0 7\n", b"2\n0 -7\n", b"2\n0  7\n")
    ]
    assert statuses == [42, 43, 43]
