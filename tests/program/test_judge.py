"""What `judge` and `stress` report, for each language and way of reading."""

import shlex

import pytest
from support import PLEGMA, need, on_terminal, plegma, plegma_json, solution, write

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
        class JuryProgram { static String brace = "}"; }
        public class Knight { public static void main(String[] a) {
            System.out.println(new java.util.Scanner(System.in).nextInt() - 3); } }""",
    ),
}


@pytest.mark.parametrize("tool", SOURCES)
def test_each_language_in_a_path_with_spaces_and_greek(tool, tmp_path):
    need(tool)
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
    assert report["findings"] == []
    assert "has no Bingo" in tests["winner-1"]["message"]
    assert [tests[name]["verdict"] for name in ("sample-3", "only-row-1", "winner-50")] == [
        "WA",
        "AC",
        "SKIPPED",
    ]


def test_text_report_ends_with_a_command_that_keeps_the_options():
    call = ["cars", solution("cars", "nearest_only"), "--style", "compact"]
    result = plegma("judge", *call)
    assert result.returncode == 1
    for part in (" ms ", " MB\n", "Skipped: ", "Total: 0/100", "First failure: full-6x7", "!↑!"):
        assert part in result.stdout
    assert shlex.split(result.stdout.splitlines()[-1]) == ["plegma", "stress", *map(str, call)]
    alone = plegma("judge", *call, "--test", "full-6x7")
    assert alone.returncode == 1
    generate = shlex.split(alone.stdout.splitlines()[-1])[1:]
    assert all(line in alone.stdout for line in plegma(*generate).stdout.splitlines())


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
