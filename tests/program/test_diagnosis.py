"""What a student sees of a diagnosis."""

import re
import shutil

import pytest
import seeded
from support import (
    PLEGMA,
    is_greek,
    plegma,
    plegma_json,
    sample,
    script,
    solution,
    write,
)


def edited(tmp_path, program, old, new):
    source = (seeded.FOLDER / program).read_text()
    assert old in source
    return write(tmp_path / program, source.replace(old, new))


def findings(*call, **options):
    return plegma_json(*call, diagnosis=True, **options)["findings"]


def only_tools(tmp_path, *names):
    folder = tmp_path / "tools"
    folder.mkdir()
    for name in names:
        (folder / name).symlink_to(shutil.which(name))
    return {"PATH": str(folder)}


def test_a_fault_behind_a_full_score_changes_neither_score_nor_status(tmp_path):
    # The extra round reads past the end, and does nothing with what it finds.
    program = edited(
        tmp_path,
        "bingo.c",
        "m; i++)\n    if (balls[i] == number",
        "m + 1; i++)\n    if (balls[i] == number && i < m",
    )
    plain = plegma("judge", "bingo", program)
    result = plegma("judge", "bingo", program, diagnosis=True)
    assert (plain.returncode, result.returncode) == (0, 0)
    assert "Total: 50/50" in plain.stdout
    assert result.stdout.startswith(plain.stdout)
    assert re.search(r"bingo\.c:12:\d+: .*\nSeen on sample-1\.", result.stdout)
    assert re.search(r"^    11 \|.*\n  > 12 \|.*\n    13 \|", result.stdout, re.M)
    assert "Index 6, but `balls` has places 0 to 5." in result.stdout


@pytest.mark.parametrize("language", ["en", "el"])
@pytest.mark.parametrize(
    ("problem", "wrong"),
    [("bingo", "free_centre"), ("cars", "by_direction"), ("skakac", "may_wait")],
)
@pytest.mark.slow
def test_a_failing_judge_fits_a_screen_and_ends_with_one_command(problem, wrong, language):
    call = ["judge", problem, solution(problem, wrong), "--lang", language]
    lines = plegma(*call, diagnosis=language == "el").stdout.splitlines()
    assert len(lines) <= 40
    assert [line for line in lines if line.startswith("    plegma ")] == lines[-1:]
    assert f" --lang {language}" in lines[-1]
    assert is_greek(lines[-2]) == (language == "el")
    assert ("συχνό λάθος" in " ".join(lines)) == (language == "el")
    assert re.search(r"\d,\d MB" if language == "el" else r"\d\.\d MB", lines[0])


def test_all_runs_and_lists_every_test():
    tests = plegma_json("judge", "bingo", "/bin/true", "--all")["tests"]
    assert {test["verdict"] for test in tests} == {"WA"}
    listed = plegma("judge", "bingo", "/bin/true", "--all").stdout
    assert len(re.findall(r" WA +\d+ ms", listed)) == len(tests)


def test_a_picture_shows_only_the_squares_around_the_mistake(tmp_path):
    program = script(tmp_path / "drops", '"$PLEGMA" solve skakac | sed "s/^24 27$/24 28/"')
    shown = plegma("judge", "skakac", program).stdout
    rows = re.findall(r"^(\d\d) [.#KX!]+$", shown, re.M)
    assert "24" in rows
    assert len(rows) == 7


@pytest.mark.slow
def test_a_known_bug_needs_no_compiler_and_a_likeness_is_not_enough(tmp_path):
    env = {"PATH": "/nowhere"}
    python = ["--python", "/usr/bin/python3"]
    line = "    lines.append([card[i][4 - i] for i in range(5)])\n"
    program = edited(tmp_path, "bingo.py", line, "")
    (wrong,) = findings("run", "bingo", program, *python, env=env)
    assert (wrong["code"], wrong["line"], wrong["test"]) == ("known-slip", None, "sample-1")
    assert "diagonal" in wrong["message"]
    worse = edited(tmp_path, "bingo.py", line, "    del lines[9]\n")
    assert "known-slip" not in str(findings("run", "bingo", worse, *python, env=env))


@pytest.mark.slow
def test_a_known_bug_shows_through_a_crash_on_another_test(tmp_path):
    program = edited(tmp_path, "cars.py", "push(r, c)\n", "push(r, c)\n            break\n")
    program.write_text(program.read_text().replace("10**7", "1000"))
    assert findings("judge", "cars", program)[0]["code"] == "known-slip"


@pytest.mark.slow
def test_a_fix_must_hold_on_every_test_tried(tmp_path):
    program = edited(tmp_path, "bingo.py", "if count == 5", "if count >= 4")
    program.write_text("print('Hello')\n" + program.read_text())
    (found,) = findings("run", "bingo", program)
    assert (found["code"], found["line"]) == ("warning", 1)
    assert "right" not in found["message"]


def test_a_missing_tool_is_named_and_the_rest_goes_on(tmp_path):
    program = edited(tmp_path, "bingo.c", "hits[12]", "hits[11]")
    env = only_tools(tmp_path, "gcc", "as", "ld", "env")
    result = plegma("run", "bingo", program, diagnosis=True, env=env)
    assert "sudo apt install valgrind" in result.stderr
    assert "Index 11, but `hits` has places 0 to 10." in result.stdout


@pytest.mark.slow
def test_a_slow_method_gets_its_growth_and_its_loop(tmp_path):
    slow = "for (volatile int i = 0; i < T; i++)\n    for (volatile int j = 0; j < i; j++) {}\n  "
    program = edited(tmp_path, "skakac.c", "now[x + 1] =", slow + "now[x + 1] =")
    call = ["judge", "skakac", program, "--test", "open-n30-t1000000", "--time-limit", 0.2]
    (finding,) = findings(*call)
    assert (finding["code"], finding["line"]) == ("too-slow", 37)
    assert "The time grows at least like T" in finding["message"]
    assert "new idea" in finding["message"]


def test_an_array_is_named_whether_it_is_used_untouched_or_refused(tmp_path):
    call = ["judge", "skakac", tmp_path / "skakac.c", "--test", "sample-1"]
    for old, new, code, text in [
        ("BLOCK 1000", "BLOCK 1000000", "too-much-memory", "`open_at` takes 114 MB"),
        ("period[30]", "period[1000000]", "not-portable", "`period` has 114 MB"),
        ("BLOCK 1000", "BLOCK 40000000", "too-much-memory", "`open_at` takes 4.5 GB"),
    ]:
        edited(tmp_path, "skakac.c", old, new)
        (finding,) = findings(*call)
        assert finding["code"] == code
        assert text in finding["message"]


def test_a_stray_index_does_not_hide_the_array_that_fills_the_memory(tmp_path):
    program = edited(tmp_path, "skakac.c", "BLOCK 1000", "BLOCK 1000000")
    program.write_text(program.read_text().replace("now[r - 2]", "now[r - 3]"))
    found = findings("run", "skakac", program)
    assert [each["code"] for each in found] == ["out-of-bounds", "too-much-memory"]


def test_system_counts_only_if_a_judge_would_compile_it(tmp_path):
    for guard, codes in [("ifdef", ["not-portable"]), ("ifndef", [])]:
        call = f'\n#{guard} ONLINE_JUDGE\n  system("");\n#endif\n  printf("%d\\n", total);'
        program = edited(tmp_path, "bingo.c", 'printf("%d\\n", total);', call)
        assert [each["code"] for each in findings("run", "bingo", program)] == codes


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("#include <conio.h>\nint main() {}", 1, "only on Windows"),
        ("#include <math.h>\nint y1;\nint main() {}", 2, "`y1` is already"),
        ("int main() {\n  int a\n\n  int b;\n  c; }", 2, "`;` is missing at the end"),
        ("int main() {\n  int N;\n  return Ν; }", 3, "Greek keyboard"),
        ("int main() {\n  int total;\n  return totl; }", 3, "Did you mean `total`?"),
        ("int mian() { return 0; }", None, "no `main`"),
    ],
)
def test_only_the_first_error_is_shown_and_explained(source, line, words, tmp_path):
    program = write(tmp_path / "mine.cpp", source)
    (finding,) = findings("run", "bingo", program, "--std", "c++17")
    assert (finding["code"], finding["line"]) == ("compile-error", line)
    assert words in finding["message"]
    refused = plegma("stress", "bingo", program, "--std", "c++17", diagnosis=True)
    assert refused.returncode == 2
    assert words in " ".join(refused.stderr.split())
    assert refused.stderr.count("The compiler says") == 1


@pytest.mark.slow
def test_stress_diagnoses_its_counterexample(tmp_path):
    program = edited(tmp_path, "bingo.py", "[0] * 91", "[0] * 90")
    report = plegma_json("stress", "bingo", program, diagnosis=True)
    assert report["found"]
    assert [(each["code"], each["test"]) for each in report["findings"]] == [
        ("out-of-bounds", None),
        ("wrong-logic", None),
    ]
    assert plegma_json("stress", "bingo", program)["findings"] == []


@pytest.mark.parametrize("command", ["run", "judge", "stress"])
def test_a_page_replaces_only_an_earlier_page(command, tmp_path):
    program = script(tmp_path / "mine", "echo 0")
    page = tmp_path / "report.html"
    for _ in range(2):
        assert plegma(command, "bingo", program, "--html", page).returncode == 1
        assert "A right answer" in page.read_text()
    page.write_text("my notes")
    assert plegma(command, "bingo", program, "--html", page).returncode == 2
    assert plegma(command, "bingo", program, "--html", program, "--force").returncode == 2
    assert page.read_text() == "my notes"
    assert PLEGMA in program.read_text()


def test_a_page_never_replaces_an_input(tmp_path):
    own = write(tmp_path / "own.in", sample("bingo", 1).read_text())
    assert plegma("run", "bingo", "/bin/true", own, "--html", own, "--force").returncode == 2
    assert own.read_text() == sample("bingo", 1).read_text()
