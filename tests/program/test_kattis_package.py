"""Packages in the format of Kattis and the ICPC, as folders and as zips."""

import stat
import zipfile

import pytest
from folders import SUM, adder, cases, judged, make, printer, refusal
from support import plegma, script

NEW = "problem_format_version: 2025-09\n"
SCORING = "type: scoring\n"
LENIENT = "on_reject: continue\ngrader_flags: {}\n"
GROUPS = cases("data/secret/a/", 1, 2) | cases("data/secret/b/", 3, 4) | cases("data/sample/", 9)
VALIDATOR = """import sys
if int(input()) < int(open(sys.argv[2]).read()) + int(sys.argv[4]):
    open(sys.argv[3] + "judgemessage.txt", "w").write("too low")
    sys.exit(43)
sys.exit(42)
"""


@pytest.fixture
def package(tmp_path):
    def build(settings, files):
        return make(tmp_path / "p", {"problem.yaml": settings, ".timelimit": "5\n"} | files)

    return build


def scores(folder, *wrong_sets):
    return [judged(folder, adder(folder, *wrong))["score"] for wrong in wrong_sets]


def test_pass_or_fail_needs_every_test_and_sample(package):
    assert scores(package("", GROUPS), [], [4], [9]) == [100, 0, 0]


def test_legacy_groups(package):
    settings = {
        "data/testdata.yaml": LENIENT.format("ignore_sample"),
        "data/secret/testdata.yaml": LENIENT.format("accept_if_any_accepted"),
        "data/secret/a/testdata.yaml": "on_reject: break\ngrader_flags: min\naccept_score: 30",
        "data/secret/b/testdata.yaml": "grader_flags: sum\naccept_score: 35",
    }
    folder = package(SCORING, GROUPS | settings)
    assert scores(folder, [], [9], [1], [3], [2, 3, 4]) == [100, 100, 70, 65, 0]
    assert "Subtask 2 (b): 35/70" in plegma("judge", folder, adder(folder, 3)).stdout
    make(folder, {"data/secret/b/testdata.yaml": "grader_flags: avg\naccept_score: 5"})
    assert scores(folder, [3]) == [32.5]
    make(folder, {"data/testdata.yaml": "", "data/sample/testdata.yaml": "accept_score: 0"})
    assert scores(folder, [], [9]) == [35, 0]


def test_new_groups(package):
    settings = {
        "data/secret/a/test_group.yaml": "max_score: 40\nrequire_pass: sample",
        "data/secret/b/test_group.yaml": "max_score: 60\nscore_aggregation: sum",
    }
    folder = package(NEW + SCORING, GROUPS | settings)
    assert scores(folder, [], [9], [1], [3]) == [100, 60, 60, 70]
    make(folder, {"data/secret/b/test_group.yaml": "max_score: 60\nrequire_pass: [secret/a]"})
    assert scores(folder, [9], [1], [3]) == [0, 0, 40]


def test_with_no_groups_the_new_format_sums_to_100(package):
    assert scores(package(NEW + SCORING, GROUPS), [9], [1]) == [100, 75]


def test_each_test_has_its_own_flags_and_answer(package):
    files = {f"data/secret/{group}/1.in": "" for group in "ab"} | {
        "data/secret/a/1.ans": "Yes 1.0\n",
        "data/secret/b/1.ans": "yes 1.2\n",
        "data/secret/a/test_group.yaml": "max_score: 1\noutput_validator_args: [case_sensitive]",
        "data/secret/b/test_group.yaml": "max_score: 2",
        "data/secret/b/1.yaml": "output_validator_args: [float_absolute_tolerance, '{{near}}']",
    }
    folder = package(NEW + SCORING + "constants: {near: 0.25}", files)
    expected = {"Yes 1.0": 3, "yes 1.0": 2, "YES 1.4e0": 2, "yes 1.5": 0}
    assert {text: judged(folder, printer(folder, text))["score"] for text in expected} == expected


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ("validation: custom\nvalidator_flags: 3", {"output_validators/v.py": VALIDATOR}),
        (
            NEW,
            {
                "output_validator/__main__.py": "import rule",
                "output_validator/rule.py": VALIDATOR,
                "data/secret/test_group.yaml": "output_validator_args: ['3']",
            },
        ),
        (
            "validation: custom\nvalidator_flags: 3",
            {
                "output_validators/v/build": "#!/bin/sh\ncat head body > run",
                "output_validators/v/head": "#!/usr/bin/env python3\n",
                "output_validators/v/body": VALIDATOR,
            },
        ),
    ],
)
def test_a_custom_validator_gets_its_arguments(settings, files, package):
    folder = package(settings, cases("data/secret/", 1) | files)
    assert judged(folder, printer(folder, "5"))["score"] == 100
    assert judged(folder, printer(folder, "4"))["tests"][0]["message"] == "too low"


def test_a_validator_in_several_files_must_end_with_42(package):
    files = {
        "output_validators/v/check.c": "int status(void); int main() { return status(); }",
        "output_validators/v/status.c": "int status(void) { return 0; }",
    }
    folder = package("validation: custom", cases("data/secret/", 1) | files)
    assert "not with 42 or 43" in refusal("judge", folder, adder(folder), status=3)


@pytest.mark.parametrize(
    ("settings", "files", "name"),
    [
        (NEW + "type: submit-answer", {}, "submit-answer"),
        ("problem_format_version: 2031-01", {}, "2031-01"),
        (SCORING + "grading: {objective: min}", {}, "objective 'min'"),
        (SCORING, {"data/testdata.yaml": "grading: custom"}, "custom grader"),
        (SCORING, {"data/secret/testdata.yaml": "grader_flags: max"}, "max"),
        (SCORING, {"data/secret/testdata.yaml": "reject_score: 1"}, "reject_score"),
        (NEW + SCORING, {"data/secret/test_group.yaml": "max_score: unbounded"}, "unbounded"),
        (NEW, {"data/secret/1.yaml": "args: [x]"}, "args"),
        (NEW, {"data/secret/1.files/x": ""}, "more files"),
        (NEW, {"static_validator/v.py": ""}, "static validator"),
        (NEW, {"output_validator/v.rs": ""}, "v.rs"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(settings, files, name, package):
    folder = package(settings, cases("data/secret/", 1, 2) | files)
    said = refusal("judge", folder, adder(folder))
    assert "not supported" in said
    assert name in said


@pytest.mark.parametrize(
    ("settings", "files", "cause"),
    [
        ("validation: custom", {}, "add the validator"),
        ("", {"output_validators/v.py": ""}, "add `validation: custom`"),
        ("", {"data/secret/2.in": ""}, "add"),
    ],
)
def test_a_package_at_odds_with_itself_is_refused(settings, files, cause, package):
    folder = package(settings, cases("data/secret/", 1) | files)
    assert cause in refusal("judge", folder, adder(folder))


def test_input_validators_place_an_input_in_its_groups(package):
    files = {
        "data/testdata.yaml": LENIENT.format("ignore_sample"),
        "data/secret/a/testdata.yaml": "input_validator_flags: 2",
        "data/secret/b/testdata.yaml": "input_validator_flags: {name: v, flags: 9}",
        "input_validators/v.py": "import sys\nsys.exit(42 * (input()[0] <= sys.argv[1]))",
        "input_validators/other.ctd": "",
    }
    folder = package(SCORING, GROUPS | files)
    results = [plegma("validate", folder, stdin=text) for text in "15x"]
    assert [each.stdout for each in results] == [
        "valid; subtasks: 1 2\n",
        "valid; subtasks: 2\n",
        "",
    ]
    assert "other.ctd is not run" in results[0].stderr


def test_with_no_stated_limit_the_accepted_submissions_give_one(package, tmp_path):
    folder = package(NEW + "limits: {time_resolution: 60}", cases("data/secret/", 1))
    (folder / ".timelimit").unlink()
    assert "add `time_limit`" in plegma("judge", folder, adder(folder)).stderr
    assert plegma("judge", folder, adder(folder), "--time-limit", 5).stderr == ""
    runs = tmp_path / "runs"
    counted = f"open({str(runs)!r}, 'a').write('.')\n" + SUM
    old = "#!/usr/bin/python2\nprint 0"
    make(folder, {"submissions/accepted/a.py": old, "submissions/accepted/b.py": counted})
    for _ in range(2):
        result = plegma("judge", folder, adder(folder), env={"XDG_CACHE_HOME": str(tmp_path)})
        assert "The time limit is 60 s" in result.stderr
    assert runs.read_text() == "."
    assert plegma("solve", folder, stdin="4 5\n").stdout == "9\n"


def test_a_statement_in_latex_is_read(package):
    latex = r"""\problemname{Sums \& more}  % a remark
Add \textbf{two} numbers, $1 \le a \le \constant{most}$.
\begin{Input}\begin{itemize}\item first \item second\end{itemize}\end{Input}"""
    files = GROUPS | {"statement/problem.en.tex": latex}
    text = plegma("statement", package(NEW + "constants: {most: 99}", files)).stdout
    assert text.startswith("Sums & more\n===")
    assert "Add two numbers, 1 ≤ a ≤ 99.\n\nInput\n-----\n\n  - first\n  - second\n" in text
    assert "remark" not in text
    assert "9 1" in text


def zipped(path, files, links=()):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, target in links:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(entry, target)
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.fixture
def judge_zip(tmp_path):
    """Whatever comes of it, nothing is left in the temporary folder, or put beside it."""
    (tmp_path / "temp").mkdir()
    program = script(tmp_path / "two", "echo 2")
    yield lambda path: plegma("judge", path, program, env={"TMPDIR": str(tmp_path / "temp")})
    assert {path.name for path in tmp_path.rglob("*")} == {"temp", "two", "p.zip"}


@pytest.mark.parametrize("top", ["", "p/", "p\\"])
def test_a_zip_is_read_with_its_links(top, judge_zip, tmp_path):
    files = cases("data/secret/", 1) | {"problem.yaml": "limits: {time_limit: 5}"}
    links = [(f"{top}data/sample/1.{end}", f"../secret/1.{end}") for end in ("in", "ans")]
    files = {top + name: text for name, text in files.items()} | {"__MACOSX/x.in": ""}
    result = judge_zip(zipped(tmp_path / "p.zip", files, links))
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "The 1 test passed.")


@pytest.mark.parametrize(
    ("files", "links"),
    [
        ({"../../out": "x"}, []),
        ({"a/..\\..\\..\\out": "x"}, []),
        ({"{}/out": "x"}, []),
        ({}, [("2.in", "{}/two")]),
        ({}, [("2.in", "../../two")]),
        ({"up/out": "x"}, [("up", "{}")]),
    ],
)
def test_a_zip_cannot_reach_outside(files, links, judge_zip, tmp_path):
    files = {name.format(tmp_path): text for name, text in files.items()}
    links = [(name, target.format(tmp_path)) for name, target in links]
    result = judge_zip(zipped(tmp_path / "p.zip", cases("", 1) | files, links))
    assert result.returncode == 2
    assert "unsafe" in result.stderr or "damaged" in result.stderr


@pytest.mark.parametrize(("claimed", "cause"), [(2**31, "too large"), (10, "damaged")])
def test_a_zip_is_held_to_the_size_that_it_claims(claimed, cause, judge_zip, tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("1.in", "0" * 1_000_000)
    true, false = (size.to_bytes(4, "little") for size in (1_000_000, claimed))
    make(tmp_path, {"p.zip": (tmp_path / "p.zip").read_bytes().replace(true, false)})
    result = judge_zip(tmp_path / "p.zip")
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_file_that_is_no_zip_is_refused(judge_zip, tmp_path):
    assert "neither a folder nor" in judge_zip(make(tmp_path, {"p.zip": "PK"}) / "p.zip").stderr


def test_a_sample_is_shown_by_its_files_for_showing(package, tmp_path):
    files = GROUPS | {"statement/problem.en.md": "Add.", "data/sample/9.out": "shown\n"}
    folder = package(NEW, files | cases("data/sample/", 8) | {"data/sample/8.in.statement": "told"})
    shown = plegma("statement", folder).stdout
    assert ("shown" in shown, "told" in shown, "10" in shown, "8 1" in shown) == (
        True,
        True,
        False,
        False,
    )
    plegma("export", folder, "--to", "domjudge", "--out", tmp_path / "p.zip")
    assert not [
        name for name in zipfile.ZipFile(tmp_path / "p.zip").namelist() if "data/sample" in name
    ]


def test_names_that_the_format_ignores_are_only_noted(package):
    folder = package(
        "", GROUPS | {"data/secret/-old.in": "1 1\n", "data/secret/a/1 (copy).ans": ""}
    )
    result = plegma("judge", folder, adder(folder))
    assert (result.returncode, "-old.in" in result.stderr, "(copy)" in result.stderr) == (
        0,
        True,
        True,
    )


def test_a_test_may_have_its_own_limits(package):
    validator = "import sys\nsys.exit(42 if int(input().split()[0]) <= int(sys.argv[1]) else 43)"
    files = cases("data/secret/", 1, 7) | {"input_validators/v.py3": validator}
    files |= {"data/secret/test_group.yaml": "input_validator_args: ['5']"}
    folder = package(NEW, files | {"data/secret/7.yaml": "input_validator_args: ['7']"})
    assert [plegma("validate", folder, stdin=f"{n} 1\n").returncode for n in (7, 8)] == [
        0,
        1,
    ]


def test_a_validator_may_be_in_cpp23_and_speak_to_the_team(package):
    validator = """#include <fstream>
#include <iostream>
#include <string>
int main(int, char** argv) {
  std::string given, right;
  std::cin >> given;
  std::ifstream(argv[2]) >> right;
  std::ofstream(std::string(argv[3]) + "teammessage.txt") << "look again";
  return given == right && !given.contains('x') ? 42 : 43;
}"""
    files = cases("data/secret/", 1, 2) | {"output_validators/v.cpp": validator}
    flags = {"data/testdata.yaml": "grader_flags: no_errors"}
    folder = package(SCORING + "validation: custom\n", files | flags)
    assert judged(folder, adder(folder, 2))["tests"][1]["message"] == "look again"


@pytest.mark.parametrize(
    ("status", "cause"), [(42, "accepts everything"), (43, "jury's own answer")]
)
def test_a_validator_that_always_says_the_same_is_not_trusted(status, cause, package):
    files = {"output_validator/v.py": f"exit({status})", "submissions/accepted/a.py": SUM}
    folder = package(NEW, GROUPS | files)
    assert cause in refusal("judge", folder, adder(folder), status=3)
