"""A program is never blamed for the machine that it runs on."""

import contextlib
import os
import resource
import subprocess
from pathlib import Path

import pytest
from support import ENVIRONMENT, PLEGMA, need, plegma, plegma_json, script, write

MB = 1 << 20
ON_SAMPLE_3 = ["--test", "sample-3"]  # of Skakac, whose answer is 0


def source(folder, body, before=""):
    """It does its work only on the third sample, the one with N = T = 3."""
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "time"))
    text = f"""{headers}#include <unistd.h>\n#include <sys/wait.h>\n{before}
    int main(void) {{ int n, t; scanf("%d %d", &n, &t); if (t == 3) {{ {body}; }} puts("0"); }}"""
    return write(folder / "main.c", text)


def compiled(folder, body, before=""):
    subprocess.run(["gcc", "-w", source(folder, body, before), "-o", folder / "main"], check=True)
    return folder / "main"


def limited(**limits):
    if {"AS", "DATA"} & set(limits) and b"__asan_init" in Path(PLEGMA).read_bytes():
        pytest.skip("AddressSanitizer needs terabytes of address space")

    def apply():
        for name, value in limits.items():
            pair = value if isinstance(value, tuple) else (value, value)
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), pair)

    return apply


def test_eight_judges_on_one_core_accept_a_program_that_needs_most_of_its_limit(tmp_path):
    program = compiled(tmp_path, "while (clock() < 0.3 * CLOCKS_PER_SEC) {}")
    core = {min(os.sched_getaffinity(0))}
    call = [PLEGMA, "judge", "skakac", program, *ON_SAMPLE_3, "--time-limit", "0.5"]
    with contextlib.ExitStack() as stack:
        judges = [
            stack.enter_context(
                subprocess.Popen(
                    call, env=ENVIRONMENT, preexec_fn=lambda: os.sched_setaffinity(0, core)
                )
            )
            for _ in range(8)
        ]
    assert [judge.returncode for judge in judges] == [0] * 8


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pause()", "sleeping or waiting"),
        ("for (;;) usleep(20000)", "sleeping or waiting"),
        ("for (volatile int i = 0;;) i = 1", "past the time limit"),
    ],
)
def test_sleeping_is_said_only_of_a_program_that_sleeps(body, words, tmp_path):
    call = ["judge", "skakac", source(tmp_path, body), *ON_SAMPLE_3, "--time-limit", 0.2]
    (test,) = plegma_json(*call)["tests"]
    assert test["verdict"] == "TLE"
    assert words in test["message"]


@pytest.mark.parametrize(
    "sharing",
    [
        'for (int i = 0; i < 100; ++i) system("pause")',
        "if (!fork()) { usleep(200000); _exit(0); } wait(0)",
        "if (!vfork()) { usleep(200000); _exit(0); } wait(0)",
    ],
)
def test_pages_shared_between_processes_count_once(sharing, tmp_path):
    program = compiled(tmp_path, f"memset(big, 1, sizeof big); {sharing}", "char big[40 << 20];")
    (test,) = plegma_json("judge", "skakac", program, *ON_SAMPLE_3, "--time-limit", 20)["tests"]
    assert test["verdict"] == "AC"
    assert 40 << 10 <= test["memory_kb"] <= 50 << 10


RECURSE = "int down(int n) { volatile char pad[999]; pad[0] = 0; return n && down(n - 1) + *pad; }"


@pytest.mark.parametrize(
    ("body", "limit", "value", "words"),
    [
        ("down(20000)", "STACK", 8 * MB, "limits the stack to 8 MB"),
        ("memset(malloc(50 << 20), 1, 50 << 20)", "AS", 48 * MB, "limits memory to 48 MB"),
        ("memset(malloc(50 << 20), 1, 50 << 20)", "DATA", 48 * MB, "limits memory to 48 MB"),
        ('printf("%2000000s", "")', "FSIZE", MB, "file-size limit of 1024 KB"),
        ("while (clock() < 1.2 * CLOCKS_PER_SEC) {}", "CPU", 1, "CPU time limit of 1 s"),
    ],
)
def test_an_inherited_limit_is_lifted_or_else_named(body, limit, value, words, tmp_path):
    call = ["judge", "skakac", compiled(tmp_path, body, RECURSE), *ON_SAMPLE_3, "--time-limit", 9]
    assert words in plegma(*call, preexec_fn=limited(**{limit: value})).stdout
    _, hard = resource.getrlimit(getattr(resource, f"RLIMIT_{limit}"))
    if hard == resource.RLIM_INFINITY:
        assert plegma(*call, preexec_fn=limited(**{limit: (value, hard)})).returncode == 0


SOURCES = {
    "g++": ("a.cpp", "#include <iostream>\nint table[300000] = {1}; int main() {}"),
    "gcc": ("a.c", "int table[300000] = {1}; int main() {}"),
    "fpc": ("a.pas", "uses sysutils; begin end."),
    "javac": ("A.java", "class A { " + " ".join(f"class B{n} {{}}" for n in range(40)) + " }"),
    "python3": ("a.py", "print(0)"),
}


@pytest.mark.parametrize(
    ("tool", "limits", "words"),
    [
        ("g++", {"AS": 48 * MB}, "ulimit -v"),
        ("javac", {"AS": 600 * MB}, "ulimit -v"),
        ("g++", {"FSIZE": 100_000}, "ulimit -f"),
        ("fpc", {"FSIZE": 100_000}, "ulimit -f"),
    ],
)
def test_an_inherited_limit_that_stops_the_compiler_is_no_score(tool, limits, words, tmp_path):
    need(tool)
    name, text = SOURCES[tool]
    result = plegma("judge", "bingo", write(tmp_path / name, text), preexec_fn=limited(**limits))
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


def on_own_disk(options, folder, *call):
    """Runs Plegma with its temporary folder on a small disk in memory that only it can see."""
    if subprocess.run(["unshare", "-rm", "true"]).returncode != 0:
        pytest.skip("this machine allows no mount namespace")
    disk = folder / "disk"
    disk.mkdir(exist_ok=True)
    shell = f'mount -t tmpfs -o {options} none "$TMPDIR" && exec "$@"'
    return subprocess.run(
        ["unshare", "-rm", "sh", "-c", shell, "sh", PLEGMA, *call],
        env={**ENVIRONMENT, "TMPDIR": str(disk)},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("tool", "size"),
    [
        ("g++", "1m"),
        ("gcc", "64k"),
        ("gcc", "2m"),
        ("fpc", "128k"),
        ("javac", "64k"),
        ("python3", "4k"),
    ],
)
def test_a_full_disk_is_no_score(tool, size, tmp_path):
    need(tool)
    name, text = SOURCES[tool]
    result = on_own_disk(f"size={size}", tmp_path, "judge", "bingo", write(tmp_path / name, text))
    assert (result.returncode, result.stdout) == (2, "")
    assert "disk is full" in result.stderr
    assert "TMPDIR" in result.stderr


def test_a_disk_that_the_output_fills_is_no_score(tmp_path):
    program = script(tmp_path / "right", '"$PLEGMA" solve cars 2> /dev/null; exit 0')
    call = ["judge", "cars", program, "--test", "south-2000x2000"]
    result = on_own_disk("size=16m", tmp_path, *call)
    assert (result.returncode, result.stdout) == (2, "")


def test_a_noexec_folder_is_no_score(tmp_path):
    result = on_own_disk("noexec", tmp_path, "judge", "skakac", source(tmp_path, ""))
    assert (result.returncode, result.stdout) == (2, "")
    assert "noexec; set TMPDIR" in result.stderr
    program = write(tmp_path / "a.py", "print(0)")
    assert on_own_disk("noexec", tmp_path, "judge", "skakac", program, *ON_SAMPLE_3).returncode == 0


def test_a_missing_temporary_folder_is_named(tmp_path):
    result = plegma("judge", "bingo", "/bin/true", env={"TMPDIR": str(tmp_path / "gone")})
    assert result.returncode == 2
    assert "gone: no such file or folder; set TMPDIR" in result.stderr


@pytest.mark.parametrize("command", ["run", "judge", "stress"])
def test_the_end_of_standard_error_is_shown(command, tmp_path):
    text = "import sys\nfor n in range(2000): print('debug' * 40, n, file=sys.stderr)\n[][7]"
    call = [command, "skakac", write(tmp_path / "noisy.py", text), "--time-limit", 20]
    assert 'File "noisy.py", line 3' in plegma(*call).stdout
    report = plegma_json(*call)
    errors = report["stderr"] if command == "stress" else report["tests"][0]["stderr"]
    assert errors.endswith("IndexError: list index out of range\n")
