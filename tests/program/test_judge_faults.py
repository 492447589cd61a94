"""Faults that public judges have had."""

import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from support import ENVIRONMENT, PLEGMA, plegma, plegma_json, wait_until, write

HEADERS = "".join(
    f"#include <{name}>\n"
    for name in ["cassert", "cstdio", "cstdlib", "cstring", "vector", "unistd.h"]
)
TOUCH = "void touch(volatile char* p, long n) { for (long i = 0; i < n; i += 4096) p[i] = 1; }\n"
RECURSE = (
    "int down(int n) { volatile char pad[256]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 0; }\n"
)


def run_one(program, *options, problem="skakac", test="sample-3"):
    """The right answer to the default test is 0, and its memory limit is 64 MB."""
    report = plegma_json("judge", problem, program, "--test", test, *options)
    assert report["compile_error"] is None
    return report["tests"][0]


def cpp(folder, body, before=""):
    return write(
        folder / "main.cpp",
        f'{HEADERS}{TOUCH}{RECURSE}{before}\nint main() {{ {body}; puts("0"); }}',
    )


def script(folder, body):
    return write(folder / "script", f"#!/bin/sh\n{body}\n", executable=True)


def is_alive(pid_file):
    return Path("/proc", pid_file.read_text().strip()).exists()


def test_the_judges_own_memory_is_not_charged(tmp_path):
    program = script(tmp_path, "exit 0")
    small = run_one(program, problem="cars", test="empty-1x1")
    large = run_one(program, problem="cars", test="empty-2000x2000")
    assert small["verdict"] == large["verdict"] == "AC"
    assert large["memory_kb"] < small["memory_kb"] + 2048


def test_memory_is_measured(tmp_path):
    result = run_one(cpp(tmp_path, "touch(big, sizeof big)", "char big[40 << 20];"))
    assert result["verdict"] == "AC"
    assert 40 << 10 <= result["memory_kb"] <= 56 << 10


@pytest.mark.parametrize(
    ("body", "before", "verdict"),
    [
        ("touch(big, sizeof big)", "char big[1500 << 20];", "MLE"),
        ("touch(big, 1)", "char big[1L << 42];", "MLE"),
        ("char big[200 << 20]; touch(big, sizeof big)", "", "MLE"),
        ("std::vector<char> big(1 << 30); touch(big.data(), 1)", "", "MLE"),
        ("std::vector<char> big(1L << 42); touch(big.data(), 1)", "", "MLE"),
        ("touch((char*)malloc(1L << 42), 1)", "", "MLE"),
        ("down(-1)", "", "MLE"),
        ("down(120000)", "", "AC"),
        ("touch(big, 50 << 20); assert(false)", "char big[900 << 20];", "RE"),
        ("touch(nullptr, 1)", "", "RE"),
        ("return 3", "", "RE"),
    ],
)
def test_memory_verdicts_are_told_from_crashes(body, before, verdict, tmp_path):
    assert run_one(cpp(tmp_path, body, before))["verdict"] == verdict


def test_python_out_of_memory(tmp_path):
    assert run_one(write(tmp_path / "big.py", "table = [0] * 10**12"))["verdict"] == "MLE"


@pytest.mark.parametrize("wait", ["sleep 600", "while :; do :; done"])
def test_a_time_out_leaves_no_child_even_in_another_session(wait, tmp_path):
    pid = tmp_path / "pid"
    program = script(tmp_path, f"setsid sleep 600 &\necho $! > {shlex.quote(str(pid))}\n{wait}")
    assert run_one(program, "--time-limit", 0.3)["verdict"] == "TLE"
    assert not is_alive(pid)


def test_a_child_left_behind_neither_blocks_nor_survives(tmp_path):
    pid = tmp_path / "pid"
    program = script(tmp_path, f"setsid sleep 600 &\necho $! > {shlex.quote(str(pid))}\necho 0")
    assert run_one(program)["verdict"] == "AC"
    assert not is_alive(pid)


def test_a_childs_time_and_memory_count(tmp_path):
    busy = run_one(
        cpp(tmp_path, "if (fork() == 0) for (volatile int i = 0;;) i = 1; pause()"),
        "--time-limit",
        0.3,
    )
    assert busy["verdict"] == "TLE"
    assert busy["time_ms"] >= 100
    hungry = cpp(tmp_path, "fork(); touch(big, sizeof big); sleep(2)", "char big[40 << 20];")
    assert run_one(hungry)["verdict"] == "MLE"


def test_a_compiler_that_never_returns(tmp_path):
    os.mkfifo(tmp_path / "never.h")
    source = write(tmp_path / "main.cpp", '#include "never.h"\n')
    report = plegma_json("judge", "bingo", source, "--compile-limit", 1)
    assert report["score"] == 0
    assert "did not finish" in report["compile_error"]


def test_a_flood_on_standard_error_blocks_nothing(tmp_path):
    assert run_one(script(tmp_path, "head -c 50000000 /dev/zero >&2; echo 0"))["verdict"] == "AC"


def test_a_program_that_reads_nothing_of_a_large_input():
    assert run_one("/bin/true", problem="cars", test="south-2000x2000")["verdict"] == "WA"


@pytest.mark.parametrize(
    ("body", "options"),
    [("exec yes", []), ("trap '' XFSZ; yes; sleep 600", []), ("exec yes > x.out", ["--io", "x"])],
)
def test_endless_output_is_stopped(body, options, tmp_path):
    assert run_one(script(tmp_path, body), *options)["verdict"] == "OLE"


def test_the_largest_right_answer_fits(tmp_path):
    program = script(tmp_path, f"exec {shlex.quote(PLEGMA)} solve cars")
    assert run_one(program, problem="cars", test="spiral-2000x2000")["verdict"] == "AC"


@pytest.mark.parametrize("command", ["run", "judge", "stress"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_interruption_leaves_nothing(command, ending, tmp_path):
    pid, scratch = tmp_path / "pid", tmp_path / "scratch"
    scratch.mkdir()
    program = script(tmp_path, f"setsid sleep 600 &\necho $! >> {shlex.quote(str(pid))}\nwait")
    call = [PLEGMA, command, "cars", program, "--time-limit", "600"]
    with subprocess.Popen(
        call, env={**ENVIRONMENT, "TMPDIR": str(scratch)}, start_new_session=True
    ) as judge:
        wait_until(lambda: pid.exists() and pid.read_text())
        os.killpg(judge.pid, ending)
        assert judge.wait(timeout=60) == -ending
    wait_until(
        lambda: not any(Path("/proc", number).exists() for number in pid.read_text().split())
    )
    assert ending == signal.SIGKILL or not list(scratch.iterdir())


@pytest.mark.parametrize("command", ["run", "judge", "stress"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_no_escape_code_reaches_the_terminal(command, options, tmp_path):
    noisy = script(tmp_path, r"printf '\033[2J\302\233\377\a'; printf '\033]0;x\a' >&2")
    broken = write(tmp_path / "broken.c", '#error "\x1b[2J"')
    for program in (noisy, broken):
        result = plegma(command, "bingo", program, *options)
        assert result.returncode in (1, 2)
        assert not set(result.stdout + result.stderr) & set("\x1b\x9b\a")


def test_help_says_that_this_is_no_sandbox():
    for command in ("run", "judge", "stress"):
        assert "no sandbox" in " ".join(plegma(command, "--help").stdout.split())
