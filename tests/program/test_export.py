"""`export`, as far as it can be tested without the real judges."""

import itertools
import os
import re
import shutil
import signal
import subprocess

import pytest
from support import (
    ENVIRONMENT,
    PLEGMA,
    PROBLEMS,
    ROOT,
    is_greek,
    need,
    on_terminal,
    plegma,
    plegma_json,
    sample,
    wait_until,
    write,
)

FOLDERS = ["tests", "dmoj", "kattis"]
MOST_BYTES = {"bingo": 6_000, "cars": 36_000, "skakac": 40_000}


def export(problem, target, path, *options, **settings):
    return plegma("export", problem, "--to", target, "--out", path, *options, **settings)


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def compiled(source, *flags, compiler="g++"):
    program = source.with_suffix("")
    subprocess.run(
        [compiler, "-Wall", "-Wextra", "-Werror", *flags, source, "-o", program], check=True
    )
    return program


@pytest.mark.parametrize("problem", PROBLEMS)
def test_source_fits_dmoj_and_scores_full_marks(problem, tmp_path):
    source = tmp_path / "bundle.cpp"
    assert export(problem, "source", source).returncode == 0
    assert source.stat().st_size <= MOST_BYTES.get(problem, 60_000)
    report = plegma_json("judge", problem, compiled(source, "-O2", "-std=c++17", "-march=native"))
    assert report["score"] == report["max_score"]


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.slow
def test_source_builds_with_clang_for_the_native_processor(problem, tmp_path):
    need("clang++")
    export(problem, "source", tmp_path / "bundle.cpp")
    program = compiled(
        tmp_path / "bundle.cpp", "-O2", "-std=c++17", "-march=native", compiler="clang++"
    )
    text = plegma("generate", problem, "--size", 30).stdout
    assert (
        subprocess.check_output(program, input=text, text=True)
        == plegma("solve", problem, stdin=text).stdout
    )


@pytest.mark.parametrize("problem", PROBLEMS)
def test_source_is_the_algorithm_with_its_comments_and_nothing_else(problem, tmp_path):
    export(problem, "source", tmp_path / "bundle.cpp")
    text = (tmp_path / "bundle.cpp").read_text()
    folder = ROOT / "src/problems" / problem
    for path in [*folder.glob("algorithm/*"), folder / "submission.cpp"]:
        for line in path.read_text().splitlines():
            code = line.partition("// NOLINT")[0].rstrip()
            assert code in text or line.startswith(("#include", "#pragma once")), path
    assert "NOLINT" not in text
    assert not is_greek(text)
    assert not re.search(r"\s--[a-z][a-z-]+[ .,]|\w\.(hpp|cpp|md)\b|__int128", text)


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.slow
def test_source_reads_every_style_and_line_end(problem, tmp_path):
    export(problem, "source", tmp_path / "bundle.cpp")
    program = compiled(tmp_path / "bundle.cpp", "-fsanitize=address,undefined")
    styles = [["--style", "spaced"], ["--style", "compact"]] if problem == "cars" else [[]]
    for style, size, seed in itertools.product(styles, (3, 16, 17), (1, 2)):
        text = plegma("generate", problem, "--size", size, "--seed", seed, *style).stdout
        answer = plegma("solve", problem, stdin=text).stdout.encode()
        for ending in ("\n", "\r\n", " \r\n", "  \n\n"):
            for saved in (text.replace("\n", ending), text.replace("\n", ending).rstrip()):
                assert subprocess.check_output(program, input=saved.encode()) == answer


def test_source_writes_the_style_asked_for(tmp_path):
    export("cars", "source", tmp_path / "bundle.cpp", "--style", "compact")
    answer = subprocess.check_output(
        compiled(tmp_path / "bundle.cpp"), input=sample("cars", 2).read_bytes()
    )
    assert answer == b"(1,1)\n(2,1)\n"


def test_the_stand_alone_checker_has_a_status_for_each_party(tmp_path):
    export("bingo", "tests", tmp_path / "suite")
    checker = compiled(tmp_path / "suite/checker.cpp", "-std=c++17")
    game, right = tmp_path / "suite/test/01-sample-1.in", tmp_path / "suite/test/01-sample-1.out"
    wrong = write(tmp_path / "wrong", "0\n")
    for files, status in [
        ([right, right], 0),
        ([wrong, right], 1),
        ([right, wrong], 3),
        ([right], 3),
    ]:
        assert subprocess.run([checker, game, *files]).returncode == status


@pytest.mark.parametrize("target", FOLDERS)
def test_an_export_is_the_same_bytes_anywhere_and_in_any_language(target, tmp_path):
    export("skakac", target, tmp_path / "one")
    export("skakac", target, "δύο φάκελοι/", "--lang", "el", cwd=tmp_path)
    assert contents(tmp_path / "one") == contents(tmp_path / "δύο φάκελοι") != {}


@pytest.mark.parametrize("target", ["source", *FOLDERS])
def test_only_force_replaces_and_never_a_folder_of_the_users(target, tmp_path):
    assert export("bingo", target, tmp_path / "out").returncode == 0
    write(tmp_path / "mine/notes.txt", "precious")
    write(tmp_path / "mine/plegma-export.txt", "my notes on exporting")
    (tmp_path / "link").symlink_to("mine")
    before = contents(tmp_path)
    refused = export("skakac", target, tmp_path / "out")
    assert refused.returncode == 2
    assert "--force" in refused.stderr
    for path in ("mine", "link", ".", "mine/..", "no/such/folder"):
        assert export("skakac", target, path, "--force", cwd=tmp_path).returncode == 2
    assert contents(tmp_path) == before
    assert export("skakac", target, tmp_path / "out", "--force").returncode == 0
    assert not any(b"bingo" in data for data in contents(tmp_path).values())


def test_a_folder_never_replaces_a_file(tmp_path):
    mine = write(tmp_path / "mine", "precious")
    assert export("bingo", "dmoj", mine, "--force").returncode == 2
    assert mine.read_text() == "precious"


def test_force_keeps_what_the_user_added(tmp_path):
    package = tmp_path / "bingo"
    export("bingo", "kattis", package)
    write(package / "submissions/accepted/mine.py", "print(0)", executable=True)
    expected = contents(package)
    assert export("bingo", "kattis", package, "--force").returncode == 0
    assert contents(package) == expected
    assert os.access(package / "submissions/accepted/mine.py", os.X_OK)

    write(package / "README.md", "precious")
    assert export("bingo", "dmoj", package, "--force").returncode == 2
    assert (package / "README.md").read_text() == "precious"


def facts(path):
    status = path.lstat()
    return status.st_ino, status.st_mode, status.st_uid, status.st_gid, status.st_mtime_ns


def test_force_leaves_the_folder_and_the_users_files_where_they_stand(tmp_path):
    package = tmp_path / "bingo"
    export("bingo", "dmoj", package)
    mine = write(package / "private/notes.txt", "precious")
    os.utime(mine, (1, 1))
    for path in (package, mine.parent, package / "init.yml", package / "checker.cpp"):
        path.chmod(0o700)
        if os.geteuid() == 0:
            os.chown(path, 1234, 4321)
    kept = [mine, mine.parent, package / "init.yml"]
    before, folder, checker = list(map(facts, kept)), facts(package), facts(package / "checker.cpp")
    assert (
        export("bingo", "dmoj", ".", "--force", cwd=package).stderr == f"Exported to {package}.\n"
    )
    assert list(map(facts, kept)) == before
    assert export("skakac", "dmoj", package, "--force").returncode == 0
    assert facts(package)[:4] == folder[:4]
    assert facts(package / "checker.cpp")[1:4] == checker[1:4]


def test_force_keeps_a_files_permissions(tmp_path):
    bundle = write(tmp_path / "bundle.cpp", "")
    bundle.chmod(0o600)
    assert export("bingo", "source", bundle, "--force").returncode == 0
    assert bundle.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("has_hashes", [True, False])
def test_force_sets_each_edit_aside_and_says_where(has_hashes, tmp_path):
    package = tmp_path / "bingo"
    export("bingo", "dmoj", package)
    fresh = contents(package)
    if not has_hashes:
        (package / "plegma-hashes.txt").unlink()
    for number in (1, 2):
        write(package / "init.yml", f"edit {number}")
        notes = export("bingo", "dmoj", package, "--force").stderr.splitlines()
        aside = package / f"plegma-edited/init.yml.{number}"
        assert notes[:-1] == [f"init.yml may have had edits of yours, so it is kept as {aside}."]
        assert aside.read_text() == f"edit {number}"
    assert len(contents(package / "plegma-edited")) == 2
    shutil.rmtree(package / "plegma-edited")
    assert contents(package) == fresh


def test_force_touches_nothing_outside_the_folder(tmp_path):
    package = tmp_path / "bingo"
    export("bingo", "tests", package)
    outside = write(tmp_path / "outside.txt", "precious")
    (package / "test").rename(tmp_path / "moved")
    (package / "test").symlink_to(tmp_path / "moved")
    with (package / "plegma-export.txt").open("a") as record:
        record.write(f"../outside.txt\n{outside}\n.\n..\n")
    moved = contents(tmp_path / "moved")
    assert f"{package}/test is not part of" in export("skakac", "tests", package, "--force").stderr
    assert export("skakac", "dmoj", package, "--force").returncode == 0
    assert (contents(tmp_path / "moved"), outside.read_text()) == (moved, "precious")


@pytest.mark.parametrize("rename", [1, 2, 3, 20])
def test_a_kill_at_any_rename_loses_nothing_and_the_same_command_finishes(rename, tmp_path):
    need("strace")
    package = tmp_path / "package"
    export("skakac", "dmoj", package)
    mine = write(package / "mine.txt", "precious")
    write(package / "README.md", "edited")
    killing = ["strace", "-o", "/dev/null", "-e", f"inject=/^rename:signal=KILL:when={rename}"]
    call = [PLEGMA, "export", "bingo", "--to", "tests", "--out", package, "--force"]
    # LeakSanitizer cannot run under a tracer.
    killed = subprocess.run(
        [*killing, *call], env={**ENVIRONMENT, "ASAN_OPTIONS": "detect_leaks=0"}
    )
    assert killed.returncode in (-signal.SIGKILL, 128 + signal.SIGKILL)
    assert mine.read_text() == "precious"
    assert subprocess.run(call).returncode == 0

    export("bingo", "tests", tmp_path / "expected")
    write(tmp_path / "expected/mine.txt", "precious")
    write(tmp_path / "expected/plegma-edited/README.md.1", "edited")
    assert contents(package) == contents(tmp_path / "expected")


def test_a_folder_name_that_dmoj_refuses_is_pointed_out(tmp_path):
    assert "Rename it, say to bingo." in export("bingo", "dmoj", tmp_path / "Bingo-2").stderr
    assert "Rename" not in export("bingo", "dmoj", tmp_path / "bingo2").stderr
    assert "| Problem code | `bingo`," in (tmp_path / "Bingo-2/README.md").read_text()


def test_dmojs_checker_gives_a_short_reason_and_the_whole_one(tmp_path):
    export("bingo", "dmoj", tmp_path / "bingo")
    checker = compiled(tmp_path / "bingo/checker.cpp", "-std=c++17")
    files = [
        sample("bingo", 1),
        write(tmp_path / "out", "2 nataliebalmix\nlettri"),
        sample("bingo", 1, "ans"),
    ]
    result = subprocess.run([checker, *files], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "'babylasagna' is missing\n")
    assert "row 1 (10 11 12 13 14)" in result.stderr


def test_a_failed_or_interrupted_export_leaves_nothing(tmp_path):
    call = [PLEGMA, "export", "cars", "--to", "tests", "--out", tmp_path / "cars"]
    assert subprocess.run(["prlimit", "--fsize=100000", *call]).returncode == 2
    assert not list(tmp_path.iterdir())
    with subprocess.Popen(call, env=ENVIRONMENT) as process:
        wait_until(lambda: list(tmp_path.iterdir()))
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    assert not list(tmp_path.iterdir())


def test_progress_shows_on_a_terminal(tmp_path):
    assert "exporting test 1 of" in on_terminal(
        "export", "bingo", "--to", "dmoj", "--out", tmp_path / "b"
    )
