"""Problems whose grader is built with each program."""

import csv

import pytest
from dialogues import ADDING, BY_CMS, FUNCTIONS, GRADERS, LIMITS, SECRETS, SUMS
from folders import judged, make, refusal
from support import need, plegma, plegma_json, write

TOOLS = {"java": "javac", "pas": "fpc"}


@pytest.fixture
def problem(tmp_path):
    return make(tmp_path / "p", ADDING)


@pytest.fixture(params=FUNCTIONS)
def language(request):
    need(TOOLS.get(request.param, "gcc"))
    return request.param


def findings(folder, program):
    return plegma_json("judge", folder, program, diagnosis=True)["findings"]


def test_a_function_is_judged_and_mended_in_the_students_own_file(language, problem, tmp_path):
    mine = write(tmp_path / f"mine.{language}", FUNCTIONS[language])
    assert judged(problem, mine)["score"] == 100
    write(mine, FUNCTIONS[language].replace("a + b", "a - b"))
    first = findings(problem, mine)[0]
    assert (first["code"], first["line"]) == ("wrong-logic", 3)
    assert "a + b" in first["edit"]["text"]


def test_a_function_is_traced(language, problem, tmp_path):
    mine = write(tmp_path / f"mine.{language}", FUNCTIONS[language].replace("a + b", "a * b"))
    report = plegma_json("trace", problem, mine, problem / "3.in", diagnosis=True)
    values = {name: text for step in report["steps"] for name, text in step["changes"].items()}
    assert (values["a"], values["b"]) == ("3", "10")
    assert "the grader prints `30`" in report["leads"][0]["message"]


def test_a_crash_is_on_the_students_line(language, problem, tmp_path):
    divide = {"py": "//", "pas": "div"}.get(language, "/")
    source = FUNCTIONS[language].replace("a + b", f"a + b {divide} (a - 3)")
    first = findings(problem, write(tmp_path / f"mine.{language}", source))[0]
    assert (first["code"], first["line"]) == ("division-by-zero", 3)


@pytest.mark.parametrize(
    ("name", "source", "line", "expected"),
    [
        (
            "a.cpp",
            "\nint add(long a, long b) { return a + b; }",
            2,
            "add.h has `int add(int a, int b);`",
        ),
        (
            "a.cpp",
            '#include "add.h"\nlong add(int a, int b) { return a; }',
            2,
            "`long add(int a, int b)`",
        ),
        ("a.cpp", "\ndouble add(int a, int b) { return a + b; }", 2, "`int add(int a, int b);`"),
        ("a.cpp", "int sum(int a, int b) { return a + b; }", None, "defines no `add`"),
        ("a.cpp", FUNCTIONS["cpp"] + "int main() {}", 5, "Remove your own"),
        ("a.cpp", "#define int long long\nint add(int a, int b) { return a; }", 2, "`#define int`"),
        (
            "a.c",
            "\ndouble add(double a, double b) { return a + b; }",
            2,
            "`int add(int a, int b);`",
        ),
        ("a.py", "\ndef add(a):\n    return a", 2, "`def add(a):`"),
        ("a.py", "def sum(a, b):\n    return a + b", None, "defines no `add`"),
        (
            "a.java",
            FUNCTIONS["java"].replace(", int b", "").replace(" + b", ""),
            2,
            "Adder.add(in.nextInt()",
        ),
        ("a.java", FUNCTIONS["java"].replace("static ", ""), 2, "Adder.add(in.nextInt()"),
        ("a.java", FUNCTIONS["java"].replace("Adder", "Mine"), None, "defines no `Adder`"),
        ("a.pas", FUNCTIONS["pas"].replace("a, b:", "a, b, c:"), 2, "writeln(add(a, b))"),
    ],
)
def test_a_wrong_signature_is_set_beside_the_right_one(name, source, line, expected, problem):
    need(TOOLS.get(name[2:], "gcc"))
    first = findings(problem, write(problem.parent / name, source))[0]
    assert (first["line"], expected in first["message"]) == (line, True), first


def test_the_problems_files_replace_the_students_copies(problem, tmp_path):
    work = {"add.h": "void add();", "grader.cpp": "int main() {}"}
    work["mine.cpp"] = '#include <bits/stdc++.h>\n// #include "grader.cpp"\n' + FUNCTIONS["cpp"]
    assert judged(problem, make(tmp_path / "work", work) / "mine.cpp")["score"] == 100
    assert judged(problem, write(tmp_path / "grader.cpp", FUNCTIONS["cpp"]))["score"] == 100


@pytest.mark.parametrize(
    ("files", "name", "source"),
    [
        (
            {
                "lib.h": "int next(); void answer(int);",
                "grader.cpp": "#include <cstdio>\n"
                'int next() { int x; scanf("%d", &x); return x; }\n'
                'void answer(int x) { printf("%d", x); }',
            },
            "a.cpp",
            '#include "lib.h"\nint main() { int a = next(); answer(a + next()); }',
        ),
        (
            {"grader.py": "import sys\nnumbers = list(map(int, sys.stdin.read().split()))"},
            "a.py",
            "from grader import numbers\nprint(sum(numbers))",
        ),
        (
            {"grader.cpp": GRADERS["grader.cpp"].replace("add.h", "sum.cpp")},
            "a.cpp",
            "int add(int a, int b) { return a + b; }",
        ),
    ],
)
def test_the_student_may_have_main_or_be_included(files, name, source, tmp_path):
    assert (
        judged(make(tmp_path / "p", {**SUMS, **files}), write(tmp_path / name, source))["score"]
        == 100
    )


def test_a_language_with_no_grader_is_refused(tmp_path):
    folder = make(
        tmp_path / "p", {**SUMS, "grader.cpp": GRADERS["grader.cpp"], "add.h": GRADERS["add.h"]}
    )
    assert "only for: .cpp" in refusal("judge", folder, write(tmp_path / "a.py", FUNCTIONS["py"]))


def test_the_solution_is_built_with_the_grader_too(tmp_path):
    inputs = {name: text for name, text in SUMS.items() if name.endswith(".in")}
    folder = make(tmp_path / "p", {**inputs, **GRADERS, "solution.py": FUNCTIONS["py"]})
    assert judged(folder, write(tmp_path / "a.c", FUNCTIONS["c"]))["score"] == 100


def test_a_kattis_package_includes_its_files(tmp_path):
    files = {f"data/secret/{name}": text for name, text in SUMS.items()}
    files |= {"include/cpp/main.cpp": GRADERS["grader.cpp"], "include/cpp/add.h": GRADERS["add.h"]}
    folder = make(
        tmp_path / "p", {**files, **LIMITS, "include/python3/main.py": GRADERS["grader.py"]}
    )
    for language in ("cpp", "py"):
        assert (
            judged(folder, write(tmp_path / f"a.{language}", FUNCTIONS[language]))["score"] == 100
        )
    plain = (
        '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); }'
    )
    assert judged(folder, write(tmp_path / "a.c", plain))["score"] == 100


STUB = """#include <stdio.h>
static FILE *in, *out;
void solve(void);
char ask(int x) {
  char c = '='; fprintf(out, "%d\\n", x); fflush(out); fscanf(in, " %c", &c); return c;
}
int main(int argc, char** argv) { in = fopen(argv[1], "r"); out = fopen(argv[2], "w"); solve(); }
"""
SOLVE = """char ask(int x);
void solve(void) {
  for (int low = 1, high = 1000, middle, reply; (reply = ask(middle = (low + high) / 2)) != '=';)
    if (reply == '<') high = middle - 1; else low = middle + 1;
}
"""


def test_a_stub_talks_to_a_manager_through_named_pipes(tmp_path):
    folder = make(tmp_path / "p", {**SECRETS, "check/manager.py": BY_CMS, "sol/stub.c": STUB})
    assert judged(folder, write(tmp_path / "a.c", SOLVE))["score"] == 100


def test_a_class_hands_in_files_with_no_main(problem, tmp_path):
    work = {"anna.cpp": FUNCTIONS["cpp"], "babis.py": FUNCTIONS["py"].replace("+", "-")}
    work |= {"gina/add.py": FUNCTIONS["py"], "gina/grader.py": GRADERS["grader.py"]}
    work |= {"dora/mine.c": FUNCTIONS["c"], "dora/grader.c": GRADERS["grader.c"], "dora/add.h": ""}
    result = plegma("grade", problem, make(tmp_path / "class", work), "--out", tmp_path / "out")
    assert result.returncode == 0, result.stderr
    rows = list(csv.reader((tmp_path / "out/scores.csv").read_text("utf-8-sig").splitlines()))
    assert {row[0]: row[1] for row in rows[1:]} == {
        "anna": "100",
        "babis": "0",
        "dora": "100",
        "gina": "100",
    }
