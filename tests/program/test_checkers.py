"""A folder's own checker: its proof, its conventions, and both on a real judge's terms."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from folders import adder, cases, judged, make, printer, refusal
from support import ENVIRONMENT, plegma

READ = "import sys\nsecond, third = (open(name).read() for name in sys.argv[2:4])\n"
# In these an output may be more than the answer, and one that is 1 less earns half.
AS_TESTLIB = READ + "gap = int(third) - int(second)\n"
HALVES = {
    "cms": READ + "gap = int(second) - int(third)\nprint(1.0 if gap <= 0 else 0.5 * (gap == 1))",
    "quitp": AS_TESTLIB
    + "if gap == 1: print('points 0.5', file=sys.stderr); sys.exit(7)\nsys.exit(gap > 0)",
    "points out of 8": AS_TESTLIB
    + "print('points', 8 if gap <= 0 else 4 * (gap == 1), file=sys.stderr)\nsys.exit(7)",
    "_pc": AS_TESTLIB
    + "if gap > 0: print(f'partially correct ({50 * (gap == 1)}) ', file=sys.stderr)\n"
    + "sys.exit(50 * (gap == 1))",
}


@pytest.fixture
def folder(tmp_path):
    return make(tmp_path / "sums", cases("", 1, 2, 3, 4))


@pytest.mark.parametrize("convention", HALVES)
def test_partial_points_count(convention, folder):
    make(folder, {"checker.py": HALVES[convention]})
    report = judged(folder, printer(folder, 3))
    assert (report["score"], [test["credit"] for test in report["tests"]]) == (62.5, [1, 1, 0.5, 0])


@pytest.mark.parametrize("convention", HALVES)
def test_an_export_carries_them_or_says_that_it_cannot(convention, folder, tmp_path):
    make(folder, {"checker.py": HALVES[convention]})
    out = tmp_path / "out"
    dropped = plegma("export", folder, "--to", "domjudge", "--out", tmp_path / "out.zip")
    assert "partial points" in dropped.stderr
    plegma("export", folder, "--to", "tests", "--out", out)
    replies = []
    for output in ("9", "4", "3", "2", "none"):
        make(out, {"output": output})
        call = ["checker/check", "test/03-3.in", "output", "test/03-3.out"]
        replies.append(
            subprocess.run(call, cwd=out, env=ENVIRONMENT, capture_output=True, text=True)
        )
    assert [reply.returncode for reply in replies] == [0, 0, 7, 1, 1]
    assert replies[2].stdout.startswith("0.5\n")


@pytest.mark.parametrize(
    ("checker", "cause"),
    [
        ("", "accepts everything"),
        ("print(1.0)", "accepts everything"),
        (READ + "print('OK' if int(second) == int(third) else 'WA')", "accepts everything"),
        (
            READ + "sys.exit(not second.strip().isdigit() and not second.startswith('-'))",
            "accepts everything",
        ),
        (
            READ + "sys.exit(any(a != b for a, b in zip(second.split(), third.split())))",
            "empty output",
        ),
        (
            READ + "if second != third: print('points 30', file=sys.stderr); sys.exit(7)",
            "30 points",
        ),
    ],
)
def test_a_checker_that_cannot_be_trusted_stops_every_command(checker, cause, folder, tmp_path):
    make(folder, {"checker.py": checker})
    programs = make(tmp_path / "class", {"anna.py": "print(0)"})
    for call in (
        ("judge", folder, adder(folder)),
        ("grade", folder, programs, "--out", tmp_path / "out"),
        ("export", folder, "--to", "dmoj", "--out", tmp_path / "out"),
    ):
        assert cause in refusal(*call, status=3)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "checker",
    [
        READ + "assert int(second) == int(third)",
        READ + "print(int(second == third)); sys.exit(second != third)",
        READ + "print(1); sys.exit(not 0 <= int(second) - int(third) < 2)",
    ],
)
def test_an_unusual_one_that_is_right_is_trusted(checker, folder):
    make(folder, {"checker.py": checker})
    assert judged(folder, adder(folder, 2))["score"] == 75


def test_a_crash_on_an_output_costs_that_test_and_reaches_nothing(folder, tmp_path):
    make(folder, {"checker.py": READ + "sys.exit(eval(second) != eval(third))"})
    payload = f"open({str(tmp_path / 'touched')!r}, 'w')"
    program = f"a, b = map(int, input().split())\nprint({payload!r} if a == 4 else a + b)"
    call = (
        "grade",
        folder,
        make(tmp_path / "class", {"anna.py": program}),
        "--out",
        tmp_path / "out",
    )
    result = plegma(*call)
    assert (result.returncode, "the checker crashed" in result.stdout) == (0, True)
    assert json.loads(plegma(*call, "--json").stdout)["students"][0]["score"] == 75
    assert not (tmp_path / "touched").exists()


@pytest.mark.parametrize("name", ["Checker.PY", "checker.py.txt", "check.py", "check/checker.py"])
def test_a_checker_under_a_near_name_is_used(name, folder):
    make(folder, {name: HALVES["quitp"]})
    assert judged(folder, printer(folder, 99))["score"] == 100


@pytest.mark.parametrize(
    "name",
    [
        "my_checker.cpp",
        "checker (1).py",
        "files/check.cpp",
        "checker.exe",
        "problem (1).yaml",
        "problem.json",
    ],
)
def test_any_other_near_name_stops_the_command(name, folder):
    assert name in refusal("judge", make(folder, {name: ""}), adder(folder))


def imported_by_domjudge(archive, folder):
    """As its ImportProblemService does: all files under the first one's folder, then flattened."""
    with zipfile.ZipFile(archive) as package:
        names = [name for name in package.namelist() if name.startswith("output_validators/")]
        assert all(name.startswith(f"{Path(names[0]).parent}/") for name in names)
        make(folder, {Path(name).name: package.read(name) for name in names})
    assert len(list(folder.iterdir())) == len(names)
    for name in ("build", "run"):
        (folder / name).chmod(0o755)
    subprocess.run("./build", cwd=folder, check=True, env=ENVIRONMENT)
    return folder / "run"


def test_domjudge_imports_a_checker_with_all_its_headers(folder, tmp_path):
    checker = """#include "lib/a.h"
int main(int count, char** words) { return number_in(words[2]) != number_in(words[3]); }"""
    reader = (
        'long number_in(char* name) { long n = -1; fscanf(fopen(name, "r"), "%ld", &n); return n; }'
    )
    make(folder, {"checker.c": checker, "lib/a.h": '#include "../../shared/a.h"\n' + reader})
    make(tmp_path, {"shared/a.h": '#include "b.h"', "shared/b.h": "#include <stdio.h>"})
    assert plegma("export", folder, "--to", "domjudge", "--out", tmp_path / "p.zip").returncode == 0
    shutil.rmtree(tmp_path / "shared")
    run = imported_by_domjudge(tmp_path / "p.zip", tmp_path / "imported")
    call = [run, folder / "1.in", folder / "1.ans", tmp_path]
    assert [
        subprocess.run(call, input=output, env=ENVIRONMENT).returncode for output in (b"2", b"3")
    ] == [42, 43]
