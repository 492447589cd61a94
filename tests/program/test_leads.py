"""What `run`, `judge`, `stress` and `grade` say of a failure for which no line is found."""

import shlex

import pytest
from folders import make
from support import plegma, plegma_json, write

GREEDY = """n = int(input())
used = 0
for coin in 4, 3, 1:
    used += n // coin
    n %= coin
print(used)
"""
FEWEST = (
    "n = int(input())\nprint(min(a + b + n - 4 * a - 3 * b for a in range(n) "
    "for b in range(n) if 4 * a + 3 * b <= n))\n"
)
COINS = dict(enumerate([1, 2, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4], 1))


def problem(tmp_path, answers):
    files = {}
    for number, (given, answer) in enumerate(answers.items(), 1):
        files |= {f"{number}.in": f"{given}\n", f"{number}.ans": f"{answer}\n"}
    return make(tmp_path / "p", files)


def leads(tmp_path, answers, name, source):
    report = plegma_json(
        "judge", problem(tmp_path, answers), write(tmp_path / name, source), diagnosis=True
    )
    assert {each["code"] for each in report["findings"]} <= {
        "bad-read",
        "leftover-state",
        "missing-output",
    }
    return {each["code"]: each["message"] for each in report["leads"][::-1] + report["findings"]}


def follow(shown):
    """Runs the `trace` command that a report names."""
    (call,) = (line for line in shown.splitlines() if line.startswith("    plegma trace"))
    return plegma_json(*shlex.split(call)[1:])


def test_judge_says_what_is_known_and_names_a_trace_of_the_same_input(tmp_path):
    call = ("judge", problem(tmp_path, COINS), write(tmp_path / "a.py", GREEDY))
    shown = plegma(*call, diagnosis=True).stdout
    words = " ".join(shown.split())
    assert (
        "line 6, which prints `3` where the answer has `2`. There `used` = 3 (set on line 4)"
        in words
    )
    assert "On all 3 inputs that were seen to fail, the wrong number is 1 too many." in words
    assert len(shown.splitlines()) <= 40 and follow(shown)["tests"][0]["name"] == "6"
    assert "trace" not in plegma(*call).stdout.replace(str(tmp_path), "")


def test_stress_and_run_name_a_trace_of_their_own_input(tmp_path):
    files = {
        "problem.yaml": "input: N\nconstraints: [1 <= N <= 30]\n",
        "sample1.in": "1\n",
        "sample1.ans": "1\n",
    }
    call = (
        make(tmp_path / "p", files),
        write(tmp_path / "a.py", GREEDY),
        "--against",
        write(tmp_path / "b.py", FEWEST),
    )
    cache = {"XDG_CACHE_HOME": str(tmp_path / "my cache")}
    found = follow(plegma("stress", *call, diagnosis=True, env=cache).stdout)
    assert int(found["steps"][0]["input"]) % 4 == 2 and found["wrong_step"] is not None
    own = write(tmp_path / "ten.in", "10\n")
    assert follow(plegma("run", *call, own, diagnosis=True).stdout)["steps"][0]["input"] == "10\n"


def test_a_report_with_a_line_has_no_leads(tmp_path):
    program = write(tmp_path / "a.py", "print([1][int(input())])\n")
    report = plegma_json("judge", problem(tmp_path, COINS), program, diagnosis=True)
    assert report["findings"][0]["line"] == 1 and report["leads"] == []


def test_a_case_that_is_right_alone_points_to_leftover_state(tmp_path):
    source = """seen = []
def note(word, into=seen):
    into += [word]
    return len(set(into))
for _ in range(int(input())):
    print(max(map(note, [input() for _ in range(int(input()))])))
"""
    answers = {"2\n2\na\nb\n1\nc": "2\n1", "2\n1\nx\n3\ny\nz\ny": "1\n2"}
    assert leads(tmp_path, answers, "a.py", source)["leftover-state"].startswith("Case 2 ")


def test_commands_that_depend_on_each_other_are_not_taken_for_cases(tmp_path):
    source = (
        "import zlib\nfor _ in range(int(input())):\n"
        "    print(zlib.crc32(input().encode()) % 2 + 7)\n"
    )
    assert "leftover-state" not in leads(tmp_path, {"3\n1\n1\n1": "8\n15\n91"}, "a.py", source)


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('scanf("%d %d %d", &a, &b, &c);', "bad-read", "fails where the input goes on with `x`"),
        (
            'scanf("%*s %*s %*s %d %d", &a, &b);',
            "failed-read",
            "line 3 fails, as the input has ended",
        ),
        ('scanf("%d", &a);', "unread-input", "from `20` on the input's line 1"),
        ("return 0;", "last-step", "after line 3, and has not printed the answer's `9173`"),
    ],
)
def test_reads_and_a_missing_output_are_told(body, code, words, tmp_path):
    source = (
        f"#include <stdio.h>\nint main() {{ static int a, b, c;\n{body}\n"
        'printf("%d\\n", a + b + c); }\n'
    )
    assert words in leads(tmp_path, {"10 20 x 30": 9173, "11 20 x 5": 4242}, "a.c", source)[code]


def test_a_word_that_is_worked_out_is_not_taken_for_a_misspelling(tmp_path):
    source = (
        "n = int(input())\n"
        "print('gdsq' + chr(97 + hash((n, 1)) % 1 + n % 26) + 'zbkfh' * (n > 0))\n"
    )
    assert "wrong-print" in leads(
        tmp_path, {1: "gdsqxzbkfh", 2: "gdsqczbkfh", 3: "gdsqdzbkfh"}, "a.py", source
    )


def test_no_edit_is_offered_where_every_input_has_the_same_answer(tmp_path):
    settings = "input: A[8]\nconstraints: [0 <= A <= 1000]\n"
    right = "a = list(map(int, input().split()))\nprint(a == [*range(100, 900, 100)])\n"
    folder = make(tmp_path / "p", {"problem.yaml": settings, "solution.py": right})
    source = (
        "a = list(map(int, input().split()))\nok = True\nfor x in a:\n    if x % 3:\n"
        "        ok = False\nprint(ok)\n"
    )
    report = plegma_json("stress", folder, write(tmp_path / "a.py", source), diagnosis=True)
    assert report["found"] and report["findings"] == []


def test_a_print_that_only_a_rare_case_needs_is_not_called_needless(tmp_path):
    settings = "input: A B\nconstraints: [-300 <= A, B <= 300]\n"
    right = "a, b = map(int, input().split())\nprint('=' if a == b or a * 2 == -b else '?')\n"
    source = """a, b = map(int, input().split())
if a == b: print('=')
if a * 2 == -b: print('=')
if a != b and a * 2 != -b: print('?')
"""
    files = {"problem.yaml": settings, "solution.py": right, "1.in": "0 0\n", "2.in": "1 5\n"}
    report = plegma_json(
        "judge", make(tmp_path / "p", files), write(tmp_path / "a.py", source), diagnosis=True
    )
    assert report["score"] < 100 and "extra-output" not in [
        each["code"] for each in report["findings"]
    ]


def test_a_number_that_its_type_cannot_hold_is_named(tmp_path):
    source = (
        "#include <iostream>\nint main() { int k, n = 0;\nstd::cin >> k >> n;\n"
        "std::cout << (k > n ? k / 7 % 1000 * n : 3); }\n"
    )
    answers = {"10000000000 5": 4242, "20000000000 6": 9173}
    assert "took is `10000000000`" in leads(tmp_path, answers, "a.cpp", source)["bad-read"]


def test_lines_that_only_failures_run_are_a_clue(tmp_path):
    source = (
        "n = int(input())\nif n % 7 in (2, 3):\n    n = hash((n, n))\n"
        "print(len(str(n)) * str(n)[0] + bin(n))\n"
    )
    answers = {
        n: (len(str(n)) * str(n)[0] + bin(n)) if n % 7 not in (2, 3) else f"{n}:{n * n}"
        for n in range(1, 25)
    }
    assert leads(tmp_path, answers, "a.py", source)["failing-lines"].startswith(
        "Line 3 runs on all "
    )


def test_a_students_page_keeps_the_leads_and_the_trace(tmp_path):
    write(tmp_path / "class/anna.py", GREEDY)
    call = (
        "grade",
        problem(tmp_path, COINS),
        tmp_path / "class",
        "--out",
        tmp_path / "out",
        "--no-sandbox",
    )
    pages = []
    for _ in range(2):  # the second time from the stored record
        assert plegma(*call, diagnosis=True).returncode == 0
        (page,) = (each for each in (tmp_path / "out").rglob("*.html") if "anna" in each.name)
        pages.append(page.read_text())
        page.unlink()
    assert pages[0] == pages[1] and "data-trace=" in pages[0] and "too many" in pages[0]
    assert pages[0].index('id="failure"') < pages[0].index('id="source"')


def test_missing_output_is_placed_where_the_program_ends(tmp_path):
    source = '#include <stdio.h>\nint main() { int n;\nscanf("%d", &n);\nreturn 0; }\n'
    folder = problem(tmp_path, {1: 9173, 2: 4242, 3: 5150, 4: 6021})
    report = plegma_json("judge", folder, write(tmp_path / "a.c", source), diagnosis=True)
    assert [(each["code"], each["line"]) for each in report["findings"]] == [("missing-output", 4)]
