"""`stress --against`, with inputs of the shape that the samples show."""

import pytest
from folders import make, refusal
from support import ROOT, plegma, plegma_json, script, write

SAMPLES = {
    "sample1.in": "5\n3 -4 2 2 -1\n",
    "sample1.ans": "4\n",
    "sample2.in": "3\n1 -2 7\n",
    "sample2.ans": "7\n",
}
READ = "n = int(input())\na = list(map(int, input().split()))\nassert len(a) == n\n"
BRUTE = READ + "print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))\n"
# It is wrong only where every number is negative.
MINE = """input()
best = 0
run = 0
for x in map(int, input().split()):
    run = max(run + x, x)
    best = max(best, run)
print(best)
"""
FORMAT = "input: |\n  N\n  A[N]\nconstraints:\n  - 1 <= N <= 20\n  - -7 <= A <= 7\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(make(tmp_path, {"brute.py": BRUTE, "mine.py": MINE}))
    return make(tmp_path / "p", SAMPLES)


def call(program="mine.py", seconds=100):
    return "stress", "p", program, "--against", "brute.py", "--seconds", seconds


def test_two_programs_and_the_samples_are_enough(folder):
    result = plegma(*call())
    assert result.returncode == 1
    assert "paste it into p/problem.yaml:\n" + FORMAT in result.stderr
    assert "may break a promise of the statement" in " ".join(result.stdout.split())
    found = plegma_json(*call())
    assert (found["input"], found["answer"], found["fully_shrunk"]) == ("1\n-1\n", "-1\n", True)
    assert found["shape"] == FORMAT
    assert {path.name for path in folder.iterdir()} == {*SAMPLES}


def test_the_guess_once_pasted_and_corrected_is_a_fact(folder):
    write(folder / "problem.yaml", FORMAT.replace("A <= 7", "A <= 9").replace("1 <= N", "3 <= N"))
    found = plegma_json(*call())
    assert (found["shape"], found["input"]) == (None, "3\n-1 -1 -1\n")


def test_a_generator_of_release_1_1_is_a_guess_until_it_is_edited(folder):
    written = (ROOT / "tests/program/release-1.1.0/generator.py").read_text()
    write(folder / "generator.py", written)
    assert plegma_json(*call())["shape"] == FORMAT
    edited = written.replace("number(-10, 10)", "number(-90, -50)")
    write(folder / "generator.py", edited)
    found = plegma_json(*call())
    assert found["shape"] is None
    assert -90 <= int(found["input"].split()[1]) <= -50
    assert (folder / "generator.py").read_text() == edited


def test_a_failure_on_a_wider_reading_says_so(tmp_path):
    make(tmp_path / "g", {"sample.in": "4 5\n1 2\n3 1\n2 3\n4 2\n3 4\n", "sample.ans": "1\n"})
    parts = """n, m = map(int, input().split())
part = list(range(n + 1))
for _ in range(m):
    u, v = (part[int(word)] for word in input().split())
    part = [u if each == v else each for each in part]
print(len(set(part)) - 1)
"""
    make(tmp_path, {"brute.py": parts, "mine.py": "print(1)"})
    result = plegma("stress", "g", *call()[2:])
    assert result.returncode == 1
    assert "not connected" in " ".join(result.stdout.split())


def test_run_judges_an_input_of_ones_own(tmp_path):
    write(tmp_path / "my.in", "2\n-3 -8\n")
    (test,) = plegma_json("run", "p", "mine.py", "my.in", "--against", "brute.py")["tests"]
    assert (test["verdict"], "'-3'" in test["message"]) == ("WA", True)


@pytest.mark.parametrize("failing", ["assert n > 2", "n > 2 or exit()", "while n < 3: pass"])
def test_an_input_on_which_the_reference_fails_is_left_out(failing, tmp_path):
    write(tmp_path / "brute.py", BRUTE.replace("print", failing + "\nprint"))
    write(
        tmp_path / "p/generator.py", "import sys\nn = int(sys.argv[2])\nprint(n)\nprint(*[-1] * n)"
    )
    result = plegma(*call(), "--save", "small.in")
    assert "left out, as the reference fails" in result.stderr
    assert "1\n    -1" in result.stderr
    assert (tmp_path / "small.in").read_text() == "3\n-1 -1 -1\n"


def test_a_reference_may_state_the_least_size(tmp_path):
    make(tmp_path / "q", {"sample.in": "12\n3 -4 2 2 -1 -9 1 -2 1 -5 1 1\n", "sample.ans": "4\n"})
    write(tmp_path / "brute.py", BRUTE.replace("print", "assert n > 11\nprint"))
    assert plegma_json("stress", "q", *call()[2:])["input"] == "12\n" + "-1 " * 11 + "-1\n"


def test_shrinking_keeps_a_tree_a_tree(tmp_path):
    make(tmp_path / "t", {"sample.in": "6\n1 2\n3 1\n3 4\n5 3\n6 5\n", "sample.ans": "3\n"})
    degree = "import sys\nv = sys.stdin.read().split()[1:]\nmost = max(map(v.count, v))\n"
    make(tmp_path, {"brute.py": degree + "print(most)", "mine.py": degree + "print(min(most, 3))"})
    found = plegma_json("stress", "t", *call()[2:])
    count, *ends = map(int, found["input"].split())
    assert (count, len(ends), set(ends), found["answer"]) == (5, 8, {1, 2, 3, 4, 5}, "4\n")


def test_agreement_says_how_little_it_proves(tmp_path):
    result = plegma(*call(write(tmp_path / "right.py", BRUTE), seconds=0.5))
    assert result.returncode == 0
    assert "prove nothing of speed or overflow" in " ".join(result.stdout.split())
    assert '--constraints "N <= ' in result.stderr


@pytest.mark.parametrize(("source", "cause"), [("print(4)", "sample2"), ("print(", "compile")])
def test_a_wrong_reference_is_named(source, cause, tmp_path):
    write(tmp_path / "brute.py", source)
    said = refusal(*call(), status=3)
    assert "brute.py cannot be the reference" in said
    assert cause in said


def test_a_reference_that_answers_nothing_new_is_no_success(tmp_path):
    script(tmp_path / "brute", "case $(tr -d ' \\n') in 53-422-1) echo 4;; 31-27) echo 7;; esac")
    said = refusal("stress", "p", "mine.py", "--against", "./brute", "--seconds", 100)
    assert "fails on every generated input" in said


def test_neither_program_is_replaced_or_compared_with_itself(tmp_path):
    assert "the program itself" in refusal(*call("brute.py"))
    assert "never replaced" in refusal(*call(), "--save", "brute.py", "--force")
    refusal(*call(), "--html", "brute.py", "--force")
    assert (tmp_path / "brute.py").read_text() == BRUTE


def test_an_untold_format_is_asked_for(folder):
    make(folder, {"sample1.in": '9\n1 2\n3 "4 5 6 7\n8\n', "sample2.in": "a b\n\n4\n" + "x " * 20})
    assert "cannot be told from the samples. State it in p/problem.yaml" in refusal(*call())


def test_the_search_for_an_edit_uses_the_guessed_inputs(tmp_path):
    write(tmp_path / "mine.py", BRUTE.replace("range(i + 1,", "range(i,"))
    (finding,) = plegma_json(*call(), diagnosis=True)["findings"]
    assert (finding["code"], finding["edit"]["line"]) == ("wrong-logic", 4)
    assert "generated inputs" in finding["message"]


def test_a_folder_with_a_solution_needs_no_generator(folder):
    make(folder, {"solution.py": BRUTE})
    assert plegma_json("stress", "p", "mine.py", "--seconds", 100)["input"] == "1\n-1\n"
    assert not (folder / "generator.py").exists()
