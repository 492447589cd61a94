"""Problems whose programs must use files, as the Greek olympiad's do."""

import json

import pytest
from folders import SUM, cases, judged, make, refusal
from support import need, plegma, write

TASK = """TASK(
    name = "hotel",
    # time_limit = 9,
    test_count = 2,
    input_file = "hotel.in",
    output_file = 'hotel.out',
    time_limit = 1.5,
    mem_limit = 64,
    solutions = [SOLUTION(name = "fast", source = "fast.cc", passes_all)],
)
"""
TESTS = {"hotel.in1": "1 1\n", "hotel.out1": "2\n", "hotel.in2": "2 1\n", "hotel.out2": "3\n"}
REQUIRING = [{"problem.yaml": "io: hotel"}, {"TASK": TASK}]
ON_STANDARD_STREAMS = {
    "a.py": "HERE\n" + SUM,
    "a.c": '#include <stdio.h>\nint main() { int a, b;\nHERE\nscanf("%d %d", &a, &b); '
    'printf("%d", a + b); }',
    "A.java": "public class A { public static void main(String[] x) throws Exception {\nHERE\n"
    "var s = new java.util.Scanner(System.in); System.out.print(s.nextInt() + s.nextInt()); }}",
    "a.pas": "var a, b: longint; begin\nHERE\nread(a, b); writeln(a + b); end.",
}


def with_files(folder, source="hotel.in", target="hotel.out"):
    reading = f"numbers = open('{source}').read().split()\n"
    writing = f"print(sum(map(int, numbers)), file=open('{target}', 'w'))\n"
    return write(folder.parent / "files.py", reading + writing)


def outcome(folder, program):
    report = judged(folder, program)
    return report["score"], [(each["code"], each["line"]) for each in report["findings"]]


@pytest.mark.parametrize("files", REQUIRING)
def test_required_files_are_required(files, tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2) | files)
    assert outcome(folder, with_files(folder)) == (100, [])
    assert outcome(folder, write(tmp_path / "a.py", SUM)) == (0, [("not-portable", None)])
    assert outcome(folder, with_files(folder, source="Hotel.in")) == (0, [("not-portable", 1)])
    assert outcome(folder, with_files(folder, target="out.txt")) == (0, [("not-portable", 2)])


def test_the_tests_names_require_nothing(tmp_path):
    folder = make(tmp_path / "p", TESTS)
    assert outcome(folder, with_files(folder)) == (100, [("adapted", None)])
    assert outcome(folder, write(tmp_path / "a.py", SUM)) == (100, [])


def test_a_task_may_require_the_standard_streams(tmp_path):
    task = TASK.replace("    mem_limit", "    uses_stdio,\n    mem_limit")
    folder = make(tmp_path / "p", TESTS | {"TASK": task})
    assert outcome(folder, write(tmp_path / "a.py", SUM)) == (100, [])
    assert outcome(folder, with_files(folder)) == (0, [("not-portable", 1)])


@pytest.mark.parametrize("name", ON_STANDARD_STREAMS)
def test_the_lines_that_it_says_to_add_work(name, tmp_path):
    need({"A.java": "javac", "a.pas": "fpc"}.get(name, "gcc"))
    folder, source = make(tmp_path / "p", TESTS | {"TASK": TASK}), ON_STANDARD_STREAMS[name]
    program = write(tmp_path / name, source.replace("HERE", ""))
    (finding,) = judged(folder, program)["findings"]
    lines = [line.strip() for line in finding["message"].splitlines()[1:]]
    assert len(lines) == 2
    assert outcome(folder, write(program, source.replace("HERE", "\n".join(lines)))) == (100, [])


def test_files_that_open_only_for_the_contest_are_found(tmp_path):
    opening = '#ifdef CONTEST\nfreopen("hotel.in", "r", stdin); freopen("hotel.out", "w", stdout);'
    source = ON_STANDARD_STREAMS["a.c"].replace("HERE", opening + "\n#endif")
    folder = make(tmp_path / "p", TESTS | {"TASK": TASK})
    assert outcome(folder, write(tmp_path / "a.c", source)) == (100, [])


def test_a_crash_is_not_blamed_on_the_files(tmp_path):
    folder = make(tmp_path / "p", TESTS | {"TASK": TASK})
    program = with_files(folder)
    assert outcome(folder, write(program, "1 / 0\n" + program.read_text())) == (0, [])


def test_a_crash_is_not_said_to_write_a_file_that_it_never_names(tmp_path):
    folder = make(tmp_path / "p", TESTS | {"TASK": TASK})
    (finding,) = judged(folder, write(tmp_path / "a.py", "input()\n1 / 0\n"))["findings"]
    assert "it reads stdin and writes stdout" in finding["message"]


def test_what_a_run_by_hand_leaves_is_no_test(tmp_path):
    left = {"hotel.in": "5 5\n", "hotel.out": "wrong\n", "mine.cpp": ""}
    folder = make(tmp_path / "p", TESTS | left | {"TASK": TASK})
    result = plegma("judge", folder, with_files(folder))
    assert (result.returncode, "All 2 tests passed." in result.stdout) == (0, True)
    assert "mine.cpp" not in result.stderr


@pytest.mark.parametrize(
    ("files", "limits"),
    [
        ({"TASK": TASK}, "1.5 s. Memory limit: 64 MB"),
        ({"TASK.txt": TASK.replace("\n", "\r\n").encode("utf-16")}, "1.5 s. Memory limit: 64 MB"),
        ({"TASK": TASK, "problem.yaml": "limits: {time_limit: 3}"}, "3 s. Memory limit: 64 MB"),
    ],
)
def test_the_statement_has_the_limits_and_the_files(files, limits, tmp_path):
    folder = make(tmp_path / "p", TESTS | files | {"statement.md": "Add."})
    shown = plegma("statement", folder).stdout
    assert limits in shown
    assert "Input: hotel.in. Output: hotel.out." in shown


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"problem.yaml": "io: ../hotel"}, "expected a name such as hotel"),
        ({"problem.yaml": "io: hotel.in"}, "expected a name such as hotel"),
        ({"problem.yaml": "io: {inptu: a}"}, "inptu"),
        ({"TASK": TASK.replace('"hotel.in"', '"/etc/hotel"')}, "TASK, line 5"),
        ({"TASK": TASK.replace("1.5", "soon")}, "TASK, line 7"),
        ({"TASK": TASK.replace("1.5", "1,5")}, "TASK, line 7"),
        ({"TASK": TASK.replace("# time", "time")}, "line 7: the key 'time_limit' is given twice"),
    ],
)
def test_a_bad_setting_is_named(files, said, tmp_path):
    folder = make(tmp_path / "p", TESTS | files)
    assert said in refusal("judge", folder, with_files(folder))


def test_a_class_is_graded_by_the_same_rule_and_again_when_it_changes(tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2))
    make(tmp_path / "class", {"anna.py": SUM, "nikos.py": with_files(folder).read_text()})

    def scores():
        options = ("--out", tmp_path / "out", "--no-sandbox", "--json")
        report = json.loads(plegma("grade", folder, tmp_path / "class", *options).stdout)
        return [student["score"] for student in report["students"]]

    assert scores() == [100, 100]
    make(folder, REQUIRING[0])
    assert scores() == [0, 100]


def test_an_export_for_standard_streams_says_so(tmp_path):
    folder = make(tmp_path / "p", TESTS | {"TASK": TASK, "statement.md": "Add."})
    result = plegma("export", folder, "--to", "dmoj", "--out", tmp_path / "out")
    assert (result.returncode, "Only CMS can require files" in result.stderr) == (0, True)
    assert not any("hotel.out." in page.read_text() for page in (tmp_path / "out").rglob("*.md"))
