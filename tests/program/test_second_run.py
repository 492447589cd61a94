"""A second run replaces a failure only if other runs could have caused it."""

import pytest
from folders import cases, judged, make
from support import plegma_json, script, write


def wrong_once(tmp_path, name, number):
    """Wrong on its first run for that number, which a mark outside its folder records."""
    mark = tmp_path / "mark"
    source = f"import os\na, b = map(int, input().split())\nmark = '{mark}'\n"
    source += f"if a == {number} and not os.path.exists(mark):\n    open(mark, 'w')\n    b = 0\n"
    return write(tmp_path / name, source + "print(a + b)\n")


def codes_of(report):
    return [finding["code"] for finding in report["findings"]]


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("number", [1, 5])
def test_a_failure_counts_though_the_next_run_passes(number, jobs, tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2, 3, 4, 5))
    program = wrong_once(tmp_path, "a.py", number)
    report = plegma_json("judge", folder, program, "--jobs", jobs, diagnosis=True)
    assert (report["score"], codes_of(report)) == (80, ["answers-vary"])


def test_so_it_does_in_stress(tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2, 3, 4, 5))
    report = plegma_json("stress", folder, wrong_once(tmp_path, "a.py", 5))
    assert (report["found"], codes_of(report)) == (True, ["answers-vary"])


def test_and_in_a_class(tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2, 3, 4, 5))
    wrong_once(tmp_path, "class/anna.py", 5)
    write(tmp_path / "class/bob.py", "print(0)")
    call = ("grade", folder, tmp_path / "class", "--out", tmp_path / "out", "--no-sandbox")
    anna = plegma_json(*call, "--jobs", 2)["students"][0]
    assert (anna["score"], codes_of(anna["problems"][0])) == (80, ["answers-vary"])


def test_a_steady_failure_is_not_said_to_vary(tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2, 3))
    assert codes_of(judged(folder, write(tmp_path / "a.py", "print(2)"))) == []


def test_runs_that_share_a_scratch_file_do_not_fail_each_other(tmp_path):
    folder, scratch = make(tmp_path / "p", cases("", *range(1, 9))), tmp_path / "scratch"
    source = f"import time\nopen('{scratch}', 'w').write(input())\ntime.sleep(0.05)\n"
    source += f"print(sum(map(int, open('{scratch}').read().split())))"
    report = judged(folder, write(tmp_path / "a.py", source), "--jobs", 4)
    assert (report["score"], codes_of(report)) == (100, [])
    body = f"cat > {scratch} || exit; sleep 0.05; read a b < {scratch}; echo $((a + b))"
    assert judged(folder, script(tmp_path / "built", body), "--jobs", 4)["score"] == 100
