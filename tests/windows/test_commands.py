"""The commands on Windows: Greek, paths, archives, tools, and what Windows cannot do."""

import contextlib
import io
import os
import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from windows_support import (
    GCC,
    PLEGMA,
    ROOT,
    TOOLS,
    dos,
    executable,
    only_under_wine,
    plegma,
    plegma_json,
    run,
    start,
    sums,
    wait_until,
    with_tools,
    write,
)

ADDER = "input(); print(sum(map(int, input().split())))\n"
ADDER_IN_C = """#include <stdio.h>
#include "help.h"
int main(void) { int n, x, s = ZERO; scanf("%d", &n); while (n-- && scanf("%d", &x)) s += x;
  printf("%d\\n", s); return 0; }
"""


def on_linux(*arguments):
    return subprocess.run([ROOT / "build/release/plegma", *arguments], capture_output=True).stdout


@only_under_wine
@pytest.mark.parametrize("problem", ["skakac", "cars", "bingo"])
def test_the_same_bytes_as_on_linux(problem):
    write("είσοδος 🙂.in", on_linux("generate", problem, "--size", "30").decode())
    for call in (
        ["generate", problem, "--size", "30"],
        ["solve", problem, "είσοδος 🙂.in"],
        ["validate", problem, "είσοδος 🙂.in"],
        ["explain", problem, "είσοδος 🙂.in", "--lang", "el"],
        ["statement", problem, "--lang", "el"],
        ["hint", problem, "1"],
        ["editorial", problem],
    ):
        assert plegma(*call).stdout == on_linux(*call).decode() != ""


@only_under_wine
def test_an_export_is_the_same_as_on_linux():
    def files(folder):
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    on_linux("export", "bingo", "--to", "kattis", "--out", "lbingo")
    for options in ([], ["--force"]):
        assert (
            plegma("export", "bingo", "--to", "kattis", "--out", "wbingo", *options).returncode == 0
        )
    assert files(Path("wbingo")) == files(Path("lbingo"))


def test_greek_goes_through_pipes_and_encodings():
    assert "'Ελένη'" in plegma("solve", "bingo", stdin="Ελένη\r\n").stderr
    sample = ROOT / "src/problems/bingo/samples/1.in"
    Path("ένα.in").write_bytes(sample.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert plegma("solve", "bingo", ".\\ένα.in").stdout == sample.with_suffix(".ans").read_text()


assert "του όχι.in" in plegma("solve", "bingo", "όχι.in", "--lang", "el").stderr


@only_under_wine
def test_the_language_follows_the_system(tmp_path):
    subprocess.run(
        ["localedef", "-i", "el_GR", "-f", "UTF-8", tmp_path / "el_GR.UTF-8"], check=True
    )
    env = {"LC_ALL": "el_GR.UTF-8", "LOCPATH": str(tmp_path)}
    script = write("a.bat", f'@set LC_ALL=\r\n@set LANG=\r\n@"{dos(PLEGMA)}" list\r\n')
    assert "Αυτοκίνητα" in run("cmd", "/c", script, env=env).stdout
    assert "Αυτοκίνητα" not in run("cmd", "/c", script).stdout


def in_console(*arguments, keys=""):
    """All that a console shows. Wine draws it on a terminal, with escape codes of its own."""
    import fcntl
    import pty
    import termios

    screen, terminal = pty.openpty()
    options = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    options["preexec_fn"] = lambda: (os.setsid(), fcntl.ioctl(0, termios.TIOCSCTTY))
    shown = b""
    with start(PLEGMA, *arguments, "--lang", "el", env={"TERM": "xterm"}, **options):
        os.close(terminal)
        if keys:
            wait_until(lambda: not termios.tcgetattr(screen)[3] & termios.ICANON)
            os.write(screen, keys.encode())
        with contextlib.suppress(OSError):  # a terminal's way to say that the program has ended
            while block := os.read(screen, 4096):
                shown += block
    return re.sub(r"\r|\x1b\[\?25[hl]", "", shown.decode())


@only_under_wine
def test_a_console_takes_and_shows_greek():
    assert "ο τίτλος 'Ελένη'" in in_console("solve", "skakac", keys="Ελένη\r\x04\r")
    assert "^D\n0\n" in in_console("solve", "skakac", keys="2 1\r1 1\r1 1\r1 1\r\x04\r")


@only_under_wine
def test_a_console_has_colour_and_progress_and_a_pipe_has_neither():
    call = ["explain", "cars", dos(ROOT / "src/problems/cars/samples/2.in")]
    assert "\x1b[33m" in in_console(*call)
    assert "\x1b" not in plegma(*call).stdout
    call = ["judge", sums(1), write("a.py", ADDER)]
    assert "αναζήτηση λαθών" in in_console(*call)
    assert plegma(*call).stderr == ""


def test_a_closed_pipe_ends_it_quietly():
    with start(PLEGMA, "generate", "cars", "--size", 2000) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.slow
def test_a_new_problem_is_judged_and_stressed():
    assert plegma("new", "το πρόβλημα").stdout.count('"./το πρόβλημα"') == 3
    write("wrong.py", "input(); print(max(map(int, input().split())))\n")
    report = plegma_json("stress", "το πρόβλημα", "wrong.py", "--no-diagnosis")
    assert report["found"]
    assert "\r" not in report["input"]


def test_patterns_are_expanded_and_a_header_is_found_beside_the_source():
    write("help.h", "#define ZERO 0\n")
    write("sums/solution.py", ADDER)
    report = plegma_json(
        "run", sums(3), write("λύση.c", ADDER_IN_C), "sums\\*.in", "--no-diagnosis"
    )
    assert [test["verdict"] for test in report["tests"]] == ["AC"] * 3


def test_watch_runs_again_after_a_save():
    write("a.py", "print(0)\n")
    with start(PLEGMA, "run", sums(1), "a.py", "--watch", "--no-diagnosis") as process:
        assert any(b"Waiting for" in line for line in process.stderr)
        write("a.py", ADDER)
        assert any(b"Passed: 1 of 1" in line for line in process.stdout)


def test_grade_points_to_wsl_unless_told_to_trust():
    with zipfile.ZipFile("τάξη.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ελένη: τελικό?/a.py", ADDER)
        archive.writestr("Con/a.py", "print(0)\n")
    call = ["grade", sums(), "τάξη.zip", "--out", "βαθμοί", "--no-diagnosis"]
    refused = plegma(*call)
    assert (refused.returncode, "WSL 2" in refused.stderr) == (2, True)
    assert plegma(*call, "--no-sandbox").returncode == 0
    rows = Path("βαθμοί/scores.csv").read_text(encoding="utf-8-sig")
    assert re.search(r"^Ελένη.*100", rows, re.M)
    assert re.search(r"^Con.*\b0\b", rows, re.M)
    assert len(list(Path("βαθμοί").glob("*/*.html"))) == 2


def tar_of(name, files, links=()):
    with tarfile.open(name, "w:" + name.rsplit(".", 1)[1]) as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
        for path, target in links:
            entry = tarfile.TarInfo(path)
            entry.type, entry.linkname = tarfile.SYMTYPE, target
            archive.addfile(entry)
    return name


TEST = {"p/ένα.in": "1\n5\n", "p/ένα.ans": "5\n"}


@pytest.mark.parametrize("compression", ["gz", "bz2", "xz"])
def test_an_archive_s_links_become_copies(compression):
    links = [("p/c.in", "b.in"), ("p/b.in", "ένα.in"), ("p/b.ans", "ένα.ans"), ("p/c.ans", "b.ans")]
    archive = tar_of(f"π.tar.{compression}", TEST, links)
    report = plegma_json("judge", archive, write("a.py", ADDER), "--no-diagnosis")
    assert sorted(test["name"] for test in report["tests"]) == ["b", "c", "ένα"]


@pytest.mark.parametrize(
    ("files", "links", "words"),
    [
        ({"p/A.in": "1", "p/a.in": "2"}, [], "cannot tell from it"),
        ({"..\\up.in": "1"}, [], "unsafe"),
        ({}, [("p/b.in", "../../outside")], "unsafe"),
        ({}, [("p/b.in", "C:/Windows/win.ini")], "unsafe"),
        ({}, [("p/loop", ".")], "too large"),
    ],
)
def test_an_archive_that_would_lose_or_leak_a_file_is_refused(files, links, words):
    result = plegma("judge", tar_of("p.tar.gz", {**TEST, **files}, links), write("a.py", ADDER))
    assert (result.returncode, words in result.stderr) == (2, True), result.stderr


def test_a_zip_for_domjudge_has_its_names_and_modes():
    write("p/ένα.in", "1\n5\n")
    write("p/ένα.ans", "5\n")
    assert plegma("export", "p", "--to", "domjudge", "--out", "πακέτο.zip").returncode == 0
    with zipfile.ZipFile("πακέτο.zip") as archive:
        assert archive.testzip() is None
        assert any(name.endswith(".ans") for name in archive.namelist())


def test_what_needs_linux_is_refused_by_name():
    write("p/problem.yaml", "name: P\nvalidation: custom\n")
    write("p/data/secret/1.in", "1\n5\n")
    write("p/data/secret/1.ans", "5\n")
    write("p/output_validators/mine/run", "#!/bin/sh\nexit 42\n")
    result = plegma("judge", "p", write("a.py", ADDER))
    assert (result.returncode, "output_validators/mine" in result.stderr) == (2, True)
    result = plegma("export", "bingo", "--to", "cms", "--out", "task")
    assert (result.returncode, "WSL 2" in result.stderr, Path("task").exists()) == (2, True, False)


@only_under_wine
def test_a_folder_on_a_server_is_read_and_written(folder):
    share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/school")
    share.mkdir(parents=True, exist_ok=True)
    (share / "home").symlink_to(folder)
    write("a.py", ADDER)
    home = "\\\\school\\home\\"
    call = [home + sums(), home + "a.py", "--no-diagnosis", "--html", home + "a.html"]
    assert plegma_json("judge", *call)["score"] == 100
    assert Path("a.html").exists()


def in_own_machine(*call, root):
    """With nothing on PATH, and with programs and temporary files under `root`."""
    (root / "Γιώργος/Temp").mkdir(parents=True, exist_ok=True)
    variables = {"ProgramW6432": "", "ProgramFiles(x86)": "/x86", "LOCALAPPDATA": "/local"}
    lines = [f'set "{name}={dos(str(root) + below)}"' for name, below in variables.items()]
    lines += ['set "TMP=%GREEK_TEMP%"', f'"{dos(PLEGMA)}" %*']
    script = write("own.bat", "@echo off\r\n" + "\r\n".join(lines) + "\r\n")
    env = {**with_tools(), "GREEK_TEMP": dos(root / "Γιώργος/Temp")}
    return run("cmd", "/c", script, *call, "--no-diagnosis", env=env)


@only_under_wine
@pytest.mark.parametrize(
    ("place", "name"),
    [
        ("CodeBlocks/MinGW", "a.c"),
        ("x86/Dev-Cpp/MinGW64", "a.c"),
        ("msys64/ucrt64", "a.c"),
        ("local/Microsoft/WinGet/Packages/BrechtSanders.WinLibs.POSIX.UCRT_1/mingw64", "a.c"),
        ("local/Programs/Python/Python311", "a.py"),
    ],
)
def test_a_tool_is_found_in_its_usual_folder(place, name, tmp_path):
    write("help.h", "#define ZERO 0\n")
    write(name, ADDER if name == "a.py" else ADDER_IN_C)
    missing = in_own_machine("judge", sums(1), name, root=tmp_path)
    assert "winget install" in missing.stderr
    (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / place).symlink_to(TOOLS / "python" if name == "a.py" else GCC)
    assert "100/100" in in_own_machine("judge", "sums", name, root=tmp_path).stdout


@only_under_wine
@pytest.mark.parametrize("user", ["Maria Pappa", "Μαρία"])
def test_a_compiler_links_under_any_users_folder(user, tmp_path):
    write("help.h", "#define ZERO 0\n")
    winlibs = tmp_path / user / "local/Microsoft/WinGet/Packages/BrechtSanders.WinLibs.POSIX.UCRT_1"
    winlibs.mkdir(parents=True)
    (winlibs / "mingw64").symlink_to(GCC)
    call = ["judge", sums(1), write("a.c", ADDER_IN_C), "--no-diagnosis"]
    assert plegma_json(*call, env=with_tools(winlibs / "mingw64/bin"))["score"] == 100


@only_under_wine
def test_an_entry_of_the_cache_is_marked_when_it_is_used(tmp_path):
    (tmp_path / "CodeBlocks").mkdir()
    (tmp_path / "CodeBlocks/MinGW").symlink_to(GCC)
    write("sums/solution.c", ADDER_IN_C.replace('#include "help.h"', "#define ZERO 0"))
    call = ["run", sums(1), executable("a", "int main(void) {}"), write("my.in", "1\n5\n")]
    in_own_machine(*call, root=tmp_path)
    (entry,) = (each for each in (tmp_path / "local/plegma/cache").iterdir() if each.is_dir())
    os.utime(entry, (10**9, 10**9))
    in_own_machine(*call, root=tmp_path)
    assert entry.stat().st_mtime > 10**9


@only_under_wine
def test_the_newest_version_is_chosen(tmp_path):
    pythons = tmp_path / "local/Programs/Python"
    (pythons / "Python39").mkdir(parents=True)
    real = dos(pythons / "Python39/python.exe").replace("\\", "\\\\")
    old = f'#include <stdio.h>\nint main(void) {{ printf("{real}"); return 0; }}'
    executable(pythons / "Python39/python", old)
    (pythons / "Python311").symlink_to(TOOLS / "python")
    assert "100/100" in in_own_machine("judge", sums(1), write("a.py", ADDER), root=tmp_path).stdout


@only_under_wine
def test_python_is_found_through_py_and_not_through_the_store(tmp_path):
    real = dos(TOOLS / "python/python.exe").replace("\\", "\\\\")
    executable(tmp_path / "python3", "int main(void) { return 9009; }")
    env = with_tools(tmp_path)
    call = ["judge", sums(1), write("a.py", ADDER), "--no-diagnosis"]
    assert "winget install Python" in plegma(*call, env=env).stderr
    executable(tmp_path / "py", f'#include <stdio.h>\nint main(void) {{ printf("{real}"); }}')
    assert plegma_json(*call, env=env)["score"] == 100
