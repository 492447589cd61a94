"""What release 1.0.0 (commit d403151) offered keeps working. Change it only with an upgrade step.

The files in release-1.0.0/ were written by that release; lists of tests are cut to one.
"""

import json
import shlex
import shutil
from pathlib import Path

import pytest
from support import PLEGMA, plegma, sample, write

RELEASE = Path(__file__).parent / "release-1.0.0"
RUN_OPTIONS = "--style compact --time-limit 9.5 --memory-limit 99 --compile-limit 30 --io x --json"

# Between them, these use every command and option, and give every exit status.
CALLS = [
    ("list", 0, "skakac"),
    ("--version", 0, "plegma "),
    ("solve -h", 0, "--time-budget"),
    ("solve --help --lang=el", 0, "Χρήση"),
    ("statement cars --style compact --lang en", 0, ".E.S."),
    ("solve cars lot.in --style compact --time-budget 2.5", 0, "(1,1)\n"),
    ("solve cars jam.in", 1, ""),
    ("solve cars -- right.out", 2, ""),
    ("validate cars lot.in --subtask 1", 0, "1 2"),
    ("validate cars jam.in", 1, ""),
    ("check cars lot.in right.out right.out --time-budget 1", 0, ""),
    ("check cars lot.in wrong.out", 1, ""),
    ("check cars lot.in right.out wrong.out", 3, ""),
    ("generate cars --family snake --size 3 --seed 9 --style compact", 0, "3 3\nSES\nSNS\nENE\n"),
    ("generate cars --test south-1x1", 0, "1 1\nS\n"),
    ("explain cars lot.in --output wrong.out --time-budget 1", 1, ""),
    ("explain cars lot.in --html jam.in --force", 0, ""),
    ("explain cars lot.in --html jam.in", 2, ""),
    ("judge cars /bin/true --test empty-1x1", 0, "AC"),
    (f"judge cars /bin/true --test empty-1x1 {RUN_OPTIONS}", 1, '"verdict": "WA"'),
    (f"stress cars /bin/false --seed 7 --seconds 9 --save jam.in --force {RUN_OPTIONS}", 1, '"RE"'),
    ("export cars --to source --out jam.in --style compact --force", 0, ""),
    *((f"export bingo --to {target} --out new", 0, "") for target in ("tests", "dmoj", "kattis")),
]


@pytest.mark.parametrize(("call", "status", "printed"), CALLS)
def test_commands_options_and_exit_statuses(call, status, printed, tmp_path):
    shutil.copy(sample("cars", 2), tmp_path / "lot.in")
    shutil.copy(sample("cars", 2, "ans"), tmp_path / "right.out")
    write(tmp_path / "wrong.out", "(0, 0)\n")
    write(tmp_path / "jam.in", "1 2\nEW\n")
    result = plegma(*shlex.split(call), cwd=tmp_path)
    assert result.returncode == status, result.stderr
    assert printed in result.stdout


def assert_has_the_shape(now, then):
    assert type(now) is type(then)
    if isinstance(then, dict):
        for key, value in then.items():
            assert_has_the_shape(now[key], value)
    elif isinstance(then, list):
        assert bool(now) == bool(then)
        for item in now:
            assert_has_the_shape(item, then[0])


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("judge", "judge bingo /bin/false"),
        ("judge-one-test", "judge bingo /bin/false --test sample-1"),
        ("judge-compile-error", "judge bingo broken.py"),
        ("stress-found", "stress bingo /bin/false"),
        ("stress-not-found", "stress bingo ./right --seconds 0.1"),
    ],
)
def test_json_keeps_its_keys_and_their_types(name, call, tmp_path):
    write(tmp_path / "broken.py", "(")
    write(tmp_path / "right", f"#!/bin/sh\nexec {shlex.quote(PLEGMA)} solve bingo", executable=True)
    now = json.loads(plegma(*call.split(), "--json", cwd=tmp_path).stdout)
    then = json.loads((RELEASE / f"{name}.json").read_text())
    del then["hint"]  # CHANGELOG.md has the upgrade step
    assert_has_the_shape(now, then)


def test_the_origin_of_a_counterexample_makes_it_again(tmp_path):
    log = tmp_path / "inputs"
    log.mkdir()
    program = write(
        tmp_path / "keeps", f"#!/bin/sh\ncat > {shlex.quote(str(log))}/$$; exit 1", executable=True
    )
    origin = json.loads(plegma("stress", "skakac", program, "--json").stdout)["origin"]
    options = [word for key in ("family", "size", "seed") for word in (f"--{key}", origin[key])]
    options = ["--test", origin["test"]] if origin["test"] else options
    made = plegma("generate", "skakac", *options).stdout
    assert made in [path.read_text() for path in log.iterdir()]


def test_an_export_record_tells_its_files_from_the_users(tmp_path):
    record = (RELEASE / "plegma-export.txt").read_text()
    write(tmp_path / "old/plegma-export.txt", record)
    for path in record.splitlines()[1:]:
        write(tmp_path / "old" / path, "exported")
    write(tmp_path / "old/test/mine.in", "precious")
    result = plegma("export", "bingo", "--to", "dmoj", "--out", tmp_path / "old", "--force")
    assert result.returncode == 0
    assert [path.read_text() for path in (tmp_path / "old/test").iterdir()] == ["precious"]


def test_an_exports_hashes_tell_an_outdated_file_from_an_edited_one(tmp_path):
    hash_of_a = "af63dc4c8601ec8c"
    write(
        tmp_path / "plegma-export.txt", "plegma export 1\nREADME.md\ninit.yml\nplegma-hashes.txt\n"
    )
    hashes = f"plegma hashes 1\n{hash_of_a} README.md\n{hash_of_a} init.yml\n"
    write(tmp_path / "plegma-hashes.txt", hashes)
    write(tmp_path / "README.md", "a")
    write(tmp_path / "init.yml", "b")
    assert plegma("export", "bingo", "--to", "dmoj", "--out", tmp_path, "--force").returncode == 0
    assert [path.read_text() for path in (tmp_path / "plegma-edited").iterdir()] == ["b"]
