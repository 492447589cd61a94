"""Exports read back by Plegma, and the CMS task as CMS itself would use it."""

import re
import subprocess

import pytest
import yaml
from support import PROBLEMS, declared, plegma, plegma_json, sample, solutions, write


def exported(problem, target, out):
    result = plegma("export", problem, "--to", target, "--out", out)
    assert result.returncode == 0, result.stderr
    return out


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_kattis_export_read_back_gives_each_declared_score(problem, large_folder):
    package = exported(problem, "kattis", large_folder / problem)
    # verifyproblem runs them all. Here the quickest to fail of each score will do.
    own = [path for path in solutions() if problem in path.parts]
    own.sort(key=lambda path: declared(path)["verdict"] != "TLE")
    kept = {declared(path)["score"]: path for path in own}.values()
    assert len(kept) > 2
    for path in kept:
        (filed,) = package.glob(f"submissions/*/{path.name}")
        assert plegma_json("judge", package, filed)["score"] == int(declared(path)["score"]), path


def checked_by_cms(task, given, answer, output):
    call = [task / "check/checker", given, answer, output]
    result = subprocess.run(call, capture_output=True, text=True, check=True)
    return float(result.stdout), result.stderr.strip()


def score_in_cms(task, program):
    """As the score type GroupMin gives it."""
    settings = yaml.safe_load((task / "task.yaml").read_text())
    outcomes = {}
    for number in range(settings["n_input"]):
        given, answer = task / f"input/input{number}.txt", task / f"output/output{number}.txt"
        output = subprocess.check_output(program, input=given.read_text(), text=True)
        output = write(task.parent / "output", output)
        outcomes[f"{number:03}"] = checked_by_cms(task, given, answer, output)[0]
    assert settings["score_type"] == "GroupMin"
    return sum(
        points * min(outcome for name, outcome in outcomes.items() if re.match(pattern, name))
        for points, pattern in settings["score_type_parameters"]
    )


def built(source, folder):
    subprocess.run(["g++", "-O2", source, "-o", folder / "program"], check=True)
    return folder / "program"


def test_a_cms_task_scores_as_plegma_does(tmp_path):
    task = exported("bingo", "cms", tmp_path / "bingo")
    by_score = {int(declared(path)["score"]): path for path in solutions() if "bingo" in path.parts}
    assert len(by_score) > 2
    for score, path in by_score.items():
        assert score_in_cms(task, built(path, tmp_path)) == score
    wrong = checked_by_cms(task, sample("bingo", 1), sample("bingo", 1, "ans"), "/dev/null")
    assert wrong[0] == 0
    assert "expected" in wrong[1]
    text = subprocess.check_output(["pdftotext", task / "statement/statement.pdf", "-"], text=True)
    assert "Υποπροβλήματα" in text
    assert "Subtasks" in text


def test_a_cms_task_has_the_problems_files_and_pictures(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Drawn<tspan/></text><script>'
    svg += 'document.querySelector("tspan").textContent = "AndRun"</script></svg>'
    files = {"1.in": "1\n", "1.ans": "1\n", "problem.yaml": "io: hotel"}
    files |= {"statement.md": "![](a.svg)", "a.svg": svg}
    for name, text in files.items():
        write(tmp_path / "p" / name, text)
    settings = (exported(tmp_path / "p", "cms", tmp_path / "task") / "task.yaml").read_text()
    assert 'infile: "hotel.in"\noutfile: "hotel.out"\n' in settings
    pdf = tmp_path / "task/statement/statement.pdf"
    assert "Drawn" in subprocess.check_output(["pdftotext", pdf, "-"], text=True).split()


def test_a_coachs_problem_does_too_and_is_the_same_bytes_each_time(own_problem, tmp_path):
    task = exported(own_problem, "cms", tmp_path / "task")
    assert score_in_cms(task, built(own_problem / "solution.cpp", tmp_path)) == 100
    for name, score in [("wrong.cpp", 0), ("overflow.cpp", 30)]:
        assert score_in_cms(task, built(next(own_problem.rglob(name)), tmp_path)) == score
    again = exported(own_problem, "cms", tmp_path / "again")
    assert (again / "plegma-hashes.txt").read_text() == (task / "plegma-hashes.txt").read_text()
