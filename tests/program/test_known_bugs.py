"""Each problem's known_bugs.txt holds what its jury solutions really print."""

import os
import re
import subprocess

import pytest
from support import PROBLEMS, ROOT, plegma, plegma_json, solutions, write


def fingerprint(output):
    """As src/diagnosis/known_bugs.cpp takes it."""
    value = 0xCBF29CE484222325
    for byte in b" ".join(re.findall(rb"[0-9A-Za-z]+", output)):
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value % 2**32:08x}"


def is_small(problem, text):
    """As the problem's recipes have it. Where one number gives the size, all are small."""
    first = [int(word) for word in text.split("\n", 1)[0].split()]
    return len(first) == 1 or (
        first[1] < 100 if problem == "skakac" else first[0] * first[1] <= 20_000
    )


def small_inputs(problem, tmp_path):
    tests = plegma_json("judge", problem, write(tmp_path / "broken.py", "("))["tests"]
    names = [test["name"] for test in tests if "2000x2000" not in test["name"]]
    inputs = {name: plegma("generate", problem, "--test", name).stdout for name in names}
    return {name: text for name, text in inputs.items() if is_small(problem, text)}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_record_is_up_to_date(problem, tmp_path):
    inputs = small_inputs(problem, tmp_path)
    files = {name: write(tmp_path / name, text) for name, text in inputs.items()}
    record = ""
    for path in solutions():
        if problem not in path.parts or "// known bug: " not in path.read_text():
            continue
        subprocess.run(["g++", path, "-o", tmp_path / "wrong"], check=True)
        record += path.stem
        for name, text in inputs.items():
            output = subprocess.check_output([tmp_path / "wrong"], input=text.encode())
            if plegma("check", problem, files[name], "-", stdin=output).returncode != 0:
                record += f" {name}={fingerprint(output)}"
        record += "\n"
    kept = ROOT / "src/problems" / problem / "known_bugs.txt"
    if os.environ.get("RECORD_KNOWN_BUGS"):
        kept.write_text(record)
    assert all("=" in line for line in record.splitlines())
    assert kept.read_text() == record, "run scripts/record-known-bugs"
