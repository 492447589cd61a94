"""A finding must be true of the program, and its advice must fit the source."""

import pytest
import seeded
from folders import make
from support import is_greek, plegma_json, script, write

SUMS = {"3\n1 2 2\n": "5\n", "2\n10 20\n": "30\n", "1\n4\n": "4\n"}
PRIMES = {"2": "prime", "4": "not prime", "107": "prime", "900": "not prime"}
SUM_IN_CPP = """#include <algorithm>
#include <cstdio>
#include <vector>
{}
int main() {{
  int n = 0, total = 0;
  scanf("%d", &n);
  std::vector<int> v(n);
  for (int& x : v) scanf("%d", &x), total += x;
  {}
  printf("%d\\n", total);
}}
"""


@pytest.fixture
def findings(tmp_path):
    def of(name, source, *options, tests=SUMS):
        files = {"problem.yaml": "limits: {time_limit: 0.5}"}
        for number, (given, answer) in enumerate(tests.items()):
            files |= {f"{number}.in": given, f"{number}.ans": answer}
        call = ["judge", make(tmp_path / "p", files), write(tmp_path / name, source), *options]
        return plegma_json(*call, diagnosis=True)["findings"]

    return of


def test_a_word_of_the_answers_is_not_extra_output(findings):
    assert findings("a.py", 'print("not prime")', tests=PRIMES) == []


def test_a_prompt_is_found_where_the_numbers_are_large(findings):
    source = 'n = int(input("Number: "))\nprint("prime" if n in (2, 107) else "not prime")'
    (found,) = findings("a.py", source, tests={"107": "prime", "900": "not prime"})
    assert (found["code"], found["line"]) == ("extra-output", 1)


def test_a_repair_that_holds_only_on_equal_answers_is_not_reported(findings):
    assert findings("a.py", "print(7, 0)", tests={"1": "0", "2": "0"}) == []


RIGHT = {
    "multiset": (
        "#include <ext/pb_ds/assoc_container.hpp>\nusing namespace __gnu_pbds;\n"
        "tree<int, null_type, std::less_equal<int>> bag;",
        "for (int x : v) bag.insert(x);",
    ),
    "allocator": (
        "alignas(16) char pool[1 << 20]; size_t used;\n"
        "void* operator new(size_t s) { used += (s + 15) & ~15; return pool + (1 << 20) - used; }\n"
        "void operator delete(void*) noexcept {}",
        "std::stable_sort(v.begin(), v.end()); delete[] new int[3];",
    ),
    "unsorted": ("", "v = {5, 1, 7}; std::lower_bound(v.begin(), v.end(), 3);"),
}


@pytest.mark.parametrize("habit", RIGHT)
@pytest.mark.slow
def test_a_check_that_misfires_is_dropped_and_the_rest_are_kept(habit, findings):
    before, inside = RIGHT[habit]
    source = SUM_IN_CPP.format(before, inside + " if (n == 1) total += 0 * v[9];")
    (found,) = findings("a.cpp", source)
    assert (found["code"], found["test"]) == ("out-of-bounds", "2")


def test_a_comparator_with_equality_is_explained(findings):
    sort = "std::sort(v.begin(), v.end(), [](int a, int b) { return a <= b; });"
    (found,) = findings("a.cpp", SUM_IN_CPP.format("", sort), "--lang", "el")
    assert found["line"] == 10
    assert "`<=`" in found["message"]
    assert is_greek(found["message"])


@pytest.mark.parametrize(
    ("before", "inside", "advice"),
    [("#define int long long", "", "signed main"), ("", "v.push(3);", "push_back")],
)
def test_advice_on_a_compile_error_fits_the_source(before, inside, advice, findings):
    assert advice in findings("a.cpp", SUM_IN_CPP.format(before, inside))[0]["message"]


SUM_IN_C = """#include <stdio.h>
int main() {{
  int n, i, total = 0;
  {}
  {}
  for (i = 0; i < n; i++) scanf("%d", &a[i]), total += a[i];
  printf("%d", total);
}}
"""


@pytest.mark.parametrize(
    ("first", "second", "advice"),
    [
        ("int a[n];", 'scanf("%d", &n);', "`n` is read only later, on line 5"),
        ('scanf("%d", n);', "int a[9];", "Put `&`"),
    ],
)
def test_a_mistake_in_reading_leads_and_gets_no_first_value(first, second, advice, findings):
    found = findings("a.c", SUM_IN_C.format(first, second))
    assert found[0]["line"] == 4
    assert advice in found[0]["message"]
    assert not any("first value" in each["message"] for each in found)


def test_an_array_after_its_size_is_right(findings):
    assert findings("a.c", SUM_IN_C.format('scanf("%d", &n);', "int a[n];")) == []


def test_a_fault_that_does_not_explain_a_wrong_answer_says_so(findings):
    source = SUM_IN_C.format('scanf("%d", &n); total = 1;', "int a[9], b[3] = {0}; i = b[n];")
    found = findings("a.c", source, tests={"3\n1 2 2\n": "5", "1\n4\n": "4"})
    # `total = 0` passes both tests, but is not offered, as the wrong index would remain.
    assert [(each["code"], each["incidental"]) for each in found] == [("out-of-bounds", True)]
    assert "another fault too: the answer to 1 is wrong" in found[0]["message"]


def test_a_slow_loop_on_a_negative_number_is_not_endless(findings):
    source = "n = int(input())\nk = 0\nwhile n < 0:\n    n += 1\n    k += 1\nprint(k)"
    found = findings("a.py", source, tests={"-3": "3", "-90000000000": "90000000000"})
    assert [each["code"] for each in found] == ["too-slow"]


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("NR == 1 { $2 += 1 }", "T + 1"),
        ("NR == 1 { $2 -= 1 }", "T − 1"),
        ("NR == 2 { x = $1; $1 = $2; $2 = x }", "swapped"),
    ],
)
def test_the_answer_to_a_misread_game_is_recognised(change, advice, tmp_path):
    program = script(tmp_path / "a", f"awk '{change} 1' | \"$PLEGMA\" solve skakac")
    (found,) = plegma_json("judge", "skakac", program, diagnosis=True)["findings"]
    assert advice in found["message"]


@pytest.mark.slow
def test_growth_is_estimated_for_the_subtask_that_was_lost(tmp_path):
    slow = "for (volatile long i = 0; i < 1L * T * T; i++) {}\n  "
    source = (seeded.FOLDER / "skakac.c").read_text()
    program = write(tmp_path / "a.c", source.replace("now[x + 1] =", slow + "now[x + 1] ="))
    call = ["judge", "skakac", program, "--time-limit", 0.1]
    (found,) = plegma_json(*call, diagnosis=True)["findings"]
    assert found["code"] == "too-slow"
    assert "T = 49,999 would take" in found["message"]


def test_a_print_at_the_end_of_a_slow_loop_is_not_blamed(findings):
    source = "n = int(input())\nfor i in range(10**10):\n    if i < 0: print(i)\n"
    found = findings("a.py", source, tests={"5000000\n": "1\n"})
    assert [(each["code"], each["line"]) for each in found] == [("too-slow", 2)]


def test_a_void_main_is_blamed_for_its_exit_status_alone(findings):
    source = '#include <stdio.h>\nvoid main() {\n  printf("%s\\n", "none");\n}\n'
    (found,) = findings("a.c", source, tests={"1": "none"})
    assert (found["line"], "`int main`" in found["message"]) == (2, True)
    quiet = source.replace("}", "fflush(stdout); }")
    assert findings("a.c", quiet, tests={"1": "7", "2": "8"}) == []
