"""Diagnosis on Windows. The faulty line of each program ends with a comment."""

import pytest
from windows_support import (
    NEWER_GCC,
    USUAL_TOOLS,
    chosen,
    dos,
    only_under_wine,
    plegma,
    plegma_json,
    sums,
    write,
)

C = """#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
int a[100];
{}
int main(void) {{
  int n, i, total = 0;
  scanf("%d", &n);
  for (i = 0; i < n; i++) scanf("%d", &a[i]);
  {}
  printf("%d\\n", total);
  return 0;
}}
"""
ADD = "\n  for (i = 0; i < n; i++) total += a[i];"
VECTOR = "#include <vector>"


def findings(name, source, tests=2, env=None):
    report = plegma_json("judge", sums(tests), write(name, source), "--time-limit", 0.4, env=env)
    return report["findings"]


def assert_found(found, source, code, words=""):
    lines = enumerate(source.splitlines(), 1)
    marked = next((number for number, line in lines if line.endswith(("// here", "# here"))), None)
    assert [(each["code"], each["line"]) for each in found][:1] == [(code, marked)], found
    assert words in found[0]["message"]


NATIVE = {
    "array": ("c", "", "total = a[n + 97]; // here" + ADD, "out-of-bounds", "0 to 99"),
    "vector": (
        "cpp",
        VECTOR,
        "total = std::vector<int>(n)[n]; // here",
        "out-of-bounds",
        "Index 3",
    ),
    "overflow": ("c", "", "a[99] = a[0] * 2000000000; // here" + ADD, "overflow", "2000000000"),
    "crash": ("c", "", "total = *(int*)(size_t)(n << 14); // here", "bad-pointer", ""),
    "recursion": (
        "c",
        "int f(int x) {\n  return x < 0 ? 0 : f(x) * 2 + f(x - 1); // here\n}",
        "total = f(n);",
        "endless-recursion",
        "",
    ),
    "search": (
        "cpp",
        VECTOR,
        "for (i = 1; i < n; i++) total += a[i]; // here",
        "wrong-logic",
        "`0`",
    ),
}
MORE = {
    "compile error": ("cpp", "", "total = totl; // here", "compile-error", "totl"),
    "division": ("c", "", "total = n / a[99]; // here", "division-by-zero", ""),
    "assertion": ("c", "", "assert(n < 0); // here", "exception", "assert"),
    "throw": ("cpp", VECTOR, "total = std::vector<int>().at(n); // here", "out-of-bounds", ""),
    "no return": ("cpp", "int f(int& x) { x++; } // here", "f(a[99]);" + ADD, "missing-return", ""),
    "unset": ("c", "", "int sum;\n  total = sum; // here" + ADD, "uninitialised", "sum"),
    "whole path": (
        "c",
        "",
        'fopen("C:\\\\a\\\\b.txt", "r"); // here' + ADD,
        "not-portable",
        "alone",
    ),
    "prompt": ("c", "", 'printf("Δώσε αριθμούς: "); // here' + ADD, "extra-output", ""),
    "loop": ("c", "", "for (i = 0; i < n; i += 0) total ^= a[i]; // here", "endless-loop", ""),
    "memory": (
        "cpp",
        VECTOR,
        "std::vector<int> all(n << 24, 1); // here\n  total = all[a[0]];",
        "too-much-memory",
        "",
    ),
    "long": ("c", "long long fine;\nlong narrow; // here", ADD, "not-portable", "32 bits"),
    "conio": ("c", "#include <conio.h> // here", ADD, "not-portable", "Windows"),
    "pause": ("c", "", 'system("pause"); // here' + ADD, "not-portable", "system"),
}


def check_native(case, env):
    suffix, head, body, code, words = case
    source = C.format(head, body)
    tests = 8 if code == "wrong-logic" else 2
    assert_found(findings(f"η λύση.{suffix}", source, tests, env), source, code, words)


@pytest.mark.parametrize(
    "kind", chosen([*NATIVE, *MORE], *NATIVE, "compile error", "prompt", "long")
)
def test_with_a_compiler_for_windows(kind):
    check_native({**NATIVE, **MORE}[kind], USUAL_TOOLS)


@only_under_wine
@pytest.mark.parametrize("kind", chosen(NATIVE, "array", "overflow", "crash", "search"))
def test_with_a_newer_compiler(kind):
    check_native(NATIVE[kind], NEWER_GCC)


def test_a_right_program_has_no_finding():
    assert (
        findings("η λύση.c", C.format("long long fine;", "total = 1 << 31 >> 31 & 0;" + ADD)) == []
    )


def test_a_compiler_s_message_has_the_file_s_own_name():
    report = plegma_json("judge", sums(), write("η λύση.c", "int main(void) { return x; }\n"))
    assert "η λύση.c:1:" in report["compile_error"]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("print(a[n]) # here", "out-of-bounds", "Index 3"),
        ("print(sum(a) // (n - len(a))) # here", "division-by-zero", ""),
        ("print(sum(a) # here", "compile-error", ""),
        pytest.param("while n: n += 0 # here", "endless-loop", "", marks=pytest.mark.slow),
        pytest.param(
            "while n: a.append([n] * 9999) # here", "too-much-memory", "", marks=pytest.mark.slow
        ),
        ('print("Άθροισμα:") # here\nprint(sum(a))', "extra-output", ""),
        (
            "total = i = 0\nwhile i < n - 1: # here\n    total += a[i]\n    i += 1\nprint(total)",
            "wrong-logic",
            "",
        ),
    ],
)
def test_python(body, code, words):
    source = f"n = int(input())\na = list(map(int, input().split()))\n{body}\n"
    found = findings("η λύση.py", source, 8 if code == "wrong-logic" else 2)
    assert_found(found, source, code, words)


def test_java():
    source = """public class Main {
  public static void main(String[] arguments) {
    int[] a = new int[new java.util.Scanner(System.in).nextInt()];
    System.out.println(a[a.length]); // here
  }
}
"""
    report = plegma_json("judge", sums(1), write("η λύση.java", source), "--time-limit", 5)
    assert_found(report["findings"], source, "out-of-bounds", "Index 3")


def test_a_source_that_could_reach_outside_is_not_changed(tmp_path):
    notes = write(tmp_path / "notes.txt", "mine")
    harm = f'if (n > 1000) remove("{dos(notes).replace(chr(92), "/")}");'
    source = C.format("", harm + ADD.replace("i = 0", "i = 1"))
    result = plegma("judge", sums(8), write("a.c", source))
    assert "No change to the program was tried, as `remove`" in result.stderr
    assert ("Try" in result.stdout, notes.read_text()) == (False, "mine")
