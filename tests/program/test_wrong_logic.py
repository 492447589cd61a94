"""The search for an edit, and the findings about how an answer is written."""

import json

import pytest
from folders import SUM, make
from support import is_greek, need, plegma, plegma_json, write

# Each input is a count and its numbers. The answer is how many of them are 5 or more.
LISTS = [[5], [1, 9], [5, 5, 2], [7, 4, 5, 8], [2, 3], [9, 8, 7], [4, 5, 6, 5, 1], [6]]
TESTS = {
    f"{len(each)}\n{' '.join(map(str, each))}\n": f"{sum(x >= 5 for x in each)}\n" for each in LISTS
}
COUNT = {
    "a.py": """input()
count = 0
for x in map(int, input().split()):
    if x > 5:
        count += 1
print(count)
""",
    "a.c": r"""#include <stdio.h>
int main() {
  int n, x, count = 0;
  scanf("%d", &n);
  while (n-- && scanf("%d", &x))
    if (x > 5) count++;
  printf("%d\n", count);
}
""",
    "a.cpp": """#include <iostream>
int main() {
  int n, count = 0;
  std::cin >> n;
  for (int x; std::cin >> x;)
    if (x > 5) ++count;
  std::cout << count;
}
""",
    "a.pas": """var n, i, x, count: longint;
begin
  read(n); count := 0;
  for i := 1 to n do begin
    read(x);
    if x > 5 then inc(count)
  end;
  writeln(count)
end.
""",
    "Main.java": """package school;
public class Main {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int count = 0;
    for (int n = in.nextInt(); n > 0; n--) {
      if (in.nextInt() > 5) count++;
    }
    System.out.println(count);
    System.exit(0);
  }
}
""",
}
RIGHT = COUNT["a.py"].replace("> 5", ">= 5")
GENERATOR = """import random, sys
random.seed(sys.argv[1])
numbers = [random.randint(1, 9) for _ in range(random.randint(1, 6))]
print(len(numbers))
print(*numbers)
"""
TOOLS = {"a.py": "python3", "a.c": "gcc", "a.cpp": "g++", "a.pas": "fpc", "Main.java": "javac"}


def folder_of(path, tests, **files):
    for number, (given, answer) in enumerate(tests.items()):
        files |= {f"{number}.in": given, f"{number}.ans": answer}
    return make(path / "p", files)


@pytest.fixture
def findings(tmp_path):
    def of(source, *options, name="a.py", tests=TESTS, command="judge", files=None):
        folder = folder_of(tmp_path, tests, **files or {})
        program = write(tmp_path / name, source)
        report = plegma_json(command, folder, program, *options, diagnosis=True)
        assert program.read_bytes() == source.encode()
        return [each for each in report["findings"] if each["code"] != "adapted"]

    return of


def with_edit(source, edit):
    lines = source.split("\n")
    lines[edit["line"] - 1] = edit["text"]
    return "\n".join(lines)


@pytest.mark.parametrize(
    "name",
    ["a.py", "a.c", *(pytest.param(name, marks=pytest.mark.slow) for name in list(COUNT)[2:])],
)
def test_a_comparison_is_fixed_in_each_language(name, findings):
    need(TOOLS[name])
    source = COUNT[name]
    found = findings(source, name=name)[0]
    line = source.split("\n")[found["line"] - 1]
    assert (found["code"], line[found["column"] - 1 :][:3]) == ("wrong-logic", "> 5")
    assert with_edit(source, found["edit"]) == source.replace("> 5", ">= 5")
    assert found["message"].endswith("passes 8 tests. At least 4 of them failed before.")


@pytest.mark.slow
def test_a_rare_part_of_the_library_does_not_stop_the_search(findings):
    source = COUNT["a.cpp"].replace("<iostream>", "<bits/stdc++.h>\nstd::mutex spare;")
    edit = findings(source, name="a.cpp")[0]["edit"]
    assert with_edit(source, edit) == source.replace("> 5", ">= 5")


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("a.c", "  scanf(", "  for (x = 0; x < 3; x--) x = 1;\n  scanf("),
        ("a.py", "count = 0\n", "count = 0\nx = 0\nwhile x < 3:\n    x = x * 1\n"),
    ],
)
def test_a_loop_that_never_ends_gets_an_edit(name, right, wrong, findings):
    source = COUNT[name].replace("> 5", ">= 5").replace(right, wrong, 1)
    found = findings(source, "--time-limit", 0.5, name=name)
    assert found[0]["code"] == "endless-loop"
    assert any("Try " in each["message"] for each in found)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "advice"),
    [
        ("count = 0", "count = 1", 2, "`0` in place of `1`"),
        ("count += 1", "count = 1", 5, "`+=` in place of `=`"),
        ("print(count)", "print(x)", 6, "`count` in place of `x`"),
        ("print(count)", "count *= 7\nprint(count)", 6, "removing `count *= 7`"),
        ("print(count)", "    print(count)", 6, "out of the `for`"),
    ],
)
def test_each_kind_of_edit_is_put_into_words(right, wrong, line, advice, findings):
    found = findings(RIGHT.replace(right, wrong))[0]
    assert (found["code"], found["line"]) == ("wrong-logic", line)
    assert advice in found["message"]


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_stray_semicolon_is_removed_whatever_ends_the_lines(line_end, findings):
    source = COUNT["a.c"].replace("> 5)", ">= 5);").replace("\n", line_end)
    found = findings(source, "--lang", "el", name="a.c")[0]
    assert found["edit"] == {"line": 6, "text": "    if (x >= 5) count++;"}
    assert is_greek(found["message"])


def test_a_program_that_uses_files_is_searched_too(findings):
    files = 'import sys\nsys.stdin, sys.stdout = open("five.in"), open("five.out", "w")\n'
    assert findings(files + COUNT["a.py"])[0]["edit"] == {"line": 6, "text": "    if x >= 5:"}


@pytest.mark.slow
@pytest.mark.parametrize("command", ["judge", "stress"])
def test_generated_inputs_confirm_an_edit(command, findings):
    files = {"generator.py": GENERATOR, "solution.py": RIGHT}
    (found,) = findings(COUNT["a.py"], command=command, files=files)
    assert found["edit"]["text"] == "    if x >= 5:"
    assert "generated inputs" in found["message"]


def test_run_searches_once_a_sample_fails(tmp_path):
    source = write(tmp_path / "a.py", COUNT["a.py"])
    folder = make(tmp_path / "p", {"sample.in": "2\n5 9\n", "sample.ans": "2\n"})
    folder_of(tmp_path, TESTS)
    assert plegma_json("run", folder, source, diagnosis=True)["findings"][0]["line"] == 4


def test_with_too_few_tests_no_single_line_is_blamed(findings):
    source = "a = int(input())\nb = 0\nc = 0\nprint(a + b + c)\n"
    (found,) = findings(source, tests={"10": "11", "20": "21"})
    assert (found["code"], found["line"], found["edit"]) == ("wrong-logic", None, None)
    assert "2, 3" in found["message"]


def test_two_faults_are_found_in_turn_and_neither_edit_is_given(findings):
    source = "a, b = map(int, input().split())\nif a > 90:\n    print(a % b)\nelse:\n"
    source += "    print(a - b)\n"
    pairs = [(3, 4), (10, 7), (20, 30), (8, 9), (40, 2), (1, 6), (95, 3), (99, 7)]
    tests = {f"{a} {b}": f"{a * b if a > 90 else a + b}" for a, b in pairs}
    first, second = findings(source, tests=tests)
    assert [(each["line"], each["edit"]) for each in (first, second)] == [(5, None), (3, None)]
    assert "6 of the 8" in first["message"]


def test_a_wrong_method_gets_no_edit(findings):
    assert findings("print(len(input()) * 37)") == []


def test_a_fault_that_an_edit_elsewhere_removes_is_not_blamed(findings):
    source = '#include <stdio.h>\nint main() {\n  int a, b, spare;\n  scanf("%d, %d", &a, &b);\n'
    source += '  if (a < b) {\n    spare = a, a = b, b = spare;\n  }\n  printf("%d", a - b);\n}\n'
    (found,) = findings(source, name="a.c", tests={"1 30": "29", "70 2": "68", "5 19": "14"})
    assert found["edit"] == {"line": 4, "text": '  scanf("%d %d", &a, &b);'}


@pytest.mark.parametrize(
    ("printing", "answer", "advice"),
    [
        ('print(a, b, sep="")', "{a} {b}", "you print `1230` where it has `12 30`"),
        ('print(a, b, a, sep=";")', "{a} {b} {a}", "you print `12;30` where it has `12 30`"),
        ("print(a / 1 + b)", "{total}", "`42`, not `42.0`"),
        ('print(f"{b / 7:.4f}")', "{part:.2f}", "`4.29`, not `4.2857`"),
        ('print("totl", a + b)', "total {total}", "Write `total`, not `totl`"),
        ('print("Total", a + b)', "total {total}", "write `total`, not `Total`"),
        ("print(-a)\nprint(a + b)\nprint(b)", "{b}\n{total}\n-{a}", "order"),
    ],
)
def test_a_fault_of_form_names_its_print(printing, answer, advice, findings):
    pairs = [(12, 30), (7, 81), (55, 4)]
    tests = {f"{a} {b}": answer.format(a=a, b=b, total=a + b, part=b / 7) for a, b in pairs}
    found = findings("a, b = map(int, input().split())\n" + printing, tests=tests)[0]
    assert (found["code"], found["line"]) == ("output-form", 2)
    assert advice in found["message"]


@pytest.mark.parametrize(
    ("source", "tests"),
    [
        ("print(input())", {"ola": "OLA", "adeus": "ADEUS"}),
        ("print(input())", {"01 7": "1 7", "005": "5"}),
        ('print("*" * int(input()))', {"2": "*\n*", "3": "*\n*\n*"}),
    ],
)
def test_the_task_itself_is_not_taken_for_form(source, tests, findings):
    assert "output-form" not in [each["code"] for each in findings(source, tests=tests)]


def test_an_order_that_a_comparison_decides_is_a_fault_of_that_line(findings):
    source = "a = list(map(int, input().split()))\na.sort(reverse=True)\nprint(*a, sep='\\n')\n"
    found = findings(source, tests={"3 1 2": "1\n2\n3", "50 40": "40\n50", "7 9 8": "7\n8\n9"})
    assert [(each["code"], each["line"]) for each in found] == [("wrong-logic", 2)]


def test_a_missing_space_is_not_blamed_on_the_print_that_ends_the_line(findings):
    source = "for i in range(int(input())):\n    for j in range(i + 1):\n"
    source += "        print(j + 1, end='')\n    print()\n"
    (found,) = findings(source, tests={"2": "1\n1 2", "3": "1\n1 2\n1 2 3"})
    assert (found["code"], found["line"]) == ("output-form", 3)


def test_a_print_is_told_from_another_that_writes_the_same_digit(findings):
    source = "for n in range(1, int(input()) + 1):\n    if n == 1: print(1, end='')\n"
    source += "    for j in range(1, n + 1 if n > 1 else 0): print(j, end='')\n"
    source += "    for j in range(n - 1, 0, -1): print(j, end='')\n    print()\n"
    (found,) = findings(source, tests={"2": "1\n1 2 1", "3": "1\n1 2 1\n1 2 3 2 1"})
    assert (found["code"], found["line"]) == ("output-form", 3)


GRADES = {"90": "Grade: very good", "20": "Grade: not enough yet", "70": "Grade: very good"}


@pytest.mark.parametrize(
    ("start", "failing", "pass_mark", "expected"),
    [
        ("", "Grade: too low", "50", ("output-form", 3, "Write `not enough yet`, not `too low`")),
        ("", "Grade: not enuogh", "80", ("warning", 3, "Write `enough`, not `enuogh`")),
        ("print('Your mark?')", "Grade: no", "mark * mark", ("warning", 1, "also print")),
    ],
)
def test_words_that_no_answer_has_are_named_beside_other_faults(
    start, failing, pass_mark, expected, findings
):
    source = f"mark = int(input()); {start}\nif mark < {pass_mark}:\n    print({failing!r})\n"
    found = findings(source + "else:\n    print('Grade: very good')\n", tests=GRADES)[0]
    assert (found["code"], found["line"]) == expected[:2]
    assert expected[2] in found["message"]


def test_a_word_that_is_printed_for_the_wrong_reason_is_not_blamed(findings):
    source = "n = int(input())\nprint('impossible' if n * n % 7 == 1 else n * 2)\n"
    found = findings(source, tests={"8": "16", "30": "60", "5": "10"})
    assert all(each["code"] == "wrong-logic" for each in found)


def test_a_misspelt_word_is_blamed_on_the_literal_that_has_it_whole(findings):
    source = "n = int(input())\nif n > 5:\n    print(n, 'is smallest')\nelse:\n"
    tests = {n: f"{n} is smallest" for n in "719"}
    (found,) = findings(source + "    print(n, 'is smalles')\n", tests=tests)
    assert (found["code"], found["line"]) == ("output-form", 5)


def test_a_character_that_is_only_compared_is_no_label(findings):
    source = "s = input()\nif s >= 'a':\n    print(s.upper())\nprint('Characters:', len(s))\n"
    (found,) = findings(source, tests={"ola": "OLA", "adeus": "ADEUS"})
    assert found["line"] == 4


def test_one_failure_among_few_tests_confirms_a_bound_with_doubt_and_no_other_operator(findings):
    source = "a, b = map(int, input().split())\nprint(a if a > 9 and b > 0 else 77)\n"
    tests = {"31 4": "31", "52 9": "52", "0 0": "77"}
    assert findings(source, tests=tests | {"18 -50": "18"}) == []
    (found,) = findings(source, tests=tests | {"18 0": "18"})
    assert (found["line"], "may just hide the fault" in found["message"]) == (2, True)


def test_text_after_the_answer_is_traced_to_the_loop_that_runs_on(findings):
    source = "#include <stdio.h>\nint main() {\n  char s[40] = {0}, c;\n"
    source += "  for (int i = 0; i < 9 && ((c = getchar()) != '\\n' || c != EOF); i++)\n"
    source += '    s[i] = c == EOF ? 120 : c;\n  printf("%s", s);\n}\n'
    found = findings(source, name="a.c", tests={f"{s}\n": s for s in ("ola", "adeus", "bom")})
    assert [(each["code"], each["line"]) for each in found] == [("wrong-logic", 4)]


def test_a_partial_fix_that_little_confirms_is_not_offered(findings):
    source = "a, b = map(int, input().split())\nprint(a - b)\n"
    assert findings(source, tests={"10 3": "13", "25 7": "32", "40 9": "49", "6 5": "777"}) == []


def test_a_lone_partial_fix_needs_many_failures_behind_it(findings):
    source = "a, b = map(int, input().split())\nprint(a - b)\n"
    tests = {f"{n}0 {n}": f"{n}{n}" for n in range(1, 9)} | {"6 5": "777"}
    assert findings(source, tests=tests) == []
    tests |= {f"{n}00 {n}": f"{n}0{n}" for n in range(1, 9)}
    (found,) = findings(source, tests=tests)
    assert "There is another fault too" in found["message"]


def test_a_variable_that_fixes_one_test_by_chance_is_not_offered(findings):
    source = "a, b, c = map(int, input().split())\nprint(a)\n"
    assert findings(source, tests={"50 50 9": "50", "7 7 1": "7", "30 80 2": "80"}) == []


def test_several_debugging_prints_are_named_together(findings):
    source = RIGHT.replace("    if", "    print(x)\n    if") + "print(count, x)\n"
    (found,) = findings(source)
    assert (found["code"], found["line"]) == ("extra-output", 4)
    assert "lines 4, 8" in found["message"]


def test_a_label_with_a_value_in_it_names_its_print(findings):
    source = SUM.replace("print(", 'n = 2\nprint(f"Sum of {n} numbers:", ')
    (found,) = findings(source, tests={"1 30": "31", "70 2": "72"})
    assert (found["code"], found["line"]) == ("extra-output", 3)


@pytest.mark.slow
def test_a_class_is_grouped_by_the_edit(tmp_path):
    programs = {
        "anna.py": COUNT["a.py"],
        "nikos.py": "# Νίκος\n" + COUNT["a.py"].replace("count", "c"),
        "zoe.py": RIGHT.replace("= 0", "= 1"),
        "kostas.py": "print(len(input()) * 37)",
    }
    call = ["grade", folder_of(tmp_path, TESTS), make(tmp_path / "class", programs), "--json"]
    report = json.loads(plegma(*call, "--out", tmp_path / "out", diagnosis=True).stdout)
    assert {each["title"]: each["names"] for each in report["mistakes"]} == {
        "Wrong logic: Try `>=` in place of `>`": ["anna", "nikos"],
        "Wrong logic: Try `0` in place of `1`": ["zoe"],
        "Wrong answer, with no cause found": ["kostas"],
    }


@pytest.mark.slow
def test_a_program_that_sleeps_uses_up_the_search(findings):
    """Hundreds of edits, each asleep for this long, would outlast the call's own time-out."""
    source = "import time\ntime.sleep(0.9)\n" + RIGHT + "x = count + 1 + x * 2 - count\n" * 40
    assert findings(source + "print(x)\n", tests={"1\n3\n": "none", "1\n7\n": "one"}) == []
