"""What a class's results say about the tests themselves."""

import re

import pytest
from folders import cases, make
from support import plegma, plegma_json


def graded(tmp_path, students, **files):
    """Each student is wrong where the first number is one of theirs."""
    folder = make(tmp_path / "p", cases("", *range(1, 11)) | files)
    source = "a, b = map(int, input().split())\nprint(0 if a in {} else a + b)  # {}\n"
    work = {f"s{n}.py": source.format(list(wrong), n) for n, wrong in enumerate(students)}
    call = ("grade", folder, make(tmp_path / "class", work), "--out", tmp_path / "out")
    shown = plegma(*call, "--no-sandbox").stdout
    page = (tmp_path / "out/index.html").read_text()
    return " ".join(shown.split()), re.findall('<p class="doubt">(.*?)</p>', page), page


def test_a_malformed_test_is_pointed_at(tmp_path):
    shown, (doubt,), page = graded(tmp_path, [[], [], [], [1, 2, 3]], **{"7.in": "7\n"})
    assert "the test 7 in p: of the 3 students who pass every other test, 3 fail" in doubt
    assert doubt in shown
    rows = re.findall(r"<li><b>(\d+)</b> (.*?) <small>(.*?)<", page)
    assert rows == [("7", "4/4", "4 RE"), *((test, "1/4", "1 WA") for test in "123")]


def test_so_are_two(tmp_path):
    (doubt,) = graded(tmp_path, [[4, 9]] * 3)[1]
    assert "4, 9" in doubt


def test_identical_files_are_one_witness_and_no_common_mistake(tmp_path):
    folder = make(tmp_path / "p", cases("", *range(1, 11)))
    source = "a, b = map(int, input().split())\nprint(0 if a == 7 else a + b)\n"
    work = {"anna.py": source, "bob.py": source, "eve.py": source.replace("\n", "\r\n")}
    call = ("grade", folder, make(tmp_path / "class", work), "--out", tmp_path / "out")
    (mistake,) = plegma_json(*call, "--no-sandbox")["mistakes"]
    assert mistake["title"].startswith("Identical files (Wrong answer")
    assert (len(mistake["names"]), mistake["different_files"]) == (3, 1)
    assert 'class="doubt"' not in (tmp_path / "out/index.html").read_text()


@pytest.mark.parametrize("students", [[[7], [7], [7], [], []], [[7], [7]], [[6, 7, 8, 9]] * 3])
def test_a_test_that_is_only_hard_is_not(students, tmp_path):
    assert graded(tmp_path, students)[1] == []
