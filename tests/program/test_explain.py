"""`explain`, and Greek throughout."""

import re

import pytest
from support import PROBLEMS, is_greek, plegma, plegma_json, sample, solution, write


def test_skakac_sample_reproduces_the_contests_figure():
    result = plegma("explain", "skakac", sample("skakac", 1))
    assert result.returncode == 0
    figure = "  123   123   123\n1 K..   .##   K#K\n2 ...   ###   .#.\n3 ...   #K.   #..\n"
    assert figure in result.stdout
    assert "the period of each square:\n  1 3 2\n  2 3 2\n  3 1 1\n" in result.stdout
    assert "t=0 (1, 1) → t=1 (3, 2) → t=2 (1, 3)" in result.stdout


@pytest.mark.parametrize(
    ("problem", "number", "output", "status", "parts"),
    [
        ("skakac", 3, None, 0, ["runs out of moves at second 1"]),
        ("skakac", 1, "1\n2 2\n", 1, [".X.", "(2, 2) is closed at second 2"]),
        ("skakac", 1, "1\n1 3\n", 1, ["!#K", "A route to (1, 1)", "(1, 1) is missing"]),
        ("cars", 1, None, 0, ["[→] ~", "Push 4: the car at (4, 1) slides north"]),
        ("cars", 1, "(1,1)", 1, ["[→] ~ !↓!", "hits the car at (1, 3)"]),
        ("cars", 1, "(0,0)", 1, ["0 !.!", "  !.!  where it goes wrong"]),
        ("cars", 2, "(2,1)(1,1)", 0, ["Push 1: the car at (2, 1)", "The output is right"]),
        ("bingo", 1, None, 0, ["[10][11][12][13]*14*", "(15)", "the number 14, ball 5"]),
        ("bingo", 2, None, 0, ["Balls drawn: 1 2 49 50\n"]),
        ("bingo", 3, "1\ndagi", 1, ["dagi\n(15) 23", "'dagi' has no Bingo", "Cards left out: 3"]),
    ],
)
def test_terminal_pictures(problem, number, output, status, parts):
    options = ["--output", "-"] if output else []
    result = plegma("explain", problem, sample(problem, number), *options, stdin=output or "")
    assert result.returncode == status
    for part in parts:
        assert part in result.stdout


def test_a_crash_is_told_once():
    result = plegma("explain", "cars", sample("cars", 1), "--output", "-", stdin="(1,1)")
    assert result.stdout.count("slides east") == 1


def test_a_jam_is_drawn():
    result = plegma("explain", "cars", stdin="1 3\nE.W\n")
    assert result.returncode == 1
    assert "!→! . !←!" in result.stdout


@pytest.mark.parametrize("problem", ["skakac", "cars"])
def test_a_large_input_says_what_is_left_out(problem):
    text = plegma("generate", problem, "--size", 30).stdout
    assert "left out" in plegma("explain", problem, stdin=text).stdout


@pytest.mark.parametrize("command", ["judge", "stress"])
def test_a_small_failure_comes_with_its_picture(command):
    assert re.search(r"!.!", plegma(command, "cars", solution("cars", "by_direction")).stdout)


def test_a_page_replaces_only_an_earlier_page(tmp_path):
    lot = write(tmp_path / "lot.in", sample("cars", 1).read_text())
    assert plegma("explain", "cars", lot, "--html", lot).returncode == 2
    assert lot.read_text() == sample("cars", 1).read_text()
    page = tmp_path / "replay.html"
    for problem in ("cars", "bingo"):
        assert plegma("explain", problem, sample(problem, 1), "--html", page).returncode == 0
    assert plegma("explain", "cars", "--html", page, stdin="nonsense").returncode == 2
    assert "babylasagna" in page.read_text()
    assert plegma("explain", "cars", lot, "--html", tmp_path / "no/such.html").returncode == 2
    assert "disk is full" in plegma("explain", "cars", lot, "--html", "/dev/full").stderr
    assert sorted(tmp_path.iterdir()) == [lot, page]


@pytest.mark.parametrize(
    ("settings", "options", "greek"),
    [
        ({"LC_ALL": "el_GR.UTF-8"}, [], True),
        ({"LC_ALL": "", "LC_MESSAGES": "", "LANG": "el_CY"}, [], True),
        ({"LC_ALL": "", "LC_MESSAGES": "el_GR", "LANG": "en_US"}, [], True),
        ({"LC_ALL": "C", "LANG": "el_GR"}, [], False),
        ({"LC_ALL": "el_GR.UTF-8"}, ["--lang", "en"], False),
        ({}, ["--lang=el"], True),
    ],
)
def test_language_comes_from_the_flag_or_the_locale(settings, options, greek):
    assert is_greek(plegma(*options, "solve", "cars", env=settings).stderr) == greek


@pytest.mark.parametrize("problem", PROBLEMS)
def test_greek_messages_have_no_english_and_answers_do_not_change(problem):
    path = sample(problem, 1)
    for call in [
        ["statement", problem],
        ["hint", problem, 2],
        ["hint", problem, 0],
        ["explain", problem, path],
        ["validate", problem, path],
        ["solve", problem],
        ["check", problem, path, "-"],
        ["run", problem, "/bin/true"],
        ["judge", problem, "/bin/true"],
        ["stress", problem, "/bin/false"],
        ["judge", "--help"],
        ["list"],
        ["solve", problem, "--nope"],
        ["solve", problem, "/no/file"],
    ]:
        result = plegma(*call, "--lang", "el")
        shown = result.stdout + result.stderr
        assert is_greek(shown)
        assert not re.search(r" (the|is|of|and|not|to) ", shown), shown
    assert (
        plegma("solve", problem, path, "--lang", "el").stdout
        == sample(problem, 1, "ans").read_text()
    )


def test_json_keys_and_verdict_codes_do_not_change_with_the_language():
    english, greek = (
        plegma_json("judge", "bingo", "/bin/true", "--lang", lang) for lang in ("en", "el")
    )
    assert english.keys() == greek.keys()
    assert [test["verdict"] for test in english["tests"]] == [
        test["verdict"] for test in greek["tests"]
    ]
    assert is_greek(greek["tests"][0]["message"])
