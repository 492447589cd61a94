"""A coach's own tests, in `judge` and `export`."""

import os
import shlex

import pytest
from support import plegma, plegma_json, sample, script, write

GAME = sample("bingo", 2).read_text().replace("honi", "zebra")


@pytest.fixture
def fears_zebras(tmp_path):
    """Right on Plegma's suite, and wrong on GAME."""
    body = """game=$(cat)
case $game in *zebra*) echo 7;; *) echo "$game" | "$PLEGMA" solve bingo;; esac"""
    return script(tmp_path / "program", body)


def test_an_added_test_costs_just_the_subtasks_that_it_is_in(fears_zebras, tmp_path):
    write(tmp_path / "own/a.in10", sample("bingo", 3).read_text().replace("rim", "zebra"))
    write(tmp_path / "own/a.in2", sample("bingo", 1).read_text())
    write(tmp_path / "own/a.out2", sample("bingo", 1, "ans").read_text().replace("\n", "\r\n"))
    write(tmp_path / "own/sample-1.in", sample("bingo", 2).read_text())
    report = plegma_json("judge", "bingo", fears_zebras, "--tests", tmp_path / "own")
    assert [subtask["score"] for subtask in report["subtasks"]] == [12, 0, 0]
    assert [(test["name"], test["verdict"]) for test in report["tests"][-3:]] == [
        ("a.in2", "AC"),
        ("a.in10", "WA"),
        ("own-sample-1", "AC"),
    ]


def test_the_suggested_command_runs_the_added_test_again(fears_zebras, tmp_path):
    write(tmp_path / "my tests/it's.in", GAME)
    write(tmp_path / "my tests/notes.txt", "")
    crashing = script(tmp_path / "crashing", fears_zebras.read_text().replace("echo 7", "yes"))
    result = plegma("judge", "bingo", crashing, "--tests", tmp_path / "my tests")
    assert "not named like tests (1): notes.txt" in result.stderr
    again = plegma(*shlex.split(result.stdout.splitlines()[-1])[1:])
    assert again.stdout.startswith("it's ")
    assert "plegma generate" not in again.stdout


@pytest.mark.parametrize(
    ("files", "status", "cause"),
    [
        ({"1.in": GAME, "2.in": GAME.replace("zebra", "Zebra")}, 2, "2.in is not a legal test"),
        ({"1.in": GAME[:20]}, 2, "1.in is not a legal test:\ninput:"),
        ({"1.in": GAME, "1.out": "1\nzebra\n"}, 3, "1.out is wrong: 'zebra' has no Bingo"),
        ({"1.in": GAME, "2.out": "0\n"}, 2, "2.out is an answer, but its input is missing"),
        ({"first.txt": GAME}, 2, "own has no tests"),
        ({}, 2, "own"),
    ],
)
def test_a_bad_folder_stops_both_commands(files, status, cause, tmp_path):
    for name, text in files.items():
        write(tmp_path / "own" / name, text)
    for call in (
        ["judge", "bingo", "/bin/true"],
        ["export", "bingo", "--to", "dmoj", "--out", "out"],
    ):
        result = plegma(*call, "--tests", "own", cwd=tmp_path)
        assert (result.returncode, result.stdout) == (status, "")
        assert cause in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_pipe_among_the_tests_is_refused(tmp_path):
    os.mkfifo(tmp_path / "1.in")
    assert (
        "not an ordinary file" in plegma("judge", "bingo", "/bin/true", "--tests", tmp_path).stderr
    )


def test_an_export_has_them_in_strict_form_with_safe_names_in_their_batches(tmp_path):
    saved = write(tmp_path / "own/δικό μου: {1}.in", "")
    saved.write_bytes(GAME.replace("\n", " \r\n").encode("utf-16"))
    write(tmp_path / "own/two.in", sample("bingo", 1).read_text())
    call = ["export", "bingo", "--out", tmp_path / "bingo", "--tests", tmp_path / "own"]
    assert "--tests does not apply" in plegma(*call, "--to", "source").stderr
    assert plegma(*call, "--to", "dmoj").returncode == 0
    many, one = sorted((tmp_path / "bingo").glob("*.in"))[-2:]
    assert (one.name[2:], one.read_bytes()) == ("-1.in", GAME.encode())
    assert one.with_suffix(".out").read_text() == "0\n"
    batches = (tmp_path / "bingo/init.yml").read_text()
    assert (batches.count(one.name), batches.count(many.name)) == (3, 1)
