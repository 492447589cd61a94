"""`run`, its watch, and its cache."""

import contextlib
import fcntl
import json
import os
import shlex
import shutil
import signal
import subprocess

import pytest
from support import (
    ENVIRONMENT,
    PLEGMA,
    plegma,
    plegma_json,
    sample,
    script,
    wait_until,
    with_landlock,
    write,
)

RIGHT = 'echo thinking >&2; exec "$PLEGMA" solve {}'


def test_a_right_program_shows_its_output_errors_time_and_memory(tmp_path):
    result = plegma("run", "bingo", script(tmp_path / "right", RIGHT.format("bingo")))
    assert result.returncode == 0
    for part in ("sample-3  ", " AC ", " ms ", " MB\n", "    babylasagna\n", "    thinking\n"):
        assert part in result.stdout
    assert result.stdout.endswith("Passed: 3 of 3.\n")


def test_the_first_difference_is_marked(tmp_path):
    program = script(tmp_path / "wrong", RIGHT.format("skakac | sed 's/^2 5/2 4/'"))
    result = plegma("run", "skakac", program)
    assert result.returncode == 1
    assert "    2 1\n  > 2 4\n      ^\n" in result.stdout
    assert "    2 1\n  > 2 5\n      ^\n" in result.stdout
    tests = plegma_json("run", "skakac", program)["tests"]
    assert [test["first_difference"] for test in tests] == [None, {"line": 4, "column": 3}, None]
    assert tests[1]["answer"] == sample("skakac", 2, "ans").read_text()


def test_a_mistake_far_into_a_long_output_is_shown_in_a_few_lines(tmp_path):
    lot = write(tmp_path / "lot.in", "300 300\n" + ("N" * 300 + "\n") * 300)
    program = script(tmp_path / "wrong", RIGHT.format("cars | sed '80000s/.*/oops/'"))
    result = plegma("run", "cars", program, lot)
    assert "(79,995 lines are left out)" in result.stdout
    assert "  > oops\n" in result.stdout
    assert result.stdout.count("\n") < 40


def test_own_inputs_reach_the_program_cleanly_spelled(tmp_path):
    messy = tmp_path / "δική μου.in"
    messy.write_bytes("Lot\r\n1;2\r\nw;e".encode("utf-16"))
    echo = script(tmp_path / "echo", "cat")
    result = plegma("run", "cars", echo, messy, "-", "--style", "spaced", "--json", stdin="1 1\n.")
    tests = json.loads(result.stdout)["tests"]
    assert [(test["name"], test["output"]) for test in tests] == [
        (str(messy), "1 2\nW E\n"),
        ("<stdin>", "1 1\n.\n"),
    ]
    assert "skipped the title" in result.stderr


@pytest.mark.parametrize("text", ["1 2\nWE\n", "1 2\nW E\n"])
def test_an_own_input_keeps_its_style_unless_the_program_shows_one(text, tmp_path):
    lot = write(tmp_path / "lot.in", text)
    assert plegma_json("run", "cars", "/bin/cat", lot)["tests"][0]["output"] == text
    body = "cat > .lot; sed 1d .lot | grep -q ' ' && exec \"$PLEGMA\" solve cars .lot"
    assert plegma("run", "cars", script(tmp_path / "spaced", body), lot).returncode == 0


def test_an_input_past_the_contests_limits_gets_a_note():
    result = plegma("run", "skakac", "/bin/true", "-", stdin="1 0\n1 1\n1\n")
    assert result.returncode == 1
    assert "outside the contest's limits" in result.stderr


@pytest.mark.parametrize(
    ("operands", "cause"),
    [
        ("bad.in", "bad.in:2:1: error: expected a cell"),
        ("jam.in", "jam.in has no answer"),
        ("none.in", "no such file"),
        ("/dev/zero", "error: expected"),
        ("- -", "only once"),
        ("- --watch", "only once"),
        ("none.in --watch", "no such file"),
    ],
)
def test_an_input_that_cannot_be_used_is_no_verdict(operands, cause, tmp_path):
    write(tmp_path / "bad.in", "1 1\nx\n")
    write(tmp_path / "jam.in", "1 2\nEW\n")
    result = plegma("run", "cars", "/bin/true", *operands.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_compile_error_is_status_1(tmp_path):
    result = plegma("run", "cars", write(tmp_path / "a.c", "int main() { lost; }"))
    assert result.returncode == 1
    assert "lost" in result.stdout


def test_watch_runs_again_at_each_save_and_outlives_errors(tmp_path):
    program, lot = write(tmp_path / "a.py", "print('one')"), write(tmp_path / "lot.in", "1 1\nN")
    screen, scratch, started = tmp_path / "screen", tmp_path / "scratch", tmp_path / "started"
    scratch.mkdir()

    def save(path, text):  # as editors do it
        write(tmp_path / "new", text).replace(path)

    with screen.open("w") as shown:
        watch = subprocess.Popen(
            [PLEGMA, "run", "cars", program, lot, "--watch", "--time-limit", "600"],
            env={**ENVIRONMENT, "TMPDIR": str(scratch)},
            stdout=shown,
            stderr=shown,
        )
    try:
        wait_until(lambda: "Waiting for" in screen.read_text())
        save(program, "print(")
        wait_until(lambda: "Compile error" in screen.read_text())
        save(program, f"import time; open({str(started)!r}, 'w'); time.sleep(600)")
        wait_until(started.exists)
        save(program, "print('(0, 0)')")
        wait_until(lambda: "Passed: 1 of 1." in screen.read_text())
        save(lot, "1 1\nx")
        wait_until(lambda: "expected a cell" in screen.read_text())
        save(lot, "1 1\n.")
        wait_until(lambda: "there is no car" in screen.read_text())
    finally:
        watch.send_signal(signal.SIGINT)
    assert watch.wait(timeout=60) == -signal.SIGINT
    assert not list(scratch.iterdir())


def has_reader(pipe):
    with contextlib.suppress(OSError):
        os.close(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK))
        return True
    return False


@with_landlock
def test_a_save_cancels_the_search_for_an_edit(tmp_path):
    """The search alone sets PLEGMA_INPUT. There the program tells of it through a pipe, and
    never ends."""
    program, lot = tmp_path / "a.py", write(tmp_path / "lot.in", "1 1\nN")
    screen, pipe = tmp_path / "screen", tmp_path / "pipe"
    os.mkfifo(pipe)
    waiting = f"open({str(pipe)!r}); time.sleep(600)"
    write(program, f"import os, time\nif 'PLEGMA_INPUT' in os.environ: {waiting}\nprint('(7, 7)')")
    with screen.open("w") as shown:
        call = [PLEGMA, "run", "cars", program, lot, "--watch"]
        watch = subprocess.Popen(call, env=ENVIRONMENT, stdout=shown, stderr=shown)
    try:
        wait_until(lambda: has_reader(pipe))
        write(tmp_path / "new", "print('(0, 0)')").replace(program)
        wait_until(lambda: "Passed: 1 of 1." in screen.read_text())
    finally:
        watch.terminate()
        watch.wait()
    assert "Waiting for" not in screen.read_text().split("Passed: 1 of 1.")[0]


class Workbench:
    """A program with the large header, a cache of its own, and a g++ that notes how it is used."""

    def __init__(self, folder):
        self.cache, self.log, self.version = (folder / name for name in ("c/plegma", "log", "v"))
        log, version = (shlex.quote(str(path)) for path in (self.log, self.version))
        # -H lists each header that is read, with a ! before a precompiled one.
        body = f"""[ "$1" = -v ] && exec cat {version} >&2
        {shlex.quote(shutil.which("g++"))} -H "$@" 2> .said; status=$?
        grep -c '^! ' .said >> {log}; grep -v '^[.!/]\\|^Multiple' .said >&2; exit $status"""
        script(folder / "bin/g++", body)
        write(self.version, "12")
        self.program = write(
            folder / "a.cpp",
            '// mine\n#pragma GCC optimize("O3")\n#include <bits/stdc++.h>\n'
            "int main() { std::putchar(48); }",
        )
        write(folder / "include/bits/stdc++.h", "#include <cstdio>\n")  # the real one takes seconds
        self.env = {
            "PATH": f"{folder}/bin:{ENVIRONMENT['PATH']}",
            "XDG_CACHE_HOME": f"{folder}/c",
            "CPLUS_INCLUDE_PATH": f"{folder}/include",
        }

    def used_cache(self, command="run"):
        """Whether the program, which must work, was compiled with the precompiled header."""
        options = [sample("skakac", 3)] if command == "run" else ["--test", "sample-3"]
        call = [command, "skakac", self.program, *options, "--compile-limit", 600]
        assert plegma(*call, env=self.env).returncode == 0
        return self.log.read_text().split()[-1] == "1"

    def headers(self):
        return sorted(self.cache.glob("entry-*/*.gch"))


def test_the_cache_is_used_and_survives_damage_deletion_and_a_new_compiler(tmp_path):
    bench = Workbench(tmp_path)
    assert not bench.used_cache()  # as the verdict does not wait for it
    (header,) = bench.headers()
    made = header.stat().st_mtime_ns
    write(bench.program, bench.program.read_text().replace("mine", "edited"))
    assert bench.used_cache()
    assert bench.used_cache("judge")
    assert header.stat().st_mtime_ns == made

    write(bench.version, "13")
    assert not bench.used_cache("judge")
    write(bench.version, "12")
    os.truncate(header, header.stat().st_size // 2)
    assert not bench.used_cache("judge")
    assert not bench.headers()
    header.parent.mkdir()  # as if the cache were deleted just after it was looked up
    assert not bench.used_cache()
    shutil.rmtree(bench.cache)


def test_the_cache_is_bounded_and_is_not_filled_by_two_at_once(tmp_path):
    bench = Workbench(tmp_path)
    for age, name in enumerate(("entry-new", "entry-old", "unfinished/left", "mine")):
        os.truncate(write(bench.cache / name / "a.gch", ""), 200_000_000)
        os.utime(bench.cache / name, (1000 - age, 1000 - age))
    with contextlib.ExitStack() as stack:
        lock = os.open(bench.cache, os.O_RDONLY)
        stack.callback(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert not bench.used_cache()
    assert not bench.used_cache()
    assert bench.used_cache()
    names = {path.name for path in bench.cache.iterdir()}
    assert len(names) == 3
    assert {"entry-new", "mine"} < names


def test_watch_waits_for_a_first_input_to_be_put_right(tmp_path):
    program, lot = write(tmp_path / "a.py", "print('(0, 0)')"), write(tmp_path / "lot.in", "1 1\nx")
    with (tmp_path / "screen").open("w") as shown:
        call = [PLEGMA, "run", "cars", program, lot, "--watch"]
        watch = subprocess.Popen(call, env=ENVIRONMENT, stdout=shown, stderr=shown)
    try:
        wait_until(lambda: "Waiting for" in (tmp_path / "screen").read_text())
        write(lot, "1 1\nN\n")
        wait_until(lambda: "Passed: 1 of 1." in (tmp_path / "screen").read_text())
    finally:
        watch.terminate()
        watch.wait()
