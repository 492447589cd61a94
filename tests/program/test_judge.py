"""What `judge` and `stress` report, for each language and way of reading."""

import os
import shlex
import shutil

import pytest
from support import PLEGMA, on_terminal, plegma, plegma_json, solution, write

# Each prints the answer to Skakac's third sample, 0, from the number that it reads.
SOURCES = {
    "g++": (
        ".cpp",
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n - 3; }",
    ),
    "gcc": (
        ".c",
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n - 3); }',
    ),
    "python3": (".py", "print(int(input().split()[0]) - 3)"),
    "fpc": (".pas", "var n: integer; begin read(n); writeln(n - 3) end."),
    "javac": (
        ".java",
        """package school; // public class Decoy {
        class Helper { static String brace = "}"; }
        public class Knight { public static void main(String[] a) {
            System.out.println(new java.util.Scanner(System.in).nextInt() - 3); } }""",
    ),
}
CARS_IN_ONE_STYLE = f"""#!/bin/sh
text=$(cat); [ "$(echo "$text" | sed 1d | grep -c ' ')" = 0 ] || exit 1
echo "$text" | {shlex.quote(PLEGMA)} solve cars
"""


@pytest.mark.parametrize("tool", SOURCES)
def test_each_language_in_a_path_with_spaces_and_greek(tool, tmp_path):
    if not shutil.which(tool) and not os.environ.get("CI"):
        pytest.skip(f"{tool} is not installed")
    suffix, text = SOURCES[tool]
    source = write(tmp_path / "οι λύσεις μου" / f"-λύση; $(1){suffix}", "\ufeff" + text)
    scratch = tmp_path / "προσωρινά αρχεία"
    scratch.mkdir()
    call = ["judge", "skakac", source, "--test", "sample-3"]
    assert plegma_json(*call, env={"TMPDIR": str(scratch)})["tests"][0]["verdict"] == "AC"
    assert list(source.parent.iterdir()) == [source]
    assert not list(scratch.iterdir())

    missing = plegma(*call, env={"PATH": str(scratch)})
    assert missing.returncode == 2
    assert f"{tool} is needed" in missing.stderr

    source.write_text("this is ( no program")
    broken = plegma_json("judge", "skakac", source)
    assert broken["score"] == 0
    assert "rror" in broken["compile_error"] or "Fatal" in broken["compile_error"]


def test_json_report_and_skipping():
    report = plegma_json("judge", "bingo", solution("bingo", "stale_flag"))
    assert (report["score"], report["max_score"]) == (12, 50)
    assert [(task["score"], task["max_score"]) for task in report["subtasks"]] == [
        (12, 12),
        (0, 22),
        (0, 16),
    ]
    tests = {test["name"]: test for test in report["tests"]}
    assert set(tests["winner-1"]) == {"name", "verdict", "time_ms", "memory_kb", "message"}
    assert "has no Bingo" in tests["winner-1"]["message"]
    assert [tests[name]["verdict"] for name in ("sample-3", "only-row-1", "winner-50")] == [
        "WA",
        "AC",
        "SKIPPED",
    ]


def test_text_report_ends_with_a_command_that_repeats_the_failure():
    result = plegma("judge", "cars", solution("cars", "nearest_only"), "--style", "compact")
    assert result.returncode == 1
    for part in (" ms ", " MB\n", "SKIPPED", "Total: 0/100", "First failure", "hits the car at"):
        assert part in result.stdout
    repeat, generate = (
        shlex.split(line)[1:] for line in result.stdout.splitlines() if "--test" in line
    )
    again = plegma(*repeat)
    assert again.returncode == 1
    assert again.stdout.split("First failure")[1] == result.stdout.split("First failure")[1]
    assert all(line in result.stdout for line in plegma(*generate).stdout.splitlines())


def test_colour_only_on_a_terminal_and_not_under_no_color():
    call = ["judge", "bingo", "/bin/true"]
    assert "\x1b[1;31m" in on_terminal(*call)
    assert "\x1b[1;31m" not in on_terminal(*call, env={"NO_COLOR": "1"})
    assert "\x1b" not in plegma(*call).stdout


def test_files_by_name(tmp_path):
    text = f"#!/bin/sh\necho debugging\nexec {shlex.quote(PLEGMA)} solve bingo b.in > b.out\n"
    program = write(tmp_path / "files", text, executable=True)
    assert plegma("judge", "bingo", program, "--io", "b").returncode == 0
    assert "did not write b.out" in plegma("judge", "bingo", "/bin/true", "--io", "b").stdout
    assert plegma("judge", "bingo", program, "--io", "../b").returncode == 2


@pytest.mark.parametrize("command", ["judge", "stress"])
def test_a_program_for_the_other_style_is_told_the_flag(command, tmp_path):
    program = write(tmp_path / "compact", CARS_IN_ONE_STYLE, executable=True)
    assert "--style compact" in plegma_json(command, "cars", program)["hint"]
    assert "add --style compact" in plegma(command, "cars", program).stdout
    assert plegma_json(command, "cars", "/bin/false")["hint"] is None


def test_unusable_programs_are_named(tmp_path):
    for program, cause in [
        (tmp_path / "none.cpp", "no such file"),
        (tmp_path, "is a folder"),
        (write(tmp_path / "notes.txt", "text"), "neither executable nor a source file"),
        (write(tmp_path / "plain", "echo 0", executable=True), "not a program"),
    ]:
        result = plegma("judge", "bingo", program)
        assert (result.returncode, result.stdout) == (2, "")
        assert cause in result.stderr


def test_stress_shows_and_saves_the_same_legal_counterexample_each_time(tmp_path):
    saved = tmp_path / "small.in"
    call = ["stress", "cars", solution("cars", "nearest_only"), "--seed", 42]
    result = plegma(*call, "--save", saved)
    assert result.returncode == 1
    for part in ("Input:", "The program's output:", "A right answer:", "WA: push", "Seed 42"):
        assert part in result.stdout
    assert plegma("validate", "cars", saved).returncode == 0
    assert plegma_json(*call)["input"] == saved.read_text()


def test_stress_never_overwrites_unasked(tmp_path):
    mine = write(tmp_path / "mine.in", "precious")
    call = ["stress", "bingo", "/bin/false", "--save", mine]
    assert plegma(*call).returncode == 2
    assert mine.read_text() == "precious"
    assert plegma(*call, "--force").returncode == 1
    assert mine.read_text().startswith("1\na\n1 2 3 4 5\n")


def test_stress_keeps_the_verdict_while_shrinking(tmp_path):
    # It crashes on a lot of several rows. One of a single row, which is smaller, gets a wrong answer
    # once the first crash has happened, and so only while shrinking.
    crashed = shlex.quote(str(tmp_path / "crashed"))
    text = f"""#!/bin/sh
    text=$(cat); set -- $text
    [ "$1" -gt 1 ] && {{ touch {crashed}; exit 1; }}
    [ -e {crashed} ] && echo junk || echo "$text" | {shlex.quote(PLEGMA)} solve cars"""
    program = write(tmp_path / "tall", text, executable=True)
    one_core = {min(os.sched_getaffinity(0))}
    found = plegma_json(
        "stress", "cars", program, preexec_fn=lambda: os.sched_setaffinity(0, one_core)
    )
    assert (found["verdict"], found["input"][:3]) == ("RE", "2 1")


def test_stress_passes_a_right_program(tmp_path):
    result = plegma(
        "stress", "bingo", solution("bingo", "textbook"), "--seconds", 0.5, "--save", tmp_path / "x"
    )
    assert result.returncode == 0
    assert "No failure found" in result.stdout
    assert not list(tmp_path.iterdir())
