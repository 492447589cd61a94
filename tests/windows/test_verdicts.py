"""Running a program on Windows: verdicts, limits, and what is left afterwards."""

import shutil
import signal
from pathlib import Path

import pytest
from windows_support import (
    PLEGMA,
    dos,
    executable,
    only_under_wine,
    plegma,
    plegma_json,
    run,
    start,
    sums,
    wait_until,
    write,
)

HEAD = """
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int n, total, next;
volatile int zero;
char large[200 << 20];
int deep(int calls) { volatile char frame[100]; return calls ? deep(calls - 1) + 0 * frame[0] : 0; }
DWORD WINAPI spin(void* unused) { for (;;) {} }
int main(int argc, char** argv) {
"""
ADD = 'scanf("%d", &n); while (n-- && scanf("%d", &next)) total += next; printf("%d\\n", total);'


def program(body):
    return executable("το δικό μου", f"{HEAD}{body}\nreturn 0; }}")


def judged(path, *options):
    return plegma_json("judge", sums(), path, "--no-diagnosis", *options)


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        (ADD, "AC", ""),
        ("deep(500000);" + ADD, "AC", ""),
        ('system("chcp 1253"); system("cls");' + ADD + 'system("pause");', "AC", ""),
        ('if (system("exit 7") != 7) return 1;' + ADD, "AC", ""),
        ('for (n = 0; n < 99999; n++) fputs("debugging\\n", stderr);' + ADD, "AC", ""),
        ('puts("0");', "WA", ""),
        ("spin(0);", "TLE", "time limit"),
        ("WaitForSingleObject(CreateThread(0, 0, spin, 0, 0, 0), INFINITE);", "TLE", "time limit"),
        ("Sleep(INFINITE);", "TLE", "idle"),
        ("memset(large, 1, sizeof large); Sleep(500);", "MLE", "128 MB"),
        ("deep(-1);", "MLE", "128 MB"),
        ("for (;;) { fwrite(large, 1, 1 << 20, stdout); Sleep(1); }", "OLE", "4 MB"),
        ("return 3;", "RE", "exit status 3"),
        ("*(int*)(size_t)zero = 1;", "RE", "segmentation fault"),
        ("n = argc / zero;", "RE", "division by zero"),
        ("assert(zero);", "RE", "aborted"),
        ("__builtin_trap();", "RE", "illegal instruction"),
        ("ExitProcess(0xC0000008);", "RE", "0xC0000008"),
    ],
)
def test_verdict(body, verdict, words):
    path = program(body)
    before = Path(path).read_bytes()
    test = judged(path, *(["--time-limit", 0.1] if verdict == "TLE" else []))["tests"][0]
    assert (test["verdict"], words in (test["message"] or "")) == (verdict, True), test
    assert Path(path).read_bytes() == before


@pytest.mark.parametrize(
    ("reads", "writes"),
    [("input.txt", "output.txt"), ("hotel.in", "hotel.out"), ("data\\\\a.in", "a.out")],
)
def test_a_program_that_uses_files_is_judged_with_them(reads, writes):
    opening = f'freopen("{reads}", "r", stdin); freopen("{writes}", "w", stdout);'
    report = judged(program(opening + ADD))
    assert report["score"] == 100
    assert reads.replace("\\\\", "/") in report["findings"][0]["message"]


def test_a_wrong_program_is_given_the_file_whose_name_it_puts_together():
    source = 'NAME = "hotel"\nprint(sum(map(int, open(NAME + ".in").read().split())))\n'
    report = judged(write("λύση.py", source))
    assert report["tests"][0]["verdict"] == "WA"
    assert "hotel.in" in report["findings"][0]["message"]


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_a_source_has_the_formats_and_the_stack_of_a_judge(suffix):
    source = """#include <stdio.h>
int deep(int calls) { volatile char frame[100]; return calls ? deep(calls - 1) * frame[0] : 0; }
int main(void) {
  printf("%lld %zu %.1Lf %300d\\n", 1LL << 40, (size_t)7, 2.5L, deep(500000));
  return 0;
}
"""
    write("p/1.in", "1\n")
    write("p/1.ans", "1099511627776 7 2.5 0\n")
    report = plegma_json("judge", "p", write(f"a.{suffix}", source), "--no-diagnosis")
    assert (report["score"], report["findings"]) == (100, [])


def test_pause_is_skipped_wherever_plegma_is_installed(tmp_path):
    (tmp_path / "Maria Pappa").mkdir()
    installed = shutil.copy(PLEGMA, tmp_path / "Maria Pappa")
    path = program(ADD + 'if (system("pause") != 127 || system("exit 7") != 7) return 1;')
    assert "100/100" in run(installed, "judge", sums(), path, "--no-diagnosis").stdout


def test_a_batch_file_is_a_program():
    write("sum.py", "input(); print(sum(map(int, input().split())))")
    assert judged(write("a & b.bat", 'python "%~dp0sum.py"\r\n'))["score"] == 100


def test_python_has_a_large_stack_and_writes_greek():
    source = """import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def deep(calls): return calls and deep(calls - 1)
deep(40000 if sys.version_info < (3, 12) else 400)
print("δοκιμή", file=sys.stderr)
input(); print(sum(map(int, input().split())))
"""
    report = judged(write("λύση.py", source))
    assert (report["score"], report["tests"][0]["stderr"]) == (100, "δοκιμή\n")


def test_an_exception_under_the_large_stack_has_the_usual_traceback():
    source = "import sys\nsys.setrecursionlimit(9999)\nraise ValueError('όχι')\n"
    test = judged(write("λύση.py", source))["tests"][0]
    assert test["verdict"] == "RE"
    assert test["stderr"].startswith('Traceback (most recent call last):\n  File "λύση.py", line 3')


HOLD = """
if (argc > 1) { for (;;) { fclose(fopen(getenv("HEARTBEAT"), "a")); Sleep(10); } }
{ STARTUPINFOW start = {sizeof start}; PROCESS_INFORMATION child; WCHAR own[500], line[] = L"a b";
  GetModuleFileNameW(0, own, 500);
  CreateProcessW(own, line, 0, 0, 0, DETACHED_PROCESS, 0, 0, &start, &child);
  while (GetFileAttributesA(getenv("HEARTBEAT")) == INVALID_FILE_ATTRIBUTES) Sleep(10); }
"""


def is_still_beating(heartbeat):
    """A living child makes the file again, and long before a whole command has run."""
    heartbeat.unlink()
    plegma("list")
    return heartbeat.exists()


@pytest.mark.parametrize(
    "ending", ["by itself", "killed", pytest.param("Ctrl-C", marks=only_under_wine)]
)
def test_nothing_outlives_a_run(ending, tmp_path):
    heartbeat, scratch = tmp_path / "heartbeat", tmp_path / "scratch"
    scratch.mkdir()
    path = program(HOLD + (ADD if ending == "by itself" else "Sleep(INFINITE);"))
    call = ["judge", sums(), path, "--no-diagnosis", "--time-limit", 100]
    env = {"HEARTBEAT": dos(heartbeat), "TMP": dos(scratch)}
    with start(PLEGMA, *call, env=env) as process:
        wait_until(lambda: heartbeat.exists() or process.poll() is not None)
        assert heartbeat.exists(), process.communicate()
        if ending == "killed":
            process.kill()
        if ending == "Ctrl-C":
            process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert (process.returncode == 0) == (ending == "by itself")
    wait_until(lambda: not heartbeat.exists() or not is_still_beating(heartbeat))
    assert ending == "killed" or not list(scratch.iterdir())


@pytest.mark.parametrize("size", [1, 700])
def test_a_damaged_executable_is_an_error_and_no_verdict(size):
    path = Path(program(ADD))
    path.write_bytes(path.read_bytes()[:size])
    result = plegma("judge", sums(), path)
    assert (result.returncode, "cannot run" in result.stderr) == (2, True), result.stdout
