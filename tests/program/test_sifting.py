"""`stress` runs small inputs in batches. That changes only how many processes start."""

import json
import subprocess

import pytest
from folders import cases, make
from support import ENVIRONMENT, PLEGMA, need, plegma_json, write

SETTINGS = "input: |\n  A B\nconstraints:\n- 1 <= A <= 300\n- 1 <= B <= 300\ncompare: tokens\n"
# Each is wrong where a + b is 377, which few inputs have.
PROGRAMS = {
    "c": '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b);\n'
    'printf("%d\\n", a + b + (a + b == 377)); }',
    "cpp": "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int a, b;\n"
    "std::cin >> a >> b; std::cout << a + b + (a + b == 377); }",
    "py": "total = sum(map(int, input().split()))\nprint(total + (total == 377))",
    "java": "public class Mine { public static void main(String[] words) {\n"
    "var in = new java.util.Scanner(System.in); int total = in.nextInt() + in.nextInt();\n"
    "System.out.println(total == 377 ? 0 : total); } }",
    "pas": "var a, b: longint; begin read(a, b); writeln(a + b + ord(a + b = 377)) end.",
}
RIGHT = PROGRAMS["c"].replace("377", "0")
GENERATOR = """import random, sys
random.seed(sys.argv[1])
print(random.randint(1, 200), random.randint(1, 200))
"""


def problem(tmp_path, files=None):
    files = files or {"problem.yaml": SETTINGS}
    return make(tmp_path / "p", cases("", 1, 2) | {"solution.c": RIGHT} | files)


def search(folder, program):
    return plegma_json("stress", folder, program, "--seed", 5, "--seconds", 200)


def as_executable(source, tmp_path):
    """Which has no batches."""
    subprocess.run(["gcc", write(tmp_path / "x.c", source), "-o", tmp_path / "x"], check=True)
    return tmp_path / "x"


@pytest.mark.parametrize("language", PROGRAMS)
def test_a_rare_failure_is_found_on_the_same_turn_as_by_plain_runs(language, tmp_path):
    need({"java": "javac", "pas": "fpc"}.get(language, "gcc"))
    folder = problem(tmp_path)
    plain = search(folder, as_executable(PROGRAMS["c"], tmp_path))
    sifted = search(folder, write(tmp_path / f"Mine.{language}", PROGRAMS[language]))
    assert plain["inputs_tried"] > 60
    assert (sifted["inputs_tried"], sifted["input"]) == (plain["inputs_tried"], plain["input"])


@pytest.mark.parametrize("status", [0, 42])
def test_the_jurys_programs_start_far_less_often_than_inputs_are_tried(status, tmp_path):
    validator = f"import sys\na, b = map(int, input().split())\nsys.exit(a == 190 or {status})"
    checker = "import sys\nmine, right = (open(name).read().split() for name in sys.argv[2:4])\n"
    files = {"generator.py": GENERATOR, "validator.py": validator}
    folder = problem(tmp_path, files | {"checker.py": checker + "sys.exit(mine != right)"})
    program = write(tmp_path / "a.cpp", PROGRAMS["cpp"])
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "execve", "-o", tmp_path / "log", PLEGMA]
    call = [
        "stress",
        folder,
        program,
        "--seed",
        "5",
        "--seconds",
        "200",
        "--json",
        "--no-diagnosis",
    ]
    result = subprocess.run([*watch, *call], env=ENVIRONMENT, capture_output=True, text=True)
    found = json.loads(result.stdout)
    assert sum(map(int, found["input"].split())) == 377
    assert 3 * (tmp_path / "log").read_text().count("generator.py") < found["inputs_tried"]


def test_what_goes_wrong_only_in_a_batch_is_no_failure(tmp_path):
    shy = PROGRAMS["c"].replace("a + b == 377", 'a + b == 377 || getenv("PLEGMA_INPUT")')
    result = search(problem(tmp_path), write(tmp_path / "a.c", "#include <stdlib.h>\n" + shy))
    assert sum(map(int, result["input"].split())) == 377


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("return 3;", "RE"),
        ("for (int i = 0; i < 1 << 26; ++i) big[i] = a;", "MLE"),
    ],
)
def test_a_batch_lets_no_broken_limit_or_crash_through(fault, verdict, tmp_path):
    source = "volatile char big[1 << 26];\n" + RIGHT.replace("}", f"if (a + b == 377) {fault} }}")
    folder = problem(tmp_path, {"problem.yaml": SETTINGS + "limits: {time_limit: 0.5, memory: 32}"})
    result = search(folder, write(tmp_path / "a.c", source))
    assert result["verdict"] == verdict


def test_named_files_are_sifted_too(tmp_path):
    opening = '{ freopen("t.in", "r", stdin); freopen("t.out", "w", stdout);'
    files = {"problem.yaml": SETTINGS + "io: t", "solution.c": RIGHT.replace("{", opening)}
    program = write(tmp_path / "a.c", PROGRAMS["c"].replace("{", opening))
    assert sum(map(int, search(problem(tmp_path, files), program)["input"].split())) == 377


@pytest.mark.parametrize(
    ("state", "change"),
    [
        ("'seen' in globals()", "seen = 1"),
        ("hasattr(random, 'seen')", "random.seen = 1"),
        ("hasattr(sys, 'seen')", "sys.seen = 1"),
        ("sys.getrecursionlimit() == 5000", "sys.setrecursionlimit(5000)"),
    ],
)
def test_no_input_passes_by_what_an_earlier_one_has_left_in_python(state, change, tmp_path):
    imports = "import sys, random\n" if "random" in state else "import sys\n"
    source = imports + PROGRAMS["py"].replace("== 377", f"== 377 and not ({state})")
    folder = problem(tmp_path)
    plain = search(folder, as_executable(PROGRAMS["c"], tmp_path))
    sifted = search(folder, write(tmp_path / "a.py", f"{source}\n{change}\n"))
    assert sifted["inputs_tried"] == plain["inputs_tried"]
