"""Limits, inputs and settings that a problem does not state are never given as facts."""

import pytest
from folders import SUM, adder, cases, judged, make, refusal
from support import plegma, plegma_json, write

STATED = "limits: {time_limit: 5, memory: 64}\nsubtasks: [{points: 60, tests: '*.in'}]\n"


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("problem.xml", "Polygon"),
        ("task.yaml", "CMS"),
        ("gen/GEN", "CMS"),
        ("init.yml", "DMOJ"),
        ("subtasks/01-small.json", "IOI"),
        ("info.toml", "Library Checker"),
    ],
)
def test_another_judges_settings_stop_it_until_they_are_stated(path, name, tmp_path):
    folder = make(tmp_path / "p", cases("", 1, 2) | {path: "x"})
    export = ("export", folder, "--to", "tests", "--out", tmp_path / "out")
    for settings in ("", "limits: {time_limit: 5}"):
        make(folder, {"problem.yaml": settings})
        assert f"the {name} format" in refusal("judge", folder, adder(folder))
        assert f"the {name} format" in refusal(*export)
    assert judged(make(folder, {"problem.yaml": STATED}), adder(folder))["score"] == 60


def test_its_checker_must_be_stated_too(tmp_path):
    folder = make(tmp_path / "p", cases("", 1) | {"init.yml": "checker: floats"})
    assert "DMOJ" in refusal("judge", make(folder, {"problem.yaml": STATED}), adder(folder))
    make(folder, {"problem.yaml": STATED + "compare: 1e-6"})
    assert judged(folder, adder(folder))["score"] == 60


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("name: a\nname: b", "line 2: the key 'name' is given twice, first on line 1"),
        ("limits:\n  memory: 64\n  memory: 8", "line 3: the key 'memory' is given twice"),
        ("name: a\n---\nlimits: {memory: 8}", "line 2: `---` begins a second document"),
        ("name: a\n\nsource: \x01", "line 3"),
    ],
)
def test_no_setting_is_passed_over(settings, said, tmp_path):
    folder = make(tmp_path / "p", cases("", 1) | {"problem.yaml": settings})
    assert said in refusal("judge", folder, adder(folder))


def test_merged_keys_are_read(tmp_path):
    settings = "subtasks:\n  - &easy {points: 20, tests: 1.in}\n  - {<<: *easy, tests: 2.in}"
    folder = make(tmp_path / "p", cases("", 1, 2) | {"problem.yaml": settings})
    assert [each["score"] for each in judged(folder, adder(folder, 1))["subtasks"]] == [0, 20]


@pytest.mark.parametrize(
    "pattern", ["a.in.{subtask}{letter}", "sub{subtask}_0{number}.in", "{subtask}-{number}.in"]
)
def test_the_subtasks_that_names_suggest_can_be_pasted(pattern, tmp_path):
    folder = tmp_path / "p"
    for subtask in (1, 2, 10):
        for number, letter in enumerate("ab"):
            name = pattern.format(subtask=subtask, number=number, letter=letter)
            first = 10 * subtask + number
            make(folder, {name: f"{first} 0\n", name.replace(".in", ".out"): f"{first}\n"})
    note = plegma("judge", folder, adder(folder)).stderr
    make(folder, {"problem.yaml": note[note.index("subtasks:\n") :]})
    scores = [each["score"] for each in judged(folder, adder(folder, 101))["subtasks"]]
    assert scores == [33, 33, 0]


def test_a_default_limit_is_owned_up_to_only_where_it_matters(tmp_path):
    folder, hog = make(tmp_path / "p", cases("", 1)), write(tmp_path / "a.py", "b'x' * (1 << 29)")

    def assumed(program, *options):
        return [each["part"] for each in judged(folder, program, *options)["assumptions"]]

    assert (assumed(hog), assumed(adder(folder, 1))) == (["memory_limit"], [])
    assert assumed(hog, "--memory-limit", 100) == []
    assert "2 s is assumed" in plegma("statement", make(folder, {"statement.md": "Add."})).stderr
    export = ("export", folder, "--to", "dmoj", "--out", tmp_path / "out", "--force")
    assert "2 s is assumed" in " ".join(plegma(*export).stderr.split())
    make(folder, {"problem.yaml": "limits: {time_limit: 100, memory: 100}"})
    notes = plegma(*export).stderr
    assert (assumed(hog), "assumed" in notes, "at most 60 s" in notes) == ([], False, True)


def test_a_format_is_no_fact_until_it_is_confirmed(tmp_path):
    larger = "a, b = map(int, input().split())\nif a > b:\n    print(a)\nelse:\n    print(b)\n"
    folder = make(tmp_path / "p", {"1.in": "90 5\n", "1.ans": "90\n", "solution.py": larger})
    first, page = write(tmp_path / "a.py", "print(input().split()[0])"), tmp_path / "a.html"
    stated = "input: A B\nconstraints:\n  - 1 <= A, B <= 90\n"

    def is_called_a_guess():
        report = plegma_json("verify", folder)
        return [
            report["ok"],
            report["weak_spots"][0]["guessed"],
            "guess" in plegma("generate", folder).stderr,
            "guess" in plegma("stress", folder, first, "--html", page).stdout,
            "guess" in page.read_text(),
        ]

    assert is_called_a_guess() == [True] * 5
    write(folder / "problem.yaml", "guessed: true\n" + stated)
    assert is_called_a_guess() == [True] * 5
    write(folder / "problem.yaml", stated)
    assert is_called_a_guess() == [False] * 5


def test_a_broken_toolchain_is_not_the_students_fault(tmp_path):
    folder = make(tmp_path / "p", cases("", 1))
    write(tmp_path / "bin/ld", "#!/bin/sh\necho 'ld: cannot find crt1.o' >&2; exit 1", True)
    broken = {"COMPILER_PATH": str(tmp_path / "bin")}
    right = write(tmp_path / "class/anna.c", "int main() { return 0; }")
    said = refusal("judge", folder, right, env=broken)
    assert ("even an empty program" in said, "cannot find crt1.o" in said) == (True, True)
    write(tmp_path / "class/bob.py", SUM)
    call = ("grade", folder, right.parent, "--out", tmp_path / "out", "--no-sandbox", "--json")
    result = plegma(*call, env=broken)
    assert (result.returncode, '"score": 0' in result.stdout) == (3, False)
    unlinked = write(tmp_path / "a.c", "int f(void); int main() { return f(); }")
    assert "undefined reference" in judged(folder, unlinked)["compile_error"]
