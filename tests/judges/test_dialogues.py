"""Exports of interactive, multi-pass and function tasks. A program gets what Plegma gives it."""

import os
import re
import shutil
import subprocess
import zipfile

import pytest
import yaml
from dialogues import (
    ADDING,
    CONVENTIONS,
    FUNCTIONS,
    LINEAR_C,
    RELAY,
    RELAY_C,
    RIGHT_C,
    WITH_POINTS,
    guessing,
)
from folders import make
from support import plegma, plegma_json

TEXTS = {"statement.md": "Do as you are asked.\n", "validator.py": "input()\n"}
GUESSERS = {"solution.cpp": RIGHT_C, "submissions/wrong_answer/linear.cpp": LINEAR_C}
ECHO = """import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], "w").write(sys.stdin.readline())
"""
ADDER = (
    '#include <cstdio>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
)
MANAGER_C = """#include <stdio.h>
int main(int count, char** names) {
  FILE *to = fopen(names[2], "w"), *from = fopen(names[1], "r");
  int secret, guess = 0;
  if (scanf("%d", &secret) != 1) return 1;
  for (int tries = 0; tries < 10 && guess != secret && fscanf(from, "%d", &guess) == 1; ++tries)
    fprintf(to, "%c\\n", guess == secret ? '=' : secret < guess ? '<' : '>'), fflush(to);
  printf("%d\\n", guess == secret);
}
"""
PROBLEMS = {
    **{name: {**guessing(text), **GUESSERS} for name, text in CONVENTIONS.items()},
    "manager": {**guessing(), "manager.c": MANAGER_C, **GUESSERS, "interactor.py": None},
    "points": {
        **guessing(WITH_POINTS),
        "submissions/partially_accepted/half.cpp": RIGHT_C,
        "submissions/wrong_answer/linear.cpp": LINEAR_C,
        "1000.in": None,
        "777.in": None,
        "2.in": "2\n",
        "solution.cpp": RIGHT_C.replace(
            "(low + high) / 2", "high > 2 && low == 1 && high < 500 ? 2 : (low + high) / 2"
        ),
    },
    "log": {
        **{name: text for name, text in ADDING.items() if name[0].isdigit()},
        "problem.yaml": ADDING["problem.yaml"] + "compare: tokens\n",
        "interactor.py": ECHO,
        "solution.cpp": ADDER,
        "submissions/wrong_answer/thirteen.cpp": ADDER.replace("a + b", "13"),
    },
    "passes": {
        **RELAY,
        "solution.cpp": RELAY_C,
        "submissions/wrong_answer/short.cpp": RELAY_C.replace("bit = 7", "bit = 2"),
    },
    "function": {
        **ADDING,
        "solution.cpp": FUNCTIONS["cpp"],
        "submissions/accepted/in_python.py": FUNCTIONS["py"],
        "submissions/wrong_answer/thirteen.cpp": FUNCTIONS["cpp"].replace("a + b", "13"),
    },
}


@pytest.fixture(params=PROBLEMS)
def problem(request, tmp_path):
    files = {**TEXTS, **PROBLEMS[request.param]}
    return make(tmp_path / "own" / "add", {name: text for name, text in files.items() if text})


def scores_by_plegma(problem):
    sources = [problem / "solution.cpp", *problem.glob("submissions/*/*.cpp")]
    scores = {path: plegma_json("judge", problem, path)["score"] for path in sources}
    assert 0 < min(scores.values()) < max(scores.values()) == 100
    return scores


def exported(problem, target):
    out = problem.parents[1] / target / "add"
    out.parent.mkdir()
    result = plegma("export", problem, "--to", target, "--out", out)
    assert result.returncode == 0, result.stderr
    return out


def run(*command, **options):
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    print(result.stdout)
    return result


def test_problemtools_gives_the_same_scores(problem):
    package = exported(problem, "kattis")
    log = run("verifyproblem", package, "-t", "2").stdout
    assert "tested: 0 errors" in log
    for path, score in scores_by_plegma(problem).items():
        points = re.search(rf"^ +{path.name} .* ([\d.]+) +[\d.]+s *$", log, re.M)[1]
        assert float(points) == pytest.approx(score, abs=0.5)
        assert plegma_json("judge", package, path)["score"] == pytest.approx(score, abs=0.01)


SCORE_ON_DMOJ = """import sys
from dmoj import cli
from dmoj.judge import Judge
def note(self, report, _batch, _case, result):
    print("POINTS", result.points, result.readable_codes()[0], flush=True)
    return usual(self, report, _batch, _case, result)
usual, Judge._ipc_result = Judge._ipc_result, note
cli.main()
"""


def test_dmoj_gives_the_same_scores(problem):
    package = exported(problem, "dmoj")
    config = package.parent / "judge.yml"
    runtime = dict.fromkeys(["g++", "g++17"], shutil.which("g++"))
    config.write_text(
        yaml.safe_dump({"problem_storage_globs": [f"{package.parent}/*"], "runtime": runtime})
    )
    for path, score in scores_by_plegma(problem).items():
        call = [
            "-c",
            config,
            "--no-ansi",
            "-e",
            "CPP17",
            "--",
            "submit",
            "add",
            "CPP17",
            path,
            "-tl",
            "2",
        ]
        log = run("python", "-c", SCORE_ON_DMOJ, *call).stdout
        assert sum(map(float, re.findall(r"POINTS (\S+)", log))) == pytest.approx(score, abs=0.01)


def outcome_in_cms(task, settings, program, number, folder):
    """As the task type Communication gives it, with the pipes as a program's standard streams."""
    folder.mkdir()
    pipes = [
        (folder / f"from{index}", folder / f"to{index}")
        for index in range(settings["num_processes"])
    ]
    names = [name for pair in pipes for name in pair]
    for name in names:
        os.mkfifo(name)
    programs = [
        subprocess.Popen(["sh", "-c", 'exec "$0" <"$2" >"$1"', program, *pair]) for pair in pipes
    ]
    with (task / f"input/input{number}.txt").open() as given:
        said = subprocess.check_output([task / "check/manager", *names], stdin=given, timeout=60)
    statuses = [each.wait(60) for each in programs]
    return 0 if any(statuses) else float(said)


def test_a_cms_task_gives_the_same_scores(problem, tmp_path):
    task = exported(problem, "cms")
    settings = yaml.safe_load((task / "task.yaml").read_text())
    for path, score in scores_by_plegma(problem).items():
        program = tmp_path / path.stem
        subprocess.run(
            ["g++", "-I", task / "sol", *task.glob("sol/grader.cpp"), path, "-o", program],
            check=True,
        )
        outcomes = []
        for number in range(settings["n_input"]):
            if "num_processes" in settings:
                outcomes.append(
                    outcome_in_cms(
                        task, settings, program, number, tmp_path / f"{path.stem}{number}"
                    )
                )
                continue
            given, answer = task / f"input/input{number}.txt", task / f"output/output{number}.txt"
            output = subprocess.check_output(program, input=given.read_bytes())
            call = [task / "check/checker", given, answer, "/dev/stdin"]
            outcomes.append(float(subprocess.check_output(call, input=output)))
        points = [each for each, _pattern in settings["score_type_parameters"]]
        assert sum(
            each * outcome for each, outcome in zip(points, outcomes, strict=True)
        ) == pytest.approx(score, abs=0.01)


def test_domjudge_is_told_that_a_problem_is_interactive(tmp_path):
    problem = make(tmp_path / "p", {**TEXTS, **PROBLEMS["testlib"]})
    assert (
        plegma("export", problem, "--to", "domjudge", "--out", tmp_path / "p.zip").returncode == 0
    )
    with zipfile.ZipFile(tmp_path / "p.zip") as archive:
        assert b"validation: custom interactive\n" in archive.read("problem.yaml")
        assert "output_validators/checker/run" in archive.namelist()
