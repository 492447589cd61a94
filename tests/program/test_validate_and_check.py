import subprocess

import pytest
from support import PLEGMA, plegma, sample, write

BOARD = "3 {}\n1 1\n1 3 2\n2 3 2\n3 1 {}\n"
CARD = "".join(f"{number}{' ' if number % 5 else chr(10)}" for number in range(1, 26))
OTHER_CARD = CARD.replace("25", "90")


def game(*players, balls="1 2 3 4 5"):
    cards = "".join(f"{name}\n{card}" for name, card in players)
    return f"{len(players)}\n{cards}{len(balls.split())}\n{balls}\n"


@pytest.mark.parametrize(
    ("problem", "text", "subtasks"),
    [
        ("skakac", BOARD.format(49_999, 999_999_999), "1 2"),
        ("skakac", BOARD.format(50_000, 1), "2"),
        ("cars", "1 100\n" + "W" * 100 + "\n", "1 2"),
        ("cars", "101 1\n" + ".\n" * 101, "2"),
        ("bingo", game(("a" * 20, CARD)), "1 2 3"),
        ("bingo", game(("a", CARD), ("b", OTHER_CARD), balls="21 22 23 24 25"), "2 3"),
        ("bingo", game(("a", CARD), ("b", OTHER_CARD)), "3"),
    ],
)
def test_legal_inputs_get_their_subtasks(problem, text, subtasks):
    result = plegma("validate", problem, stdin=text)
    assert (result.returncode, result.stdout) == (0, f"valid; subtasks: {subtasks}\n")
    demanded = plegma("validate", problem, "--subtask", 1, stdin=text)
    assert demanded.returncode == (0 if "1" in subtasks else 1)


@pytest.mark.parametrize(
    ("problem", "text", "place", "cause"),
    [
        ("skakac", "", "1:1", "end of the input"),
        ("skakac", "2 1\n1 1\n1 1\n1 1\n", "1:1", "from 3 to 30"),
        ("skakac", BOARD.format(0, 1), "1:3", "from 1 to 1000000"),
        ("skakac", BOARD.format(10**6 + 1, 1), "1:3", "from 1 to 1000000"),
        ("skakac", BOARD.format(1, 10**9), "5:5", "to 999999999"),
        ("skakac", BOARD.format("02", 1), "1:3", "leading zeros"),
        ("skakac", BOARD.format("+2", 1), "1:3", "'+2'"),
        ("skakac", BOARD.format(" 2", 1), "1:3", "extra space"),
        ("skakac", BOARD.format("2 ", 1), "1:4", "space at the end"),
        ("skakac", BOARD.format("2\r", 1), "1:4", "carriage return"),
        ("skakac", BOARD.format(2, 1)[:-1], "5:6", "line feed"),
        ("skakac", BOARD.format(2, 1) + "\n", "6:1", "empty line"),
        ("skakac", "\ufeff" + BOARD.format(2, 1), "1:1", r"\uFEFF"),
        ("cars", "1\t1\n.\n", "1:2", "a tab"),
        ("cars", "1 2001\n", "1:3", "to 2000"),
        ("cars", "1 1\nn\n", "2:1", "found 'n'"),
        ("cars", "2 2\n. .\n..\n", "3:2", "spaced style throughout"),
        ("cars", "2 2\n..\n. .\n", "3:2", "compact style throughout"),
        ("cars", "1 3\n. E W\n", "2:3", "cannot be emptied"),
        ("bingo", game(("Ann", CARD)), "2:1", "letters a to z"),
        ("bingo", game(("a" * 21, CARD)), "2:1", "1 to 20"),
        ("bingo", game(("a", CARD), ("a", OTHER_CARD)), "8:1", "name distinct"),
        ("bingo", game(("a", CARD), ("b", CARD)), "13:1", "card distinct"),
        ("bingo", game(("a", CARD), balls="1 2 1"), "9:5", "not drawn before"),
        ("bingo", game(("a", CARD), balls="1\n2"), "9:2", "end of the line"),
        ("bingo", game(("a", CARD), balls=""), "8:1", "from 1 to 90"),
        ("bingo", "51\n", "1:1", "from 1 to 50"),
    ],
)
def test_illegal_inputs_get_their_first_violation(problem, text, place, cause):
    result = plegma("validate", problem, stdin=text)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"<stdin>:{place}: error: ")
    assert cause in result.stderr


def test_a_file_that_cannot_be_opened_is_no_verdict(tmp_path):
    assert plegma("validate", "cars", tmp_path / "none").returncode == 2
    assert plegma("validate", "cars", tmp_path).returncode == 2
    assert plegma("check", "cars", sample("cars", 1), tmp_path / "none").returncode == 2


def test_check_has_a_status_for_each_party(tmp_path):
    lot, right = sample("cars", 2), sample("cars", 2, "ans")
    other_order = write(tmp_path / "other", "(2,1)\r\n(1,1)")
    wrong = write(tmp_path / "wrong", "(2, 1)\n")
    for files, status, words in [
        ([lot, other_order], 0, "accepted"),
        ([lot, other_order, right], 0, "accepted"),
        ([lot, wrong, right], 1, "wrong answer: the car at (1, 1) is never pushed"),
        ([lot, right, wrong], 3, "jury failure"),
        ([wrong, right], 2, "error: expected"),
        ([write(tmp_path / "jam", "1 2\nEW\n"), wrong], 2, "cannot be emptied"),
    ]:
        result = plegma("check", "cars", *files)
        assert result.returncode == status
        assert words in result.stdout + result.stderr


@pytest.mark.parametrize("source", [["yes", ""], ["yes", "1"], ["cat", "/dev/zero"]])
def test_endless_output_is_a_wrong_answer(source):
    with subprocess.Popen(source, stdout=subprocess.PIPE) as endless:
        call = [PLEGMA, "check", "bingo", sample("bingo", 1), "-"]
        result = subprocess.run(call, stdin=endless.stdout, timeout=60)
        endless.kill()
    assert result.returncode == 1


@pytest.mark.parametrize("problem", ["skakac", "cars", "bingo"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8-sig", "a byte-order mark"),
        ("utf-16", "UTF-16"),
        ("utf-16-le", "UTF-16"),
        ("utf-16-be", "UTF-16"),
    ],
)
def test_validate_names_the_encoding(problem, encoding, name):
    result = plegma("validate", problem, stdin=sample(problem, 1).read_text().encode(encoding))
    assert result.returncode == 1
    assert name in result.stderr
    assert "save the file as UTF-8" in result.stderr
