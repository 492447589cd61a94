"""Dialogues with an interactor, and problems of several passes."""

import csv
import json

import pytest
from dialogues import (
    BY_KATTIS,
    BY_TESTLIB,
    CONVENTIONS,
    LIMITS,
    LINEAR_C,
    PLAY,
    RELAY,
    RELAY_C,
    RIGHT_C,
    RIGHT_PY,
    SECRETS,
    WITH_POINTS,
    guessing,
)
from folders import judged, make, refusal
from support import need, plegma, plegma_json, script, with_landlock, write


@pytest.fixture
def problem(tmp_path):
    return make(tmp_path / "p", guessing())


def first_failure(report):
    return next(test for test in report["tests"] if test["verdict"] not in ("AC", "SKIPPED"))


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_each_convention_is_found_by_itself(convention, tmp_path):
    folder = make(tmp_path / "p", guessing(CONVENTIONS[convention]))
    assert judged(folder, write(tmp_path / "right.py", RIGHT_PY))["score"] == 100
    report = judged(folder, write(tmp_path / "linear.c", LINEAR_C))
    assert report["score"] == 25
    failure = first_failure(report)
    assert (failure["verdict"], failure["message"]) == ("WA", "ten misses")
    assert failure["dialogue"].startswith("→ 1\n← >\n→ 2\n")


ENDINGS = {
    "exit 0": "WA",
    "exit 3": "RE",
    "echo 1; exit 0": "WA",
    "echo 1; kill -SEGV $$": "RE",
    "echo what; while :; do :; done": "WA",
    "echo what; exit 3": "WA",
    "exec yes 1": "WA",
    "exec yes ''": "WA",
    "while :; do :; done": "TLE",
    "read reply": "TLE",
    "echo 500; read reply; exit 3": "RE",
    "echo 500; while :; do :; done": "TLE",
    "echo 500; read reply; read nothing; exit 0": "AC",
    "sleep 0.6; echo 500": "AC",
}


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize("body", ENDINGS)
def test_the_verdict_of_a_program_that_misbehaves(convention, body, tmp_path):
    folder = make(
        tmp_path / "p", {"1.in": "500", **LIMITS, "interactor.py": CONVENTIONS[convention]}
    )
    assert judged(folder, script(tmp_path / "mine", body))["tests"][0]["verdict"] == ENDINGS[body]


def test_a_flood_that_the_interactor_never_rejects_is_too_slow(tmp_path):
    patient = "import sys\nsys.exit(0 if any(line == 'done\\n' for line in sys.stdin) else 1)"
    folder = make(tmp_path / "p", {"1.in": "1", **LIMITS, "interactor.py": patient})
    assert judged(folder, script(tmp_path / "a", "exec yes"))["tests"][0]["verdict"] == "TLE"


def test_only_the_programs_own_time_counts(tmp_path):
    slow = BY_TESTLIB.replace("guess = int(listen())", "guess = int(listen()); time.sleep(1.5)")
    files = {"1.in": "500", "problem.yaml": "limits: {time_limit: 0.2}"}
    folder = make(tmp_path / "p", {**files, "interactor.py": "import time\n" + slow})
    assert judged(folder, write(tmp_path / "right.c", RIGHT_C))["score"] == 100


def test_neither_side_waits_to_write(tmp_path):
    interactor = """import sys
print("x" * 3_000_000, flush=True)
sys.exit(len(input()) != 3_000_000)"""
    folder = make(tmp_path / "p", {"1.in": "1", "interactor.py": interactor})
    mine = write(tmp_path / "a.py", 'print("y" * 3_000_000, flush=True)\ninput()')
    assert judged(folder, mine)["score"] == 100


def test_partial_points(tmp_path):
    folder = make(tmp_path / "p", guessing(WITH_POINTS))
    report = judged(folder, write(tmp_path / "right.py", RIGHT_PY))
    assert report["score"] == sum(25 * test["credit"] for test in report["tests"])
    assert {test["credit"] for test in report["tests"]} == {0.5, 1}


def test_points_count_against_the_solutions(tmp_path):
    scaled = WITH_POINTS.replace("1 if count < 10 else 0.5", "40 if count == 1 else 10")
    files = {"1.in": "500", "interactor.py": scaled, "solution.py": RIGHT_PY}
    mine = script(tmp_path / "a", "echo 1; read reply; echo 500")
    assert judged(make(tmp_path / "p", files), mine)["score"] == 25


ECHO = """import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], "w").write(sys.stdin.readline())
"""
SAME = "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())"


@pytest.mark.parametrize(
    "files",
    [
        {"1.ans": "7", "checker.py": SAME},
        {"1.ans": "7", "problem.yaml": "compare: tokens"},
        {"checker.py": SAME, "solution.py": "print(sum(map(int, input().split())))"},
    ],
)
def test_what_a_testlib_interactor_writes_is_checked(files, tmp_path):
    folder = make(tmp_path / "p", {"1.in": "3 4", "interactor.py": ECHO, **files})
    assert judged(folder, script(tmp_path / "a", "read a b; echo $((a+b))"))["score"] == 100
    assert judged(folder, script(tmp_path / "a", "read a b; echo $((a*b))"))["score"] == 0


def test_that_file_is_not_passed_over(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "3 4", "1.ans": "7", "interactor.py": ECHO})
    assert "Add the checker" in refusal(
        "judge", folder, script(tmp_path / "a", "echo 12"), status=3
    )


def test_dmojs_interactor_gets_the_answer_second(tmp_path):
    same = "import sys\nsys.exit(input() != open(sys.argv[2]).read().strip())"
    folder = make(tmp_path / "p", {"1.in": "1", "1.ans": "seven", "interactor.py": same})
    assert judged(folder, script(tmp_path / "a", "echo seven"))["score"] == 100
    assert judged(folder, script(tmp_path / "a", "echo eight"))["score"] == 0


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"interactor.py": "pass"}, "accepts a program that says nonsense"),
        ({"solution.c": LINEAR_C, "0.in": "99"}, "does not accept solution.c"),
        (
            {
                "interactor.py": BY_TESTLIB.replace(", flush=True", "").replace(
                    "input,", "sys.stdin.readline,"
                )
            },
            "never flushes",
        ),
        ({"0.in": "no number"}, "0.in: the program ended with exit status 1: ValueError"),
    ],
)
def test_an_interactor_that_cannot_be_trusted_judges_nobody(files, cause, tmp_path):
    files = {**guessing(), **files}
    if "solution.c" in files:
        files = {name: text for name, text in files.items() if name not in SECRETS}
    mine = write(tmp_path / "right.py", RIGHT_PY)
    assert cause in refusal("judge", make(tmp_path / "p", files), mine, status=3)


def test_an_input_that_the_interactor_cannot_use_gives_no_verdict(problem, tmp_path):
    mine, given = write(tmp_path / "a.py", RIGHT_PY), write(tmp_path / "my.in", "what\n")
    (test,) = plegma_json("run", problem, mine, given)["tests"]
    assert test["verdict"] == "RAN"
    assert "may not suit this input" in test["message"]


UNFLUSHED = {
    "a.c": (RIGHT_C.replace(" fflush(stdout);", ""), 5),
    "a.cpp": (
        """#include <iostream>
int main() {
  std::ios::sync_with_stdio(false); std::cin.tie(nullptr);
  for (int low = 1, high = 1000;;) {
    int middle = (low + high) / 2; char reply;
    std::cout << middle << "\\n";
    std::cin >> reply;
    if (reply == '=') return 0;
    if (reply == '<') high = middle - 1; else low = middle + 1;
  }
}
""",
        6,
    ),
    "a.py": ("import sys\n" + RIGHT_PY.replace("input()", "sys.stdin.readline().strip()"), 5),
    "A.java": (
        """import java.util.*;
public class A {
  public static void main(String[] words) {
    java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    out.println(500);
    new Scanner(System.in).next();
    out.close();
  }
}
""",
        5,
    ),
    "a.pas": ("var reply: string;\nbegin\n  writeln(500);\n  readln(reply)\nend.\n", 3),
}


@pytest.mark.parametrize("name", UNFLUSHED)
def test_a_missing_flush_is_named_with_its_line(name, problem, tmp_path):
    need({"A.java": "javac", "a.pas": "fpc"}.get(name, "gcc"))
    source, line = UNFLUSHED[name]
    mine = write(tmp_path / name, source)
    environment = {"PYTHONUNBUFFERED": "1"}  # which a judge would not have
    report = plegma_json("judge", problem, mine, "--test", "500", diagnosis=True, env=environment)
    assert "each waiting for the other" in report["tests"][0]["message"]
    assert [(each["code"], each["line"]) for each in report["findings"]] == [
        ("missing-flush", line)
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ('" %c"', '" %c\\n"', "bad-read", 6, "end of a `scanf` format"),
        ('"%d\\n"', '"%d"', "output-form", 5, "no line end"),
        ("char reply;", "char reply = getchar();", "bad-read", 4, "waits here"),
    ],
)
def test_another_cause_of_waiting_is_not_called_a_flush(old, new, code, line, words, problem):
    mine = write(problem.parent / "a.c", RIGHT_C.replace(old, new))
    first = plegma_json("judge", problem, mine, diagnosis=True)["findings"][0]
    assert (first["code"], first["line"]) == (code, line)
    assert words in first["message"]


def test_the_checked_build_and_the_slow_line_work_in_a_dialogue(problem, tmp_path):
    wild = RIGHT_C.replace("char reply;", "char reply; static int seen[500]; seen[middle] = 1;")
    first = plegma_json("judge", problem, write(tmp_path / "a.c", wild), diagnosis=True)[
        "findings"
    ][0]
    assert (first["code"], first["line"]) == ("out-of-bounds", 4)
    spins = RIGHT_PY.replace(
        '    if reply == "="', '    while reply == "<":\n        low += 0\n    if reply == "="'
    )
    first = plegma_json("judge", problem, write(tmp_path / "a.py", spins), diagnosis=True)[
        "findings"
    ][0]
    assert (first["code"], first["line"]) == ("endless-loop", 6)


def test_a_crash_after_the_verdict_is_no_finding(problem, tmp_path):
    mine = write(tmp_path / "a.py", "while True:\n    print(2)\n    input()\n")
    report = plegma_json("judge", problem, mine, diagnosis=True)
    assert report["findings"] == []
    assert [(lead["code"], lead["line"]) for lead in report["leads"]] == [("wrong-print", 2)]


def test_a_trace_has_the_jurys_words_and_ends_with_the_dialogue(problem, tmp_path):
    steps = plegma_json("trace", problem, write(tmp_path / "a.c", LINEAR_C), problem / "500.in")[
        "steps"
    ]
    assert [step["output"].strip() for step in steps if step["output"]] == [
        str(n) for n in range(1, 11)
    ]
    assert {step["input"].strip() for step in steps} == {"", ">"}


def test_a_failure_shows_who_said_what(problem, tmp_path):
    page = tmp_path / "page.html"
    mine = write(tmp_path / "a.c", LINEAR_C)
    shown = plegma("run", problem, mine, problem / "500.in", "--html", page).stdout
    assert "    → 9\n    ← >\n  > → 10\n" in shown
    assert "→ 10" in page.read_text()
    assert "Διάλογος" in plegma("judge", problem, mine, "--lang", "el").stdout


def test_stress_needs_only_a_generator(tmp_path):
    generator = "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(1, 1000))"
    files = {"1.in": "500", "interactor.py": BY_KATTIS, "generator.py": generator}
    mine = write(
        tmp_path / "a.c",
        RIGHT_C.replace("high = 1000", "high = 999").replace("low = 1", "low = 300"),
    )
    report = plegma_json("stress", make(tmp_path / "p", {**files, "1.in": "649"}), mine)
    assert report["found"]
    assert int(report["input"]) < 300
    assert report["dialogue"].startswith("→ 649\n")


def test_verify_holds_each_program_to_its_folder(tmp_path):
    files = {"solution.c": RIGHT_C, "submissions/wrong_answer/linear.c": LINEAR_C}
    result = plegma("verify", make(tmp_path / "p", {**guessing(), **files}))
    assert result.returncode == 0, result.stdout
    assert "solution.c agrees with 4 of 4" in result.stdout
    assert "2 of 2 get what they must" in result.stdout


def test_an_input_has_no_answer_to_print(problem):
    assert "takes part in each run" in refusal("solve", problem, problem / "1.in")


SPY = """import glob, sys
for pattern in [{!r}, "/proc/*/cwd/input*", "/tmp/**/input*"]:
    for path in glob.glob(pattern, recursive=True):
        print(open(path).read().strip(), flush=True)
        sys.exit()
"""


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_class_is_graded_and_the_secret_is_out_of_reach(convention, tmp_path):
    files = {"1.in": "777", **LIMITS, "interactor.py": CONVENTIONS[convention]}
    folder = make(tmp_path / "p", files)
    work = {"anna.py": RIGHT_PY, "babis.c": LINEAR_C, "spy.py": SPY.format(str(folder / "1.in"))}
    assert judged(folder, write(tmp_path / "spy.py", work["spy.py"]))["score"] == 100
    out = tmp_path / "results"
    for _ in range(2):  # the second time, from the stored results
        result = plegma("grade", folder, make(tmp_path / "class", work), "--out", out)
        assert result.returncode == 0, result.stderr
        rows = list(csv.reader((out / "scores.csv").read_text("utf-8-sig").splitlines()))
        assert [row[:2] for row in rows[1:]] == [["anna", "100"], ["babis", "0"], ["spy", "0"]]
        assert "→ 10" in next(out.rglob("babis*.html")).read_text()


def test_two_passes(tmp_path):
    folder = make(tmp_path / "p", RELAY)
    assert judged(folder, write(tmp_path / "right.c", RELAY_C))["score"] == 100
    report = judged(folder, write(tmp_path / "wrong.c", RELAY_C.replace("bit = 7", "bit = 2")))
    assert report["score"] == 50
    assert first_failure(report)["dialogue"] == "← send 12\n→ 100\n---\n← take 100\n→ 4\n"


@with_landlock
@pytest.mark.parametrize("place", ["kept", "../kept", "{}/kept"])
def test_nothing_else_is_carried_to_the_next_pass(place, tmp_path):
    keeper = f"""what, number = input().split()
if what == "send":
    open({place.format(tmp_path)!r}, "w").write(number)
print(0 if what == "send" else open({place.format(tmp_path)!r}).read())
"""
    assert judged(make(tmp_path / "p", RELAY), write(tmp_path / "a.py", keeper))["score"] == 0


def test_a_validator_may_not_ask_for_more_passes_than_are_stated(tmp_path):
    endless = RELAY["checker.py"].replace('f"take {said[0]}', 'f"send {len(said)}')
    folder = make(tmp_path / "p", {**RELAY, "checker.py": endless})
    assert "more than 2 passes" in refusal(
        "judge", folder, script(tmp_path / "a", "echo 1"), status=3
    )


def kattis_package(settings, validator, groups):
    files = {
        "problem.yaml": settings + "\nlimits: {time_limit: 1}",
        "output_validators/v.py": validator,
    }
    for group, (text, secrets) in groups.items():
        name = "test_group.yaml" if "2025" in settings else "testdata.yaml"
        files[f"data/secret/{group}/{name}"] = text
        for secret in secrets:
            files |= {
                f"data/secret/{group}/{secret}.in": str(secret),
                f"data/secret/{group}/{secret}.ans": "",
            }
    return files


def scoring(name, expression):
    """500 takes one try, 250 two, and 125 three."""
    return (
        PLAY
        + f"""count = on_streams(int(open(sys.argv[1]).read()))
if count:
    open(sys.argv[3] + "{name}", "w").write(str({expression}))
sys.exit(42 if count else 43)
"""
    )


NEW = "problem_format_version: 2025-09\ntype: [scoring, interactive]"
OLD = "type: scoring\nvalidation: custom interactive score"


@pytest.mark.parametrize(
    ("settings", "validator", "groups", "scores"),
    [
        (
            NEW,
            scoring("score_multiplier.txt", "1 / count"),
            {
                "a": ("max_score: 40\nscore_aggregation: min", [500, 250]),
                "b": ("max_score: 60\nscore_aggregation: sum", [500, 125]),
            },
            [20, 40],
        ),
        (
            NEW,
            scoring("score.txt", "30 / count"),
            {
                "a": ("max_score: 30\nscore_aggregation: min", [250]),
                "b": ("max_score: 60\nscore_aggregation: sum", [500, 125]),
            },
            [15, 40],
        ),
        # A group that is accepted for less does not stop the next, and its tests' scores add up.
        (
            OLD,
            scoring("score.txt", "30 / count"),
            {"a": ("range: 0 30\ngrader_flags: min", [250]), "b": ("range: 0 60", [500, 125])},
            [15, 40],
        ),
    ],
)
def test_a_kattis_validators_scores(settings, validator, groups, scores, tmp_path):
    folder = make(tmp_path / "p", kattis_package(settings, validator, groups))
    report = judged(folder, write(tmp_path / "a.py", RIGHT_PY))
    assert [round(subtask["score"], 6) for subtask in report["subtasks"]] == scores


def test_a_validator_with_no_dialogue_gives_scores_too(tmp_path):
    validator = """import sys
said = sys.stdin.read().strip()
if said in ("0.25", "1"):
    open(sys.argv[3] + "score_multiplier.txt", "w").write(said)
sys.exit(42 if said in ("0.25", "1") else 43)"""
    files = kattis_package(
        NEW.replace(", interactive", ""),
        validator,
        {"a": ("max_score: 80\nscore_aggregation: min", [1])},
    )
    assert judged(make(tmp_path / "p", files), script(tmp_path / "a", "echo 0.25"))["score"] == 20


STATEMENT = """Guess the number

This is an interactive problem. Print ? X to learn whether the secret is below X.

Example

input

<

>=

output
? 5

? 3

! 4
"""
SAMPLE = ">? 5\n<<\n>? 3\n<>=\n>! 4\n"


def test_a_statement_gives_a_folder_that_replays_its_sample(tmp_path):
    folder = tmp_path / "p"
    result = plegma("new", folder, "--from", write(tmp_path / "s.txt", STATEMENT))
    assert "complete interactor.py" in result.stderr
    for sign in "<>":
        assert [
            line
            for line in (folder / "sample1.interaction").read_text().splitlines()
            if line[0] == sign
        ] == [line for line in SAMPLE.splitlines() if line[0] == sign]

    def verdict(body):
        report = plegma_json("run", folder, script(tmp_path / "a", body))
        assert "asks the same questions" in json.dumps(report["assumptions"])
        return report["tests"][0]["verdict"]

    same = "echo '? 5'; read a; echo '? 3'; read b; [ \"$a $b\" = '< >=' ] && echo '! 4'"
    assert verdict(same) == "AC"
    assert verdict("echo '? 6'; exit 1") == "RAN"
    assert verdict("echo '? 5'") == "WA"
    assert verdict("echo '? 5'; exit 1") == "RE"

    # The interactor works as it was written, once it is no longer marked.
    interactor = folder / "interactor.py"
    write(interactor, interactor.read_text().partition("\n")[2])
    assert "1.in" in refusal("run", folder, tmp_path / "a")
    write(folder / "1.in", "4\n")
    report = plegma_json("run", folder, script(tmp_path / "a", same))
    assert ([test["verdict"] for test in report["tests"]], report["assumptions"]) == (["AC"], [])


def test_a_sample_dialogue_is_checked_and_shown(problem):
    write(problem / "statement.md", "Guess.")
    write(problem / "sample1.interaction", ">500\n<=\n")
    assert ">500\n    <=" in plegma("statement", problem).stdout
    write(problem / "sample1.interaction", ">500\n=\n")
    assert "sample1.interaction:2: expected `<`" in refusal("statement", problem)
