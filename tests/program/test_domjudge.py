"""The zip for DOMjudge has what its importer looks for, where it looks."""

import subprocess
import zipfile

import pytest
from support import PLEGMA, plegma, plegma_json, write


def export(path, *options):
    return plegma("export", "skakac", "--to", "domjudge", "--out", path, *options)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    path = tmp_path_factory.mktemp("domjudge") / "skakac.zip"
    assert "no points for subtasks" in export(path).stderr
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        archive.extractall(path.with_suffix(""))
    return path.with_suffix("")


def test_the_limits_and_the_statement_are_at_the_top(package):
    assert (package / "domjudge-problem.ini").read_text() == "timelimit=1.5\n"
    settings = (package / "problem.yaml").read_text()
    assert "validation: custom\nlimits:\n  memory: 64\n" in settings
    statement = (package / "problem.html").read_text()
    assert 0 < statement.index("<h2>Είσοδος") < statement.index("<h2>Input")
    assert "Subtasks" not in statement


def test_each_test_is_there_once_and_each_solution_under_a_verdict(package, tmp_path):
    suite = plegma_json("judge", "skakac", write(tmp_path / "broken.py", "("))["tests"]
    inputs = sorted(package.glob("data/*/*.in"))
    assert [path.stem.split("-", 1)[1] for path in inputs] == [test["name"] for test in suite]
    assert [path.parent.name for path in inputs[2:4]] == ["sample", "secret"]
    assert (package / "submissions/time_limit_exceeded/every_square.cpp").exists()
    assert not (package / "submissions/partially_accepted").exists()


def test_the_checker_builds_and_runs_as_a_judgehost_would_have_it(package, tmp_path):
    (source,) = package.glob("output_validators/*/*")
    subprocess.run(["g++", "-std=gnu++20", source, "-o", tmp_path / "run"], check=True)
    test = package / "data/sample/01-sample-1.in"
    call = [tmp_path / "run", test, test.with_suffix(".ans"), tmp_path]
    assert subprocess.run(call, input=test.with_suffix(".ans").read_bytes()).returncode == 42
    assert subprocess.run(call, input=b"0").returncode == 43
    assert "is missing" in (tmp_path / "judgemessage.txt").read_text()


def test_it_is_the_same_bytes_and_appears_whole_or_not_at_all(package, tmp_path):
    mine = write(tmp_path / "mine.zip", "precious")
    assert export(mine).returncode == 2
    call = [PLEGMA, "export", "skakac", "--to", "domjudge", "--out", mine, "--force"]
    leaky = ["env", "ASAN_OPTIONS=detect_leaks=0"]  # libarchive keeps its buffers after an error
    assert subprocess.run([*leaky, "prlimit", "--fsize=50000", *call]).returncode == 2
    assert (mine.read_text(), list(tmp_path.iterdir())) == ("precious", [mine])
    assert export(mine, "--force", "--lang", "el").returncode == 0
    assert mine.read_bytes() == package.with_suffix(".zip").read_bytes()
