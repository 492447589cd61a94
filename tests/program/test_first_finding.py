"""The first finding says what was seen, and a search that finds nothing says so."""

import pytest
from folders import make
from support import plegma, plegma_json, write

LARGEST = {"3\n1 7 2": "7", "2\n10 20": "20", "4\n9 3 3 1": "9", "3\n5 6 8": "8"}
TEMPLATE = """#include <cstdio>
#include <set>
#include <algorithm>
{}
int main() {{
  {}
}}
"""
READ = 'int n, a[9]; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", a + i);\n  '


@pytest.fixture
def judged(tmp_path):
    def of(source, name="a.cpp", tests=LARGEST):
        files = {"problem.yaml": "limits: {time_limit: 0.5}"}
        for number, (given, answer) in enumerate(tests.items()):
            files |= {f"{number}.in": given, f"{number}.ans": answer}
        folder = make(tmp_path / "p", files)
        return plegma_json("judge", folder, write(tmp_path / name, source), diagnosis=True)

    return of


def first(report):
    finding = report["findings"][0]
    return finding["code"], finding["line"], finding["message"]


def test_a_missing_return_in_an_operator_is_not_blamed_on_another_function(judged):
    types = "int same(int x) { return x; }\nstruct Box { int x;\n"
    types += "  bool operator<(Box other) const { if (x < other.x) return true; } };"
    body = READ + 'printf("%d", std::max(Box{a[1]}, Box{same(a[0])}).x);'
    code, line, message = first(judged(TEMPLATE.format(types, body)))
    assert (code, line) == ("missing-return", 6)
    assert "operator<" in message and "same" not in message


def test_variables_that_a_macro_declares_do_not_stop_the_search(judged):
    macro = '#define READ(x) int x; scanf("%d", &x)'
    body = "READ(n); int best = 0;\n  while (n--) { READ(x); if (x < best) best = x; }\n"
    body += '  printf("%d", best);'
    code, line, message = first(judged(TEMPLATE.format(macro, body)))
    assert (code, line) == ("wrong-logic", 7)
    assert "At least" in message


def test_a_writer_of_the_programs_own_does_not_stop_the_search(judged):
    source = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ninput()\n"
    source += "print(min(map(int, input().split())))\n"
    assert first(judged(source, "a.py"))[:2] == ("wrong-logic", 4)


def test_a_missing_else_is_no_mistake_of_form(judged):
    source = "n = int(input())\nif n == 0:\n    print('zero', end='')\n"
    source += "if n > 0:\n    print('plus')\nelse:\n    print('minus')\n"
    report = judged(source, "a.py", {"0": "zero", "00": "zero", "5": "plus", "-2": "minus"})
    assert "are right" not in str(report["findings"])
    assert first(report)[0] == "wrong-logic"


def test_an_edit_that_leaves_undefined_behaviour_is_not_offered(judged):
    body = 'int n = 0; int a[n]; scanf("%d", &n); int best = 0;\n  '
    body += 'for (int i = 0; i < n; i++) scanf("%d", a + i), best = std::max(best, a[i]);\n  '
    report = judged(TEMPLATE.format("", body + 'printf("%d", best + 1);'))
    assert report["findings"]
    assert not any(finding["edit"] for finding in report["findings"])


def test_a_fault_whose_cure_changes_nothing_says_so(judged):
    body = READ + 'int seen[2] = {}; volatile int x = seen[n]; printf("%d", 100 + n + x - x);'
    (finding,) = judged(TEMPLATE.format("", body))["findings"]
    assert (finding["code"], finding["incidental"]) == ("out-of-bounds", True)
    assert "just as wrong" in finding["message"]


def test_an_unset_value_is_not_cleared_of_blame_because_zero_is_wrong_too(judged):
    source = '#include <stdio.h>\nint main() {\n  int n, x, scale;\n  scanf("%d", &n);\n'
    source += '  while (n--) scanf("%d", &x);\n  printf("%d", scale < 0 ? 100 : 200);\n}\n'
    finding = judged(source, "a.c")["findings"][0]
    assert (finding["code"], finding["incidental"]) == ("uninitialised", False)


def test_an_overflow_has_its_values_and_does_not_hide_the_crash(judged):
    body = READ + "int large = a[0] * 2000000000 + 2000000000;\n  return large / (n - n % 99);"
    crash, overflow = judged(TEMPLATE.format("", body))["findings"][:2]
    assert (crash["code"], crash["line"]) == ("division-by-zero", 8)
    assert (overflow["code"], overflow["line"]) == ("overflow", 7)
    assert all(each in overflow["message"] for each in ("2000000000", "`int`", "`long long`"))


def test_a_loop_that_the_clock_ends_is_not_called_endless(judged):
    body = "long rounds = 0;\n  while (clock() < 3 * CLOCKS_PER_SEC) rounds++;"
    code, line, message = first(judged(TEMPLATE.format("#include <ctime>", body)))
    assert (code, line) == ("too-slow", 7)
    assert "clock" in message


def test_a_slow_recursion_is_not_called_a_loop(judged):
    ways = "long ways(int n) { return n < 2 ? 1 : ways(n - 1) % 7 + ways(n - 2); }"
    message = first(judged(TEMPLATE.format(ways, READ + 'printf("%ld", ways(70 + n));')))[2]
    assert "loop" not in message


def test_a_step_back_from_begin_is_called_that(judged):
    body = READ + 'std::set<int> all(a, a + n);\n  printf("%d", *--all.begin() + 100);'
    _, line, message = first(judged(TEMPLATE.format("", body)))
    assert line == 8
    assert "begin()" in message and "freed" not in message


def test_a_missing_library_is_named(judged):
    code, line, message = first(judged("#include <atcoder/dsu>\nint main() {}\n"))
    assert (code, line) == ("compile-error", 1)
    assert "AtCoder" in message


def test_each_line_that_could_be_at_fault_has_its_edit(judged):
    source = "n = int(input())\nlow = n - 1\nhigh = low + 3\nprint(high)\n"
    _, line, message = first(judged(source, "a.py", {"5": "8", "70": "73"}))
    assert line is None
    assert "\nLine 2: Try" in message and "\nLine 3: Try" in message


def test_a_search_that_finds_nothing_or_cannot_run_says_so(judged, tmp_path):
    report = judged("input()\nprint(len(input()))\n", "a.py")
    assert report["findings"] == []
    assert report["search_note"].startswith("No small change was found")
    long = write(tmp_path / "long.py", "x = 0\n" * 3_000)
    assert "source is too long" in plegma("judge", tmp_path / "p", long, diagnosis=True).stderr
