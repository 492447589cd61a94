"""`verify`, on a sound problem into which one fault at a time is put."""

import shutil

import pytest
from folders import SUM, cases, make, refusal
from support import is_greek, plegma, plegma_json, write

SOUND = (
    cases("tests/small/", 1, 2)
    | cases("tests/large/", 50, 500)
    | {
        "problem.yaml": "limits: {time_limit: 4}\nsubtasks:\n  - {points: 30, tests: tests/small}\n"
        "  - {points: 70, tests: tests}\n",
        "statement.md": "Add.",
        "solution.py": SUM,
        "validator.py": "import sys\na, b = map(int, sys.stdin.read().split())\n"
        "assert max(a, b) < (10 if sys.argv[1] == '1' else 1000), 'too large'\n",
    }
)
SMALL_ONLY = "a, b = map(int, input().split())\nprint(a % 100 + b)\n"
CHECKER = "import sys\noutput, answer = (open(name).read().split() for name in sys.argv[2:])\n"
LARGER = "a, b = map(int, input().split())\nif a > b:\n    print(a)\nelse:\n    print(b)\n"


@pytest.fixture
def folder(tmp_path):
    return make(tmp_path / "p", SOUND)


def said(folder, status):
    """By the code of each check that has this status."""
    checks = plegma_json("verify", folder)["checks"]
    return {
        each["code"]: "\n".join([each["message"], *each["details"]])
        for each in checks
        if each["status"] == status
    }


def test_a_sound_problem_passes_on_one_screen(folder):
    make(folder, {"submissions/mod.py": "# score: 30\n" + SMALL_ONLY})
    make(folder, {"submissions/run_time_error/stop.py": "1 / 0"})
    result = plegma("verify", folder)
    rows = [line.split()[:-1] for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr, len(rows) < 24) == (0, "", True)
    assert ["mod.py", "AC", "WA", "30"] in rows
    assert ["run_time_error/stop.py", "RE", "RE", "0"] in rows
    assert is_greek(plegma("verify", folder, "--lang", "el").stdout)


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"statement.md": "![](gone.png)"}, "statement", "gone.png is missing"),
        (cases("tests/large/", 5000), "inputs", "tests/large/5000.in: in subtask 2"),
        (cases("tests/small/", 10), "inputs", "tests/small/10.in: in subtask 1"),
        ({"validator.py": "print("}, "inputs", "does not compile"),
        ({"tests/large/50.ans": "7\n"}, "answers", "tests/large/50.ans"),
        ({"solution.py": "print("}, "answers", "does not compile"),
        ({"tests/large/x.in": "x 1\n"}, "answers", "tests/large/x.in: jury failure"),
        ({"checker.py": ""}, "checker", "accepts everything"),
        (cases("more/", 7), "folder", "more/7.in"),
        ({"submissions/accepted/a.py": SMALL_ONLY}, "programs", "a.py: it must not get WA"),
        ({"submissions/wrong_answer/a.py": SUM}, "programs", "passes every test"),
        ({"submissions/wrong_answer/a.py": "1 / 0"}, "programs", "must not get RE"),
        ({"submissions/time_limit_exceeded/a.py": SMALL_ONLY}, "programs", "must get TLE"),
        ({"submissions/partially_accepted/a.py": "print(0)"}, "programs", "only a part"),
        (
            {"submissions/a.py": "# Score: 70\n" + SMALL_ONLY},
            "programs",
            "scores 30, and declares 70",
        ),
        ({"submissions/a.c": "/* verdict: WA */\nint main( {"}, "programs", "does not compile"),
        (
            {
                "submissions/mine/a.py": SMALL_ONLY,
                "submissions/submissions.yaml": "'*/a.{py,c}': {score: [40, 60]}",
            },
            "programs",
            "declares 40..60",
        ),
    ],
)
def test_a_fault_fails_it_by_name(files, code, words, folder):
    assert words in said(make(folder, files), "failed")[code]


READS_BOTH = "import sys\na, b = map(int, sys.stdin.read().split())\n"
SEEDED = "import random, sys\nrandom.seed({})\nprint(random.randint(1, 999), 1)"


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"validator.py": ""}, "inputs", "accepts nonsense"),
        ({"validator.py": "a, b = map(int, input().split())"}, "inputs", "accepts more words"),
        ({"validator.py": READS_BOTH}, "inputs", "accepts a number of 30 digits"),
        ({"validator.py": READS_BOTH + "assert b < 9"}, "inputs", "own limits are not checked"),
        ({"generator.py": SEEDED.format(7)}, "generator", "ignore its seed"),
        ({"generator.py": SEEDED.format("")}, "generator", "one seed gave two inputs"),
        ({"generator.py": "import sys\nprint('x', sys.argv[1])"}, "generator", "refuses each"),
        ({"statement.md": r"$\binom{n}{2} \le \sqrt[3]{n}$"}, "statement", r"\binom, \sqrt[]"),
        ({"tests/large/60.in": "60 1\n"}, "answers", "no answer of their own"),
    ],
)
def test_what_is_not_proved_is_not_called_ok(files, code, words, folder):
    assert words in said(make(folder, files), "warning")[code]


def test_a_sound_validator_and_generator_are_proved(folder):
    make(folder, {"generator.py": SEEDED.format("sys.argv[1]")})
    assert {"inputs", "generator"} <= set(said(folder, "passed"))


def test_a_validator_on_testlib_gets_its_group(folder):
    validator = (
        READS_BOTH + "# registerValidation\ngroup = sys.argv[sys.argv.index('--group') + 1]\n"
    )
    make(folder, {"validator.py": validator + "assert b < 9 and a < (10 if group == '1' else 999)"})
    assert "inputs" in said(folder, "passed")
    assert "in subtask 1" in said(make(folder, cases("tests/small/", 10)), "failed")["inputs"]


def test_it_ends_with_a_generator_and_no_solution(folder):
    (folder / "solution.py").unlink()
    make(folder, {"generator.py": SEEDED.format("sys.argv[1]")})
    assert "not checked" in said(folder, "warning")["strength"]


def test_a_fault_among_the_submissions_stops_no_judging(folder):
    make(folder, {"submissions/submissions.yaml": "'*': {required: [WRONG]}"})
    assert "found 'WRONG'" in said(folder, "failed")["folder"]
    assert plegma("judge", folder, folder / "solution.py").returncode == 0


def test_its_exit_status(folder):
    assert plegma("verify", make(folder, {"problem.yaml": "["})).returncode == 1
    assert "expected a problem" in refusal("verify", folder / "nowhere")


def test_a_checker_that_reads_only_the_start_fails(tmp_path):
    files = {"1.in": "1\n", "1.ans": "1 2\n", "2.in": "2\n", "2.ans": "2 3\n"}
    folder = make(
        tmp_path / "p", files | {"checker.py": CHECKER + "sys.exit(output[:1] != answer[:1])"}
    )
    assert "accepts an output whose last word is changed" in said(folder, "failed")["checker"]
    make(folder, {"checker.py": CHECKER + "sys.exit(sorted(output) != sorted(answer))"})
    assert "checker" in said(folder, "passed")


def test_a_right_program_needs_room_under_the_limit(tmp_path):
    busy = "import time\nwhile time.process_time() < 0.3: pass\n" + SOUND["solution.py"]
    files = {"solution.py": busy, "problem.yaml": "limits: {time_limit: 0.55}"}
    assert "over half" in said(make(tmp_path / "p", cases("", 1) | files), "failed")["time"]


def test_a_reference_may_say_that_it_breaks_the_limits(folder):
    greedy = "a, b = map(int, input().split())\nx = b'x' * (min(a // 50, 1) << 29)\nprint(a + b)\n"
    make(folder, {"solution.py": "# score: 30\n" + greedy})
    make(folder, {"submissions/accepted/fast.py": SOUND["solution.py"]})
    assert said(folder, "failed") == {}


def test_duplicates_are_named(folder):
    make(folder, {"tests/large/7.in": "1  1\r\n", "tests/large/7.ans": "2\n"})
    assert "tests/large/7.in, tests/small/1.in" in said(folder, "warning")["duplicates"]


def test_a_students_program_there_is_not_run(folder, tmp_path):
    make(folder, {"submissions/anna/a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    assert "submissions/anna/a.py" in said(folder, "warning")["programs"]
    assert not (tmp_path / "ran").exists()


def test_with_no_validator_a_malformed_test_stands_out(tmp_path):
    files = {f"{n}.in": f"{n}\n{'17 ' * n}\n" for n in range(2, 12)}
    folder = make(tmp_path / "p", files | {name[:-2] + "ans": "0" for name in files})
    assert "malformed" not in said(folder, "warning")["inputs"]
    make(folder, {"5.in": "5\n17 17 17 17\n"})
    assert said(folder, "warning")["inputs"].splitlines()[1:] == [
        "5.in has other lines or counts than the rest, and may be malformed"
    ]


@pytest.mark.slow
def test_weak_tests_are_found_until_their_inputs_are_added(tmp_path):
    generator = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** v) { "
    generator += 'printf("%d %d\\n", atoi(v[1]) % 50 + 1, atoi(v[2])); }'
    validator = "#include <stdio.h>\nint a, b; int main() { "
    validator += 'return scanf("%d %d", &a, &b) < 2 || a < 1 || b < 1; }'
    files = {"solution.py": LARGER, "generator.c": generator, "validator.c": validator}
    folder = make(tmp_path / "p", files | {"1.in": "90 5\n", "1.ans": "90\n"})
    result = plegma("verify", folder)
    assert (result.returncode, f"\n{folder}/solution.py:" in result.stdout) == (1, True)
    for number in range(2, 8):
        report = plegma_json("verify", folder)
        if report["ok"]:
            break
        spot = report["weak_spots"][0]
        assert spot["answer"].split() == [max(spot["input"].split(), key=int)]
        assert number > 2 or max(map(int, spot["input"].split())) <= 3
        make(folder, {f"{number}.in": spot["input"], f"{number}.ans": spot["answer"]})
    assert (number > 2, report["ok"]) == (True, True)


def test_guessed_inputs_only_warn(tmp_path):
    folder = make(tmp_path / "p", {"solution.py": LARGER, "1.in": "90 5\n", "1.ans": "90\n"})
    report = plegma_json("verify", folder)
    assert (report["ok"], report["checks"][-1]["status"]) == (True, "warning")
    assert report["weak_spots"]


@pytest.mark.slow
def test_the_example_passes_and_needs_its_large_tests(tmp_path):
    folder = tmp_path / "best"
    plegma("new", folder)
    report = plegma_json("verify", folder)
    assert {each["status"] for each in report["checks"]} == {"passed"}
    assert [each["score"] for each in report["programs"]] == [100, 30, 0]
    shutil.rmtree(folder / "submissions")
    for test in folder.glob("tests/2-*"):
        test.unlink()
    settings = folder / "problem.yaml"
    write(settings, settings.read_text().partition("subtasks:")[0])
    spots = plegma_json("verify", folder)["weak_spots"]
    assert "32 bits" in spots[0]["change"]
    assert int(spots[0]["answer"]) >= 2**31 or min(map(int, spots[0]["input"].split())) < -(10**8)


@pytest.mark.slow
def test_a_built_in_problem_passes():
    assert list(said("bingo", "passed")) == [
        "statement", "inputs", "duplicates", "checker", "answers", "programs", "time", "strength"
    ]  # fmt: skip
