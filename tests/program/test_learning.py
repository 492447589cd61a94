"""`statement`, `hint` and `editorial`, and the hint that `judge` names."""

import re
import textwrap

import pytest
from support import (
    PROBLEMS,
    ROOT,
    is_greek,
    on_terminal,
    plegma,
    plegma_json,
    script,
    solution,
    write,
)


def test_statement_describes_the_style_asked_for():
    assert "is written `(4, 3)`" in plegma("statement", "cars").stdout
    compact = plegma("statement", "cars", "--style", "compact").stdout
    assert ".E.S." in compact
    assert "single spaces" not in compact


def test_several_statements_come_in_the_order_given_and_style_is_for_those_that_have_one():
    both = plegma("statement", "cars,bingo", "--style", "compact").stdout
    cars = plegma("statement", "cars", "--style", "compact").stdout
    assert both == cars + "\n\n" + plegma("statement", "bingo").stdout
    assert "only one style" in plegma("statement", "skakac,bingo", "--style", "compact").stderr


@pytest.mark.parametrize("names", ["cars,", ",cars", "cars,chess", ""])
def test_a_wrong_name_in_a_booklet_writes_nothing(names, tmp_path):
    result = plegma("statement", names, "--html", tmp_path / "booklet.html")
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "expected a problem" in result.stderr


@pytest.mark.parametrize("command", ["statement", "editorial"])
def test_a_handout_replaces_only_an_earlier_handout(command, tmp_path):
    page = write(tmp_path / "page.html", "my notes")
    assert plegma(command, "cars", "--html", page).returncode == 2
    assert page.read_text() == "my notes"
    assert plegma(command, "cars", "--html", page, "--force").returncode == 0
    assert plegma(command, "bingo", "--html", page).returncode == 0
    assert "babylasagna" in page.read_text()


@pytest.mark.parametrize(("problem", "least"), [("skakac", 5), ("cars", 4), ("bingo", 2)])
def test_each_hint_counts_down_and_names_the_next_command(problem, least):
    call, shown = ["hint", problem], []
    while call[0] == "hint":
        shown.append(plegma(*call).stdout)
        call = shown[-1].splitlines()[-1].split()[1:]
    assert call == ["editorial", problem]
    assert len(shown) >= least
    for number, text in enumerate(shown, 1):
        assert text.startswith(f"Hint {number} of {len(shown)}, for subtask ")
        assert f"\n{len(shown) - number or 'No'} hint" in text
        assert len(text.splitlines()) <= 24
    for wrong in (0, len(shown) + 1, "two", ""):
        result = plegma("hint", problem, wrong)
        assert (result.returncode, result.stdout) == (2, "")
        assert f"from 1 to {len(shown)}" in result.stderr


@pytest.mark.parametrize(("typed", "shows_answer"), [(b"\n", True), (b"\x04", False)])
def test_a_terminal_shows_the_answer_only_when_asked(typed, shows_answer):
    question, _, answer = on_terminal("hint", "cars", typed=typed).partition("Press Enter")
    assert "?" in question and "The answer" not in question
    assert ("The answer" in answer) == shows_answer


def test_a_program_with_masks_that_only_runs_out_of_memory_is_sent_to_that_hint(tmp_path):
    table = solution("skakac", "whole_table")
    board = table.with_name("board.hpp").read_text()
    program = write(tmp_path / "a.cpp", table.read_text().replace('#include "board.hpp"', board))
    report = plegma_json("judge", "skakac", program)
    assert {test["verdict"] for test in report["tests"]} == {"AC", "MLE", "SKIPPED"}
    assert "120 MB" in plegma("hint", "skakac", report["next_hint"]).stdout


def test_the_next_hint_keeps_the_language():
    assert plegma("hint", "cars", "--lang", "el").stdout.endswith("plegma hint cars 2 --lang el\n")


def programs_in(editorial):
    """(file, score, code) for each whole program."""
    found = re.findall(r"^(\w+\.cpp), \D+(\d+) \w+ \d+:\n\n((?:    .*\n|\n)+)", editorial, re.M)
    return [(name, int(score), textwrap.dedent(code)) for name, score, code in found]


@pytest.mark.parametrize("language", ["en", "el"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_editorials_programs_are_the_kept_ones_and_stand_alone(problem, language):
    def without_comments(code):
        return re.sub(r"(?m)^ *//.*\n", "", code).strip()

    programs = programs_in(plegma("editorial", problem, "--lang", language).stdout)
    assert programs[-1][0] == "textbook.cpp"
    for name, score, code in programs:
        kept = solution(problem, name.removesuffix(".cpp")).read_text()
        assert without_comments(code) == without_comments(kept)
        assert f"// score: {score}\n" in kept
        assert '#include "' not in code
        assert {is_greek(comment) for comment in re.findall("//.*", code)} == {language == "el"}


@pytest.mark.parametrize(
    ("name", "score", "hint"), [("stale_flag", 12, 3), ("sorted_names", 34, 4)]
)
def test_a_partial_score_names_the_first_hint_for_what_was_lost(name, score, hint, tmp_path):
    page = tmp_path / "report.html"
    shown = plegma("judge", "bingo", solution("bingo", name), "--lang", "en", "--html", page).stdout
    assert f"Total: {score}/50" in shown
    assert re.findall("plegma hint.*", shown) == [f"plegma hint bingo {hint} --lang en"]
    assert len(shown.splitlines()) <= 40
    assert f"plegma hint bingo {hint}" in page.read_text()


@pytest.mark.slow
def test_a_program_is_not_sent_to_hints_that_it_follows(tmp_path):
    """It is right, and idles for as long as sweeping a large lot would take."""
    source = (ROOT / "bench/seeded/cars.py").read_text()
    slow = write(tmp_path / "a.py", source + "for _ in range((n * m) ** 2 * 5):\n    pass\n")
    report = plegma_json("judge", "cars", slow, "--time-limit", 0.5, diagnosis=True)
    assert (report["score"], report["next_hint"]) == (0, 3)


@pytest.mark.parametrize(("move", "hint"), [("m << 2 | m >> 2", 5), ("m * 4 | m // 4", 3)])
def test_a_program_with_masks_is_sent_past_their_hints(move, hint, tmp_path):
    program = write(tmp_path / "a.py", f"m = 1\nwhile True:\n    m = ({move}) & 31\n")
    options = ["--time-limit", "0.1", "--test", "open-n30-t1000000"]
    assert plegma_json("judge", "skakac", program, *options)["next_hint"] == hint


@pytest.mark.parametrize(
    ("body", "options", "hint"),
    [
        ('"$PLEGMA" solve skakac', ["--test", "sample-1"], None),
        ("echo 0", [], None),
        ("while :; do :; done", ["--time-limit", "0.1"], 1),
        ("while :; do :; done", ["--time-limit", "0.1", "--test", "open-n30-t1000000"], 3),
    ],
)
def test_with_no_score_only_a_slow_program_is_sent_to_a_hint(body, options, hint, tmp_path):
    program = script(tmp_path / "program", body)
    assert plegma_json("judge", "skakac", program, *options)["next_hint"] == hint
    shown = plegma("judge", "skakac", program, *options).stdout
    assert re.findall(r"plegma hint skakac (\d)", shown) == ([str(hint)] if hint else [])


@pytest.mark.parametrize("name", ["student", "coach"])
def test_the_greek_walk_through_has_the_same_steps(name):
    def steps(path):
        text = (ROOT / "docs" / path).read_text().replace(" --lang el", "")
        return re.findall(r"^## \d|^    plegma .*|(?s:^```python.*?^```)", text, re.M)

    assert len(steps(f"{name}.md")) > 10
    assert steps(f"{name}.el.md") == steps(f"{name}.md")
