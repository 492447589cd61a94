"""The exports, graded by the real tools in their local modes."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
import yaml
from support import PROBLEMS, declared, plegma, plegma_json, solution, solutions

DMOJ_CODES = {"RTE": "RE", "IR": "RE"}
# docs/exports.md says why each of these is expected.
EXPLAINED_WARNINGS = [
    "License is 'unknown'",
    "is slower than all AC submissions",
    "every_square.cpp (C++) sensitive to time limit",
]


def run(*command, **options):
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    print(result.stdout)
    return result


@pytest.fixture
def exported(large_folder):
    def export(problem, target, *options):
        out = large_folder / Path(problem).name
        assert plegma("export", problem, "--to", target, "--out", out, *options).returncode == 0
        return out

    return export


def grade_on_dmoj(package, source):
    """The score, and the first verdict that is not AC, under the limits in the package's README."""
    config = package.parent / "judge.yml"
    runtime = dict.fromkeys(["g++", "g++17"], shutil.which("g++"))
    settings = {
        "problem_storage_globs": [f"{package.parent}/*"],
        "runtime": runtime,
        "compiler_time_limit": 60,
    }
    config.write_text(yaml.safe_dump(settings))
    readme = (package / "README.md").read_text()
    seconds, kilobytes = re.search(r"limit \| (\S+) s.*limit \| (\d+) KB", readme, re.S).groups()
    submission = ["submit", package.name, "CPP17", source, "-tl", seconds, "-ml", kilobytes]
    log = run("dmoj-cli", "-c", config, "--no-ansi", "-e", "CPP17", "--", *submission).stdout

    cases = re.findall(r"Test case +\d+ (\S+)", log)
    score = 0
    for batch in yaml.safe_load((package / "init.yml").read_text())["test_cases"]:
        own, cases = cases[: len(batch["batched"])], cases[len(batch["batched"]) :]
        assert len(own) == len(batch["batched"])
        score += batch["points"] if set(own) == {"AC"} else 0
    first = re.search(r"Test case +\d+ (?!AC)(\S+)", log)
    return score, DMOJ_CODES.get(first[1], first[1]) if first else "AC"


def grade_on_plegma(problem, source):
    report = plegma_json("judge", problem, source)
    verdicts = [
        test["verdict"] for test in report["tests"] if not test["name"].startswith("sample")
    ]
    return report["score"], next((verdict for verdict in verdicts if verdict != "AC"), "AC")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_dmoj_grades_as_plegma_does(problem, exported):
    package = exported(problem, "dmoj")
    by_score = {
        int(declared(path)["score"]): path
        for path in reversed(solutions())
        if problem in path.parts
    }
    *lower_scores, full_score = sorted(by_score)
    assert len(lower_scores) >= 2
    assert grade_on_dmoj(package, package / "solution.cpp") == (full_score, "AC")
    for score in lower_scores:
        # DMOJ takes a single file.
        header = next(by_score[score].parent.glob("*.hpp"))
        source = package.parent / "submission.cpp"
        source.write_text(
            by_score[score].read_text().replace(f'#include "{header.name}"', header.read_text())
        )
        ours = grade_on_plegma(problem, source)
        assert grade_on_dmoj(package, source) == ours
        assert ours[0] == score


@pytest.mark.parametrize("problem", PROBLEMS)
def test_verifyproblem_passes_and_gives_the_declared_scores(problem, exported):
    result = run("verifyproblem", exported(problem, "kattis"))
    assert result.returncode == 0
    assert f"{problem} tested: 0 errors" in result.stdout
    for warning in re.findall(r"^WARNING.*", result.stdout, re.M):
        assert any(known in warning for known in EXPLAINED_WARNINGS), warning
    for path in solutions():
        if problem in path.parts:
            points = re.search(rf"^ +{path.name} .* (\d+) +[\d.]+s *$", result.stdout, re.M)[1]
            assert points == declared(path)["score"]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_greek_pdf_has_its_title_and_headings(problem, exported):
    package = exported(problem, "kattis")
    pdf = package.parent / "statement.pdf"
    assert run("problem2pdf", "-q", "-l", "el", "-o", pdf, package).returncode == 0
    text = " ".join(run("pdftotext", pdf, "-").stdout.split())
    statement = plegma("statement", problem, "--lang", "el").stdout
    headings = re.findall(r"^(.+)\n[-=]+$", statement, re.M)
    assert {"Είσοδος", "Έξοδος", "Περιορισμοί"} < set(headings)
    for heading in headings:
        assert heading in text


def passes_oj(suite, program):
    """By the command in the export's README."""
    # With a fresh record of the newest versions, oj does not look for them on the network.
    cache = suite.parent / "cache/online-judge-tools/pypi.json"
    cache.parent.mkdir(parents=True, exist_ok=True)
    known = {"time": int(time.time()), "version": "0"}
    cache.write_text(
        json.dumps(dict.fromkeys(["online-judge-tools", "online-judge-api-client"], known))
    )
    environment = {**os.environ, "XDG_CACHE_HOME": str(suite.parent / "cache")}
    offline = ["unshare", "-rn"] if run("unshare", "-rn", "true").returncode == 0 else []
    advised = re.search(r"oj test .*", (suite / "README.md").read_text())[0]
    call = [*offline, *advised.replace("./your-program", program).split(), "--silent"]
    return {0: True, 1: False}[run(*call, cwd=suite, env=environment).returncode]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_oj_accepts_right_solutions_and_rejects_wrong_ones(problem, exported):
    suite = exported(problem, "tests", *(["--style", "compact"] if problem == "cars" else []))
    wrong = next(
        path for path in solutions() if problem in path.parts and declared(path)["score"] == "0"
    )
    for name, source in [
        ("checker", "checker.cpp"),
        ("right", solution(problem, "textbook")),
        ("wrong", wrong),
    ]:
        assert run("g++", "-O2", "-std=c++17", source, "-o", name, cwd=suite).returncode == 0
    assert (passes_oj(suite, "./right"), passes_oj(suite, "./wrong")) == (True, False)
    if problem == "cars":
        test = next(suite.glob("test/*-full-100x100.in"))
        order = subprocess.check_output(suite / "right", input=test.read_text(), text=True)
        assert order.replace(" ", "") != test.with_suffix(".out").read_text()


def test_dmoj_grades_a_coachs_problem(own_problem, exported):
    package = exported(own_problem, "dmoj")
    assert grade_on_dmoj(package, package / "solution.cpp") == (100, "AC")
    assert grade_on_dmoj(package, next(own_problem.rglob("overflow.cpp"))) == (30, "WA")


def test_verifyproblem_passes_a_coachs_problem(own_problem, exported):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4"><circle r="3"/></svg>'
    (own_problem / "a.svg").write_text(svg)
    with (own_problem / "statement.md").open("a") as statement:
        statement.write("\n![A circle](a.svg)\n")
    package = exported(own_problem, "kattis")
    assert (package / "problem_statement/a-svg.png").read_bytes().startswith(b"\x89PNG")
    result = run("verifyproblem", package)
    assert "best tested: 0 errors" in result.stdout
    assert re.search(r"overflow.cpp .*AC \(30\)", result.stdout)


def test_oj_grades_a_coachs_problem(own_problem, exported):
    suite = exported(own_problem, "tests")
    to_build = re.search(r"^ +(.*)\n +oj test", (suite / "README.md").read_text(), re.M)[1]
    assert run(*to_build.split(), cwd=suite).returncode == 0
    for name, passes in [("solution", True), ("wrong", False)]:
        assert run("g++", own_problem / f"{name}.cpp", "-o", name, cwd=suite).returncode == 0
        assert passes_oj(suite, f"./{name}") == passes
