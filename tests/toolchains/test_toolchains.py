"""What depends on a tool's version, with the tools in the folder that NEWEST_TOOLS names."""

import os

import pytest
from folders import SUM, cases, make
from support import ENVIRONMENT, plegma_json, write

TOOLS = {"PATH": os.environ["NEWEST_TOOLS"] + ":" + ENVIRONMENT["PATH"]}
OLD_C = r"""#include <stdio.h>
#include <stdlib.h>
int order(int* a, int* b) { return *a - *b; }
main() {
  int v[2];
  for (int i = 0; i < 2; ++i) scanf("%d", v + i);
  qsort(v, 2, sizeof(int), order);
  printf("%d\n", add(v[0], v[1]));
}
int add(int a, int b) { return a + b; }
"""
CPP = """#include <cstring>
#include <iostream>
int table[10];
int main() {{
  int a, b;
  std::cin >> a >> b;
  {}
  std::cout << a + b + 1;
}}
"""


@pytest.fixture
def judge(tmp_path):
    def run(name, source, **options):
        folder = make(tmp_path / "sums", cases("", 1, 2))
        return plegma_json("judge", folder, write(tmp_path / name, source), env=TOOLS, **options)

    return run


def test_c_that_older_compilers_take_is_still_taken(judge):
    report = judge("a.c", OLD_C)
    assert (report["score"], report["findings"]) == (100, [])


def test_a_compile_error_in_c_has_no_word_of_our_options(judge):
    assert "permissive" not in judge("a.c", "int main( {")["compile_error"]


@pytest.mark.parametrize(
    ("line", "code", "said", "unsaid"),
    [
        ("int* p = new int[10]; memset(p, 0, 80 * b); a += p[0];", "out-of-bounds", "", "empty"),
        ("int* p = new int[10]; a += p[9 + b];", "out-of-bounds", "10", "empty"),
        ("int* p = table; a += p[9 + b];", "out-of-bounds", "`table`", "empty"),
        ("memset(table, 0, 44 * b);", "out-of-bounds", "`table`", "empty"),
        ("std::vector<int> v;", "compile-error", "#include <vector>", "first error"),
        ("a = a * 2000000000 * (b + 1);", "overflow", "int", "empty"),
    ],
)
def test_a_fault_in_cpp_is_put_into_the_right_words(line, code, said, unsaid, judge):
    (finding, *_) = judge("a.cpp", CPP.format(line), diagnosis=True)["findings"]
    assert (finding["code"], finding["line"]) == (code, 7)
    assert said in finding["message"]
    assert unsaid not in finding["message"]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("a = input().split()\nprint(a[2])", "out-of-bounds"),
        ("a = 1\nif a == 1\n    print(a)", "compile-error"),
        ("a = 1\ndef f(): return f()\nf()", "endless-recursion"),
    ],
)
def test_a_fault_in_python_gets_its_line(source, code, judge):
    (finding, *_) = judge("a.py", source, diagnosis=True)["findings"]
    assert (finding["code"], finding["line"]) == (code, 2)


ADD_IN_JAVA = """void main() {
  String[] words = IO.readln().split(" ");
  IO.println(Integer.parseInt(words[0]) + Integer.parseInt(words[1]));
}
"""


@pytest.mark.parametrize("frame", ["{}", "class Sol {{ {} }}"])
def test_java_needs_no_class_and_no_static_main(frame, judge):
    assert judge("my sum.java", frame.format(ADD_IN_JAVA))["score"] == 100
    (finding, *_) = judge("a.java", frame.format(ADD_IN_JAVA.replace("+", "-")), diagnosis=True)[
        "findings"
    ]
    assert (finding["code"], finding["line"]) == ("wrong-logic", 3)


def test_a_stray_brace_in_java_is_explained(judge):
    source = "class A {\n  public static void main(String[] words) {}\n}\n}\n"
    (finding,) = judge("A.java", source, diagnosis=True)["findings"]
    assert (finding["code"], "`}`" in finding["message"]) == ("compile-error", True)


def test_they_work_in_the_sandbox(tmp_path):
    folder = make(tmp_path / "sums", cases("", 1, 2))
    programs = {"a.c": OLD_C, "b.cpp": CPP.format("--a;"), "c.py": SUM}
    call = ("grade", folder, make(tmp_path / "class", programs), "--out", tmp_path / "out")
    assert [each["score"] for each in plegma_json(*call, env=TOOLS)["students"]] == [100] * 3
