"""A folder's jury programs are compiled once, and again whenever that could matter."""

import shutil

import pytest
from folders import cases, make
from support import ENVIRONMENT, plegma, script, write

SOLUTION = '#include <stdio.h>\n#include HEADER\nint main() { printf("%d\\n", ANSWER); }\n'


@pytest.fixture
def solve(tmp_path):
    """Gives the solution's answer, and whether it was compiled for that."""
    log = tmp_path / "log"
    noting = f'case "$*" in *solution.c*) touch {log};; esac'
    for tool in ("gcc", "g++"):
        script(tmp_path / "bin" / tool, f'{noting}\nexec {shutil.which(tool)} "$@"')
    path = f"{tmp_path / 'bin'}:{ENVIRONMENT['PATH']}"

    def run(folder):
        log.unlink(missing_ok=True)
        environment = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PATH": path}
        result = plegma("solve", folder, stdin="5 5", env=environment)
        assert result.returncode == 0, result.stderr
        return int(result.stdout), log.exists()

    return run


def problem(folder, include):
    return make(folder, cases("", 1) | {"solution.c": SOLUTION.replace("#include HEADER", include)})


def test_a_second_command_compiles_nothing(solve, tmp_path):
    folder = make(problem(tmp_path / "p", '#include "a.h"'), {"a.h": "#define ANSWER 2"})
    assert [solve(folder), solve(folder)] == [(2, True), (2, False)]
    assert solve(shutil.copytree(folder, tmp_path / "copy")) == (2, False)
    assert solve(make(folder, {"a.h": "#define ANSWER 3"})) == (3, True)


def test_a_header_from_elsewhere_is_watched(solve, tmp_path):
    header = write(tmp_path / "the headers/a.h", "#define ANSWER 2")
    folder = problem(tmp_path / "p", f"#include <{header}>")
    assert [solve(folder), solve(folder)] == [(2, True), (2, False)]
    write(header, "#define ANSWER 30")
    assert [solve(folder), solve(folder)] == [(30, True), (30, False)]


def test_a_header_that_a_macro_names_is_not_taken_from_another_folder(solve, tmp_path):
    for answer in (2, 3):
        folder = problem(tmp_path / f"p{answer}", '#define NAME "a.h"\n#include NAME')
        assert solve(make(folder, {"a.h": f"#define ANSWER {answer}"})) == (answer, True)


@pytest.mark.parametrize("name", ["program", "recipe", "standard", "state"])
def test_a_damaged_entry_is_built_again(name, solve, tmp_path):
    folder = problem(tmp_path / "p", "#define ANSWER 2")
    solve(folder)
    (file,) = (tmp_path / "cache").rglob(name)
    file.write_bytes(file.read_bytes()[:-1])
    assert [solve(folder), solve(folder)] == [(2, True), (2, False)]


def test_a_newer_standard_that_failed_is_not_tried_again(solve, tmp_path):
    source = '#include <cstdio>\nint concept = 2;\nint main() { printf("%d\\n", concept); }\n'
    folder = make(tmp_path / "p", cases("", 1) | {"solution.cpp": source})
    assert [solve(folder), solve(folder)] == [(2, True), (2, False)]
