import shutil

import pytest
from support import plegma, write

CHECKER = """#include <stdio.h>
int main(int argc, char** argv) {
  long long output = 0, answer = 1;
  fscanf(fopen(argv[2], "r"), "%lld", &output);
  fscanf(fopen(argv[3], "r"), "%lld", &answer);
  if (output != answer) return 1;
}
"""
CHECKER_IN_PYTHON = """import sys
output, answer = (open(name).read().split() for name in sys.argv[2:4])
sys.exit(0 if output == answer else "they differ")
"""


@pytest.fixture
def large_folder(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)  # Cars takes a third of a gigabyte


@pytest.fixture(params=["python checker", "c checker", "no checker"])
def own_problem(request, tmp_path_factory):
    """The example of `plegma new`. Its wrong.cpp scores 0, and its overflow.cpp 30."""
    folder = tmp_path_factory.mktemp("own") / "best"
    assert plegma("new", folder).returncode == 0
    if request.param == "python checker":
        write(folder / "checker.py", CHECKER_IN_PYTHON)
    if request.param == "c checker":
        write(folder / "checker.c", CHECKER)
    return folder
