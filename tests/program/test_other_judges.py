"""Packages from Polygon, CMS, the IOI and DMOJ, and contests' archives of tests."""

import json
import shutil
import zipfile

import pytest
from dialogues import BY_CMS, BY_TESTLIB, FUNCTIONS, GRADERS, LINEAR_C, RIGHT_C, RIGHT_PY
from folders import SUM, adder, cases, judged, limits, make, printer, refusal
from support import plegma, plegma_json, script, write

GENERATOR = "import sys\nprint(sys.argv[1], 1)\n"
WRONG_ON_2 = "a, b = map(int, input().split())\nprint(0 if a == 2 else a + b)\n"


def scores(folder, *wrong_on):
    return [each["score"] for each in judged(folder, adder(folder, *wrong_on))["subtasks"]]


def check_of(name, folder):
    (check,) = [each for each in plegma_json("verify", folder)["checks"] if each["code"] == name]
    return check


def zipped(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def polygon(tests, groups="", assets="", files="", judging=""):
    return {
        "problem.xml": f"""<?xml version="1.0" encoding="utf-8"?>
<problem>
<names><name language="russian" value="Сумма"/><name language="english" value="A &amp; B"/></names>
<judging {judging}><testset name="tests">
<time-limit>2500</time-limit><memory-limit>134217728</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>{tests}</tests>
<groups>{groups}</groups></testset></judging>
<files>{files}
<executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets>{assets}<solutions><solution tag="wrong-answer"><source path="solutions/wa.py"/></solution>
<solution tag="main"><source path="solutions/main.py"/></solution></solutions></assets>
</problem>""",
        "files/gen.py": GENERATOR,
        "solutions/main.py": SUM,
        "solutions/wa.py": WRONG_ON_2,
    }


def generated(*attributes):
    return "".join(
        f'<test method="generated" cmd="gen {number}" {each}/>'
        for number, each in enumerate(attributes, 1)
    )


def group(name, policy, *needed):
    dependencies = "".join(f'<dependency group="{other}"/>' for other in needed)
    return (
        f'<group name="{name}" points-policy="{policy}">'
        f"<dependencies>{dependencies}</dependencies></group>"
    )


def test_polygons_groups_points_and_dependencies(tmp_path):
    tests = generated(
        'group="0" sample="true"',
        'group="a" points="20"',
        'group="a"',
        'group="b" points="15"',
        'group="b" points="15"',
        'group="c" points="50"',
    )
    groups = group("a", "complete-group") + group("b", "each-test", "a")
    folder = make(tmp_path / "p", polygon(tests, groups + group("c", "complete-group", "b")))
    assert scores(folder, 1) == [20, 30, 50]
    assert scores(folder, 3) == [0, 0, 0]
    assert scores(folder, 4) == [20, 15, 0]
    assert limits(folder) == (2.5, 128)


def test_without_points_every_test_must_pass(tmp_path):
    folder = make(tmp_path / "p", polygon(generated('sample="true"', "", "")))
    assert (scores(folder), scores(folder, 1), scores(folder, 3)) == ([100], [0], [0])


def test_tests_are_made_once_and_outside_the_package(tmp_path):
    log, cache = tmp_path / "log", {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    files = polygon(generated("", ""))
    files["files/gen.py"] += f"open({str(log)!r}, 'a').write('x')\n"
    files["doall.sh"] = f"echo ran > {log}"
    folder = make(tmp_path / "p", files)
    before = sorted(folder.rglob("*"))
    for _ in range(2):
        assert plegma_json("judge", folder, adder(folder), env=cache)["score"] == 100
        assert log.read_text() == "xx"
    assert sorted(folder.rglob("*")) == before
    make(folder, {"solutions/main.py": WRONG_ON_2})
    assert plegma_json("judge", folder, adder(folder), env=cache)["score"] == 0


def test_a_generator_may_write_several_tests(tmp_path):
    tests = "".join(f'<test method="generated" cmd="gen" from-file="{n}"/>' for n in (1, 2))
    files = polygon(tests)
    files["files/gen.py"] = "for n in '12':\n    print(n, 1, file=open(n, 'w'))\n"
    folder = make(tmp_path / "p", files)
    assert (scores(folder), scores(folder, 2)) == ([100], [0])


def test_solutions_that_were_written_for_windows_still_give_the_answers(tmp_path):
    files = polygon(generated(""))
    xml = files["problem.xml"].replace("wrong-answer", "accepted").replace("wa.py", "b.c")
    files["problem.xml"] = xml.replace("main.py", "a.c")
    files["solutions/a.c"] = "#include <windows.h>\nint main() {}"
    files["solutions/b.c"] = '#include <stdio.h>\nint main() { printf("%I64d", 1LL << 40); }'
    folder = make(tmp_path / "p", files)
    result = plegma("judge", folder, printer(folder, 1 << 40))
    assert result.returncode == 0, result.stdout
    assert "solutions/b.c gives the answers, as solutions/a.c does not compile" in result.stderr


def test_a_generator_that_fails_is_the_jurys_fault(tmp_path):
    folder = make(tmp_path / "p", polygon(generated("")) | {"files/gen.py": "1 / 0"})
    assert "files/gen.py" in refusal("judge", folder, adder(folder), status=3)


def test_a_full_package_in_a_zip_has_its_checker_statement_and_verdicts(tmp_path):
    checker = '<checker type="testlib"><source path="files/check.py"/></checker>'
    files = polygon('<test method="manual" sample="true"/><test method="manual"/>', assets=checker)
    files |= {"tests/01": "1 1\r\n", "tests/01.a": "2\r\n", "tests/02": "2 1", "tests/02.a": "3"}
    files["files/tests/checker-tests/01"] = files["files/tests/checker-tests/01.a"] = "no test"
    files["files/check.py"] = (
        "import sys\noutput, answer = (open(name).read().split() for name in sys.argv[2:4])\n"
        "sys.exit(output[:1] != answer)\n"
    )
    files["statements/english/problem-properties.json"] = json.dumps(
        {"legend": r"Add \textbf{two} numbers.", "input": "$a \\le 9$"}
    )
    package = zipped(tmp_path / "add-3$linux.zip", files)
    chatty = script(tmp_path / "chatty", "read a b; echo $((a+b)) and more")
    assert judged(package, chatty)["score"] == 100
    statement = plegma("statement", package).stdout
    assert all(text in statement for text in ("A & B", "Add two numbers.", "a ≤ 9"))
    assert check_of("programs", package)["status"] == "passed"
    lenient = zipped(tmp_path / "lenient.zip", files | {"solutions/wa.py": SUM})
    assert check_of("programs", lenient)["status"] == "failed"


def test_polygons_validator_is_told_the_group(tmp_path):
    validator = '<validators><validator><source path="files/v.py"/></validator></validators>'
    tests = generated('group="s" points="40"', 'group="s"', 'group="l" points="60"')
    files = polygon(tests, group("s", "complete-group"), validator)
    for most, status in (2, "passed"), (1, "failed"):
        files["files/v.py"] = (
            "import re, sys\nsmall = sys.argv[1:] == '--testset tests --group s'.split()\n"
            f"assert re.fullmatch('[1-{most}] 1\\n' if small else '[1-9] 1\\n', sys.stdin.read())\n"
        )
        assert check_of("inputs", make(tmp_path / "p", files))["status"] == status


def test_polygons_interactor_grader_and_files(tmp_path):
    interactor = '<interactor><source path="files/i.py"/></interactor>'
    files = polygon('<test method="manual"/>', assets=interactor)
    files |= {"tests/01": "777\n", "files/i.py": BY_TESTLIB, "solutions/main.py": RIGHT_PY}
    folder = make(tmp_path / "talk", files)
    assert judged(folder, write(tmp_path / "right.c", RIGHT_C))["score"] == 100
    assert judged(folder, write(tmp_path / "linear.c", LINEAR_C))["score"] == 0

    resources = "".join(
        f'<file path="files/{name}" for-types="cpp.*">'
        '<assets><asset name="solution"/></assets></file>'
        for name in ("grader.cpp", "add.h")
    )
    files = polygon(generated(""), files=f"<resources>{resources}</resources>")
    files |= {f"files/{name}": GRADERS[name] for name in ("grader.cpp", "add.h")}
    files["problem.xml"] = files["problem.xml"].replace("main.py", "main.cpp")
    folder = make(tmp_path / "call", files | {"solutions/main.cpp": FUNCTIONS["cpp"]})
    assert judged(folder, folder / "solutions/main.cpp")["score"] == 100

    files = polygon(generated(""), judging='input-file="a.in" output-file="a.out"')
    files["solutions/main.py"] = "open('a.out', 'w').write(str(eval(open('a.in').read()[0]) + 1))"
    folder = make(tmp_path / "files", files)
    assert judged(folder, folder / "solutions/main.py")["score"] == 100
    assert scores(folder) == [0]


STREAMS = "title: Sums\ntime_limit: 1.5\nmemory_limit: 64\ninfile: ''\noutfile: ''\n"


def cms_tests(count):
    return {
        f"{name}/{name}{index}.txt": text
        for index in range(count)
        for name, text in [("input", f"{index + 1} 1\n"), ("output", f"{index + 2}\n")]
    }


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", [75]),
        ("n_input: 4\ntotal_value: 40", [30]),
        ("score_type: Sum\nscore_type_parameters: 5", [15]),
        ("score_type: GroupMin\nscore_type_parameters: [[30, 1], [50, 2], [20, 1]]", [30, 0, 20]),
        ("score_type: GroupMin\nscore_type_parameters: [[30, '00[03]'], [70, '.*']]", [30, 0]),
    ],
)
def test_cms_score_types(settings, expected, tmp_path):
    folder = make(tmp_path / "p", cms_tests(4) | {"task.yaml": STREAMS + settings})
    assert scores(folder, 2) == expected
    assert limits(folder) == (1.5, 64)


def test_cms_compares_line_by_line_and_has_old_keys_and_default_files(tmp_path):
    settings = "nome: Somma\ntimeout: 3\nmemlimit: 32\n"
    folder = make(tmp_path / "p", {"task.yaml": settings, "input/input0.txt": "1\n"})
    make(folder, {"output/output0.txt": "1 2\n3\n"})
    for text, score in (r" 1  2 \n3\n\n", 100), (r"1 2 3\n", 0), (r"1 2\n\n3\n", 0):
        program = script(tmp_path / "program", f"printf '{text}' > output.txt")
        assert judged(folder, program)["score"] == score, text
    assert judged(folder, printer(folder, r"1 2\n3\n"))["score"] == 0
    assert limits(folder) == (3, 32)


@pytest.mark.parametrize(
    "listed",
    [
        {
            "gen/GEN": "#ST: 0\n#COPY: testo/a.txt\n# ST: 30\n#STNAME: few\n2 # a comment\n\n"
            "#ST: 70\n#STDEP: few\n3\n4\n"
        },
        {
            "gen/cases.gen": ": GEN default gen/generator.py N\n: SUBTASK 0\n: COPY testo/a.txt\n"
            ": SUBTASK 30 few\n2\n: SUBTASK 70\n: STDEP few\n3\n: RUN default 4\n"
        },
    ],
)
def test_task_makers_lists(listed, tmp_path):
    files = {"task.yaml": STREAMS, "gen/generator.py": GENERATOR, "sol/solution.py": SUM}
    files |= {"testo/a.txt": "1 1\n", "sol/wa.py": "# @check-wrong-answer: few\n" + WRONG_ON_2}
    folder = make(tmp_path / "p", files | listed)
    assert [scores(folder, number) for number in (1, 2, 4)] == [[30, 70], [0, 0], [30, 0]]
    assert check_of("programs", folder)["status"] == "passed"


def test_a_generator_gets_the_files_that_its_line_names(tmp_path):
    files = {"task.yaml": STREAMS, "gen/GEN": "testo/a.txt", "testo/a.txt": "2 1\n"}
    files["gen/generatore.py"] = "import sys\nprint(open(sys.argv[1]).read(), end='')"
    folder = make(tmp_path / "p", files | {"sol/soluzione.py": SUM})
    assert (scores(folder), scores(folder, 2)) == ([100], [0])
    make(folder, {"gen/generatore.py": "#!/usr/bin/env pypy\nprint(7 / 2)"})
    assert "in Python 2" in refusal("judge", folder, adder(folder))


def test_cms_checkers_and_managers(tmp_path):
    checker = (
        "import sys\nanswer, output = (open(name).read().split() for name in sys.argv[2:4])\n"
        "print(1 if output == answer else 0.5 if output == ['0'] else 0)\n"
    )
    files = cms_tests(2) | {"task.yaml": STREAMS, "gen/GEN": "#ST: 40\na\n#ST: 60\nb\n"}
    folder = make(tmp_path / "p", files | {"check/checker": b"\x7fELF"})
    assert "check/checker is only a binary" in refusal("judge", folder, adder(folder))
    assert scores(make(folder, {"check/checker.py": checker}), 2) == [40, 30]
    files = {"task.yaml": STREAMS + "user_io: std_io", "input/input0.txt": "777\n"}
    folder = make(tmp_path / "talk", files | {"check/manager.py": BY_CMS})
    assert judged(folder, write(tmp_path / "right.c", RIGHT_C))["score"] == 100


def test_an_old_manager_and_stub_use_the_pipes_the_other_way(tmp_path):
    manager = """import sys
to_program = open(sys.argv[1], "w")
from_program = open(sys.argv[2])
print(open("input.txt").read(), file=to_program, flush=True)
print(int(from_program.readline() == "2\\n"))
"""
    stub = """import sys
from add import add
a, b = map(int, open(sys.argv[2]).readline().split())
print(add(a, b), file=open(sys.argv[1], "w"), flush=True)
"""
    files = {"task.yaml": STREAMS, "check/manager.py": manager, "sol/stub.py": stub}
    folder = make(tmp_path / "p", cms_tests(1) | files)
    for text, score in (FUNCTIONS["py"], 100), (FUNCTIONS["py"].replace("+", "-"), 0):
        assert judged(folder, write(tmp_path / "mine.py", text))["score"] == score


def test_task_makers_own_settings_use_the_streams_by_default(tmp_path):
    folder = make(tmp_path / "p", cms_tests(2) | {"task.yaml.orig": "title: A\ntime_limit: 1"})
    assert scores(folder) == [100]


def ioi(**settings):
    problem = {"name": "add", "task_type": "Batch", "time_limit": 1.5, "memory_limit": 1 << 28}
    files = {name.replace(".ans", ".out"): text for name, text in cases("tests/t", 1, 2, 3).items()}
    for name, score, tests in ("0-samples", 0, [1]), ("1-few", 35, [2]), ("2-all", 65, [2, 3]):
        subtask = {"score": score, "testcases": [f"t{number}" for number in tests]}
        files[f"subtasks/0{name}.json"] = json.dumps(subtask, indent="\t")
    return files | {"problem.json": json.dumps(problem | settings)}


def test_an_ioi_task(tmp_path):
    wrong = FUNCTIONS["cpp"].replace("a + b;", "a == 3 ? 0 : a + b;")
    files = ioi() | {f"graders/{name}": GRADERS[name] for name in ("grader.cpp", "add.h")}
    files["solutions/model_solution/a.cpp"] = FUNCTIONS["cpp"]
    files["solutions/correct/subtask1.cpp"] = files["solutions/incorrect/b.cpp"] = wrong
    package = zipped(tmp_path / "add-CMS.zip", files)
    result = judged(package, write(tmp_path / "wrong.cpp", wrong))
    assert [each["score"] for each in result["subtasks"]] == [35, 0]
    assert limits(make(tmp_path / "plain", ioi())) == (1.5, 256)
    assert check_of("programs", package)["status"] == "passed"


def dmoj(folder, settings, files=None):
    files = files or cases("", 1, 2, 3, 4)
    zipped(
        folder / "data.zip", {name.replace(".ans", ".out"): text for name, text in files.items()}
    )
    return make(folder, {"init.yml": "archive: data.zip\n" + settings})


def test_dmojs_batches_and_assumed_limits(tmp_path):
    folder = dmoj(
        tmp_path / "p",
        """test_cases:
- {in: 1.in, out: 1.out, points: 0}
- {points: 10, batched: [{in: 2.in, out: 2.out}]}
- {points: 30, dependencies: [1], batched: [{in: 3.in, out: 3.out}]}
- {in: 4.in, out: 4.out, points: 5}
""",
    )
    expected = [[0, 0, 0], [0, 0, 5], [10, 0, 5], [10, 30, 0]]
    assert [scores(folder, number) for number in (1, 2, 3, 4)] == expected
    assert "2 s and 256 MB are assumed" in plegma("judge", folder, adder(folder)).stderr
    make(folder, {"problem.yaml": "limits: {time_limit: 4, memory: 99}"})
    assert limits(folder) == (4, 99)
    assert "assumed" not in plegma("judge", folder, adder(folder)).stderr


def test_dmojs_cases_by_pattern(tmp_path):
    files = cases("a.1.", 1, 2) | cases("a.2.", 3) | cases("a.10.", 4)
    folder = dmoj(tmp_path / "p", "test_cases: {case_points: [5, 7, 9]}", files)
    assert (scores(folder, 2), scores(folder, 4)) == ([0, 7, 9], [5, 7, 0])


@pytest.mark.parametrize(
    ("checker", "right", "wrong"),
    [
        ("standard", r"1  2\n\n3.0 \n", r"1 2 3.0\n"),
        ("{name: floats, args: {precision: 2}}", r"1.005 2\n3\n", r"1.02 2\n3\n"),
        ("{name: floatsrel, args: {precision: 2}}", r"1 2\n3.02\n", r"1 2\n3.04\n"),
        ("{name: floatsabs, args: {precision: 2}}", r"1 2\n3.005\n", r"1 2\n3.02\n"),
        ("identical", r"1 2\n3.0\n", r"1 2 \n3.0\n"),
        ("rstripped", r"1 2 \n3.0\n", r" 1 2\n3.0\n"),
        ("sorted", r"3.0\n1 2\n", r"3.0\n2 1\n"),
        ("unordered", r"3.0 2 1\n", r"3.0 21\n"),
        ("easy", r"3.0 21\n", r"3 21\n"),
    ],
)
def test_dmojs_own_checkers(checker, right, wrong, tmp_path):
    settings = f"checker: {checker}\ntest_cases: [{{in: 1.in, out: 1.out, points: 7}}]"
    folder = dmoj(tmp_path / "p", settings, {"1.in": "\n", "1.out": "1 2\n3.0\n"})
    assert [judged(folder, printer(folder, text))["score"] for text in (right, wrong)] == [7, 0]


def test_dmojs_generator_and_cocis_partial_points(tmp_path):
    files = {
        "init.yml": "generator: gen.py\npoints: 10\ntest_cases: [{generator_args: [1]}, "
        "{generator_args: [2]}]\nchecker: {name: bridged, args: {files: c.py, type: coci}}",
        "gen.py": GENERATOR + "print(int(sys.argv[1]) + 1, file=sys.stderr)\n",
        "c.py": "import sys\noutput, answer = (open(name).read() for name in sys.argv[2:4])\n"
        'if output == "0\\n":\n    print("partial 3/10", file=sys.stderr)\n    sys.exit(7)\n'
        "sys.exit(output != answer)\n",
    }
    assert scores(make(tmp_path / "p", files), 2) == [13]


def test_a_long_answer_from_dmojs_generator_is_whole(tmp_path):
    generator = "import sys\nprint('1\\n' * 500000, file=sys.stderr)\n"
    files = {"init.yml": "generator: g.py\ntest_cases: [{points: 5}]", "g.py": generator}
    program = script(tmp_path / "ones", "yes 1 | head -500000")
    assert judged(make(tmp_path / "p", files), program)["score"] == 5


def in_init(settings):
    return cases("", 1) | {"init.yml": "test_cases: [{in: 1.in, out: 1.ans}]\n" + settings}


def in_task(settings):
    return cms_tests(2) | {"task.yaml": STREAMS + settings}


@pytest.mark.parametrize(
    ("name", "files", "said"),
    [
        ("Polygon", {"problem.xml": "<problem>\n<a></b>"}, "problem.xml, line 2"),
        (
            "Polygon",
            polygon('<test method="manual"/>'),
            "line 8: the package has no file 'tests/01'",
        ),
        ("Polygon", polygon(generated('points="many"')), "line 8: expected a number"),
        ("Polygon", polygon(generated(""), group("a", "best")), "line 9: "),
        ("Polygon", polygon(generated(""), judging='run-count="2"'), "run-count"),
        ("Polygon", polygon('<test method="generated" cmd="rm x"/>'), "no generator 'rm'"),
        (
            "Polygon",
            polygon(generated(""), assets='<checker><source path="../c.py"/></checker>'),
            "no file '../c.py'",
        ),
        ("CMS", in_task("score_type: GroupThreshold"), "task.yaml, line 6"),
        ("CMS", in_task("output_only: true"), "output-only"),
        ("CMS", in_task("n_input: 3"), "no file 'input/input2.txt'"),
        ("CMS", in_task("") | {"gen/GEN": "#ST: 50\na\n#STDEP: b\nc"}, "GEN, line 3"),
        ("IOI", ioi(task_type="OutputOnly"), "OutputOnly"),
        ("IOI", ioi() | {"subtasks/03-x.json": '{"score": 1, "testcases": ["t9"]}'}, "'t9'"),
        ("DMOJ", in_init("points+: a"), "line 2: "),
        ("DMOJ", in_init("custom_judge: g.py"), "'g.py'"),
        ("DMOJ", in_init("checker: c.py"), "'c.py'"),
        ("DMOJ", in_init("checker: linecount"), "'linecount'"),
        ("DMOJ", in_init("bonus: 3"), "'bonus'"),
        ("TPS", ioi() | {"solutions.json": '{"a.cpp": {"verdict": "correct"}}'}, "tps export"),
        ("BAPCtools", {"generators/generators.yaml": "data:"}, "bt generate"),
        ("Library Checker", {"info.toml": "title = 'a'"}, "info.toml"),
    ],
)
def test_what_is_not_understood_is_refused_by_format_file_and_line(name, files, said, tmp_path):
    folder = make(tmp_path / "p", files)
    message = refusal("judge", folder, adder(folder))
    assert f"the {name} format" in message
    assert said in message


def coci(task):
    files = {f"{task}/{task}.dummy.in.1": "9 1\n", f"{task}/{task}.dummy.out.1": "10\n"}
    for number, name in enumerate(["1a", "1b", "2a", "2b", "3a"], 1):
        files[f"{task}/{task}.in.{name}"] = f"{number} 1\n"
        files[f"{task}/{task}.out.{name}"] = f"{number + 1}\n"
    return files


def test_a_task_is_chosen_from_a_round_and_its_points_are_owned_up_to(tmp_path):
    package = zipped(tmp_path / "round.zip", coci("kocke") | coci("sir"))
    program = adder(tmp_path / "p", 3)
    assert "kocke, sir" in refusal("judge", package, program)
    assert "round.zip/other" in refusal("judge", package / "other", program)
    result = judged(package / "sir", program)
    assert [each["score"] for each in result["subtasks"]] == [33, 0, 34]
    assert [each["part"] for each in result["assumptions"]] == ["subtasks"]
    assert "share 100 equally" in plegma("judge", package / "sir", program).stderr


def test_a_contest_of_packages_asks_for_one(tmp_path):
    for name in "ab":
        make(tmp_path / "contest/problems" / name, polygon(generated("")))
    package = shutil.make_archive(tmp_path / "c", "zip", tmp_path / "contest")
    program = adder(tmp_path / "p")
    assert "several problems" in refusal("judge", package, program)
    assert judged(f"{package}/problems/b", program)["score"] == 100
