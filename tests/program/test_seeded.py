"""Seeded faults get their finding, and right programs none. The benchmark tries the whole set."""

import pytest
import seeded
from support import need, plegma_json, write

pytestmark = pytest.mark.slow
TOOLS = {"cpp": "g++", "c": "gcc", "py": "python3", "java": "javac", "pas": "fpc"}
# In these programs, the first fault of each of these kinds shows from the samples.
CHOSEN = {
    "bingo.cpp": "out-of-bounds uninitialised missing-return bad-pointer",
    "skakac.c": "overflow division-by-zero missing-return output-form known-slip",
    "bingo.c": "endless-loop extra-output warning",
    "bingo.py": "out-of-bounds uninitialised missing-return exception endless-loop "
    "endless-recursion too-much-memory extra-output compile-error",
    "bingo.java": "out-of-bounds endless-recursion compile-error not-portable",
    "bingo.pas": "out-of-bounds overflow uninitialised endless-loop endless-recursion "
    "too-much-memory output-form compile-error",
}
FIRST = {(fault.program, fault.code): fault for fault in reversed(seeded.faults())}


@pytest.mark.parametrize(
    ("program", "code"), [(name, code) for name, codes in CHOSEN.items() for code in codes.split()]
)
def test_a_fault_gets_its_kind_and_line(program, code, tmp_path):
    need(TOOLS[program.split(".")[1]])
    fault = FIRST[program, code]
    source = write(tmp_path / program, fault.source)
    test = "sample-2" if code == "warning" else "sample-1"  # a warning needs a failure
    call = ["judge", fault.problem, source, "--test", test, "--memory-limit", 64]
    call += ["--time-limit", 0.3] if code == "endless-loop" else []
    findings = plegma_json(*call, diagnosis=True)["findings"]
    assert fault.is_among(findings), findings


@pytest.mark.parametrize("path", sorted(seeded.FOLDER.glob("bingo.*")), ids=lambda path: path.name)
def test_a_right_program_gets_no_finding(path):
    need(TOOLS[path.suffix[1:]])
    report = plegma_json("run", path.stem, path, diagnosis=True)
    assert {test["verdict"] for test in report["tests"]} == {"AC"}
    assert report["findings"] == []
