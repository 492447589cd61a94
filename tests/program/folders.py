"""Small problem folders for the tests. Each adds up the numbers of its input."""

import re

from support import plegma, plegma_json, script, write

SUM = "import sys\nprint(sum(map(int, sys.stdin.read().split())))\n"


def make(folder, files):
    for name, text in files.items():
        write(folder / name, "").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def cases(prefix, *numbers):
    """For each N, a test whose input is `N 1`."""
    return {
        f"{prefix}{number}.{suffix}": text
        for number in numbers
        for suffix, text in [("in", f"{number} 1\n"), ("ans", f"{number + 1}\n")]
    }


def adder(folder, *wrong_on):
    """Prints 0 where the first number is one of these."""
    pattern = "|".join(map(str, wrong_on)) or "never"
    return script(
        folder.parent / "adder", f"read a b; case $a in {pattern}) echo 0;; *) echo $((a+b));; esac"
    )


def printer(folder, text):
    return script(folder.parent / "printer", f"printf '{text}'")


def judged(folder, program, *options):
    return plegma_json("judge", folder, program, *options)


def limits(problem):
    """The seconds and the megabytes that it states, as an export has them."""
    out = problem.with_name(problem.name + "-limits")
    result = plegma("export", problem, "--to", "tests", "--out", out, "--force")
    assert result.returncode == 0, result.stderr
    found = re.search(r"time_limit: (.*)\n  memory: (.*)", (out / "problem.yaml").read_text())
    return float(found[1]), int(found[2])


def refusal(*arguments, status=2, **options):
    result = plegma(*arguments, **options)
    assert (result.returncode, result.stdout) == (status, ""), result.stderr
    return result.stderr
