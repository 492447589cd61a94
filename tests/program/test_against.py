"""`stress --against`, with inputs of the shape that the samples show."""

import subprocess
import sys

import pytest
from folders import make, refusal
from support import is_greek, plegma, plegma_json, script, write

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


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(make(tmp_path, {"brute.py": BRUTE, "mine.py": MINE}))
    return make(tmp_path / "p", SAMPLES)


def call(program="mine.py", seconds=100):
    return "stress", "p", program, "--against", "brute.py", "--seconds", seconds


def test_two_programs_and_the_samples_are_enough(folder):
    result = plegma(*call())
    assert result.returncode == 1
    assert "Assumed shape: N (1..20) / N numbers (-7..7)\n" in result.stderr
    said = " ".join(result.stdout.split())
    assert "may break a promise of the statement. If it does, edit p/generator.py." in said
    found = plegma_json(*call(), "--lang", "el")
    assert (found["input"], found["answer"], found["fully_shrunk"]) == ("1\n-1\n", "-1\n", True)
    assert is_greek(found["shape"])
    assert {path.name for path in folder.iterdir()} == {*SAMPLES, "generator.py"}


def test_the_generator_is_used_once_edited_and_is_never_replaced(folder):
    plegma(*call())
    generator = folder / "generator.py"
    write(generator, generator.read_text().replace("number(-7, 7)", "number(-90, -50)"))
    edited = generator.read_text()
    found = plegma_json(*call())
    assert found["shape"] is None
    assert -90 <= int(found["input"].split()[1]) <= -50
    assert generator.read_text() == edited


def test_an_unedited_generator_follows_the_samples(folder):
    plegma(*call())
    make(folder, {"sample3.in": "2\n900 -5\n", "sample3.ans": "900\n"})
    assert "-900..900" in plegma_json(*call())["shape"]
    assert "number(-900, 900)" in (folder / "generator.py").read_text()


@pytest.mark.parametrize("failing", ["assert n > 2", "n > 2 or exit()", "while n < 3: pass"])
def test_an_input_on_which_the_reference_fails_is_left_out(failing, tmp_path):
    write(tmp_path / "brute.py", BRUTE.replace("print", failing + "\nprint"))
    write(
        tmp_path / "p/generator.py", "import sys\nn = int(sys.argv[2])\nprint(n)\nprint(*[-1] * n)"
    )
    result = plegma(*call(), "--save", "small.in")
    assert "left out, as the reference fails" in result.stderr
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


def test_an_untold_shape_gives_a_generator_to_start_from(tmp_path):
    sample = '9\n1 2\n3 "4 5 6 7\n8\n1 2 3\n'
    make(tmp_path / "p", {"sample1.in": sample, "sample2.in": "a b\n\n4\n" + "x " * 20 + "\n"})
    for _ in range(2):  # until it is edited, it is no generator
        said = refusal(*call())
        assert "cannot be told from the samples" in said
        assert "edit p/generator.py" in said
    assert (
        subprocess.check_output([sys.executable, "p/generator.py", "1", "1"], text=True) == sample
    )


@pytest.mark.parametrize(
    "sample",
    [
        "5\n3 1 5 2 4\n",
        "7\n2 9 9 14 30 31 55\n",
        '3 4\nS..\\\n."..\n\\"\\T\n',
        "3\n1.50 0.25 12.75\n",
        "4\n7\n13 8\n8 11 10\n2 7 14 4\n",
        "6\n1 1 2 4 2\n",
        "4 5\n1 2 30\n3 1 12\n2 3 7\n4 2 19\n3 4 7\n",
        "5\nadd 12\nadd 30\nsum\nadd 7\nsum\n",
        "2\n3\n11 25 11\n4\n9 14 30 9\n",
    ],
)
def test_the_written_generator_keeps_the_shape(sample, tmp_path):
    """Its outputs, as further samples, must leave the lines and counts as they were."""
    make(tmp_path / "s", {"sample.in": sample, "sample.ans": "0\n"})
    script(tmp_path / "zero", "echo 0")
    compare = ("stress", "s", script(tmp_path / "one", "echo 1"), "--against", "./zero")
    shape = plegma_json(*compare)["shape"]
    for seed in range(1, 6):
        made = subprocess.check_output([sys.executable, "s/generator.py", str(seed), str(2 * seed)])
        make(tmp_path / "s", {f"sample{seed}.in": made, f"sample{seed}.ans": "0\n"})
    assert plegma_json(*compare)["shape"] == shape


def test_the_search_for_an_edit_uses_the_guessed_inputs(tmp_path):
    write(tmp_path / "mine.py", BRUTE.replace("range(i + 1,", "range(i,"))
    (finding,) = plegma_json(*call(), diagnosis=True)["findings"]
    assert (finding["code"], finding["edit"]["line"]) == ("wrong-logic", 4)
    assert "generated inputs" in finding["message"]


def test_a_folder_with_a_solution_needs_no_generator(folder):
    make(folder, {"solution.py": BRUTE})
    assert plegma_json("stress", "p", "mine.py", "--seconds", 100)["input"] == "1\n-1\n"
    assert not (folder / "generator.py").exists()
