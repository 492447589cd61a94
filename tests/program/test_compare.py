"""How outputs are compared: by a stated rule, or by one that is only assumed."""

import subprocess

import pytest
from folders import SUM, cases, judged, make, printer, refusal
from support import is_greek, plegma, plegma_json, write


def one_test(tmp_path, name, answer, rule=None):
    settings = {} if rule is None else {"problem.yaml": f"compare: {rule}\n"}
    return make(tmp_path / "p", {f"{name}.in": "1\n", f"{name}.ans": answer + "\n"} | settings)


def outcome(folder, output, *options):
    report = judged(folder, printer(folder, output), *options)
    return report["tests"][0]["verdict"], " ".join(
        each["message"] for each in report["assumptions"]
    )


@pytest.mark.parametrize(
    ("answer", "output", "verdict", "note"),
    [
        ("1.67", "1.666666667", "AC", "its digits"),
        ("1.666667", "1.67", "AC", "its digits"),
        ("5", "5.000000", "AC", "its digits"),
        ("YES 2", "Yes 2", "AC", "letter case"),
        ("ΌΧΙ", "όχι", "AC", "letter case"),
        ("1.67", "1.68", "WA", "tolerance"),
        ("0.5", "0.54", "WA", "several answers may be right"),
        ("1000000007", "1000000008", "WA", "several answers may be right"),
        ("2\n1 3", "2\\n3 1", "WA", "compare: first-line"),
        ("1 3", "3 1", "WA", "compare: none"),
    ],
)
def test_with_only_samples_the_rule_is_an_assumption(answer, output, verdict, note, tmp_path):
    found, said = outcome(one_test(tmp_path, "sample", answer), output)
    assert (found, note in said) == (verdict, True), said


def test_an_exact_match_needs_no_note(tmp_path):
    assert outcome(one_test(tmp_path, "sample", "1.5 a"), "1.5\\n a") == ("AC", "")


@pytest.mark.parametrize("output", ["1.666666667 a", "1.67 A"])
def test_real_tests_are_compared_exactly(output, tmp_path):
    assert outcome(one_test(tmp_path, "1", "1.67 a"), output) == ("WA", "")


RULES = [
    ("tokens", "1.50", "1.50", "1.5"),
    ("1e-3", "2.0 a", "2.0009 a", "2.0 A"),
    ("10^-3", "5000", "5001.5", "5009"),
    ("any-case", "Ναι YES", "ΝΑΙ yes", "ΝΑΙ no"),
    ("first-line", "2\n1 3", "2\\n3 1 4", "2 1\\n3"),
    ("first-line any-case 0.01", "Yes 1.0\n1", "YES 1.001\\n2", "YES 1.1\\n1"),
]


@pytest.mark.parametrize("name", ["sample", "1"])
@pytest.mark.parametrize(("rule", "answer", "right", "wrong"), RULES)
def test_a_stated_rule_holds_with_no_note(rule, answer, right, wrong, name, tmp_path):
    for folder, options in [
        (one_test(tmp_path / "stated", name, answer, rule), []),
        (one_test(tmp_path / "given", name, answer, "none"), ["--compare", rule]),
    ]:
        assert outcome(folder, right, *options) == ("AC", "")
        assert outcome(folder, wrong, *options) == ("WA", "")


def test_an_export_follows_the_rule(tmp_path):
    rule, answer, *outputs = RULES[-1]
    folder, out = one_test(tmp_path, "1", answer, rule), tmp_path / "out"
    assert plegma("export", folder, "--to", "tests", "--out", out).returncode == 0
    subprocess.run(["g++", "-std=c++17", "checker.cpp"], cwd=out, check=True)
    call = [out / "a.out", folder / "1.in", out / "output", folder / "1.ans"]
    for status, output in enumerate(outputs):
        write(out / "output", output.replace("\\n", "\n"))
        assert subprocess.run(call).returncode == status


def test_none_gives_no_score_and_no_export(tmp_path):
    folder = one_test(tmp_path, "1", "7", "none")
    report = judged(folder, printer(folder, "8"))
    assert (report["score"], report["tests"][0]["verdict"]) == (None, "RAN")
    assert judged(folder, write(tmp_path / "class/a.py", "1 / 0"))["tests"][0]["verdict"] == "RE"
    out = ("--out", tmp_path / "out")
    assert "compare: none" in refusal("export", folder, "--to", "dmoj", *out)
    assert "compare: none" in refusal("grade", folder, tmp_path / "class", *out)


def test_a_class_is_judged_again_when_the_rule_changes(tmp_path):
    write(tmp_path / "class/anna.py", "print('yes')")
    call = ("grade", one_test(tmp_path, "1", "YES"), tmp_path / "class", "--out", tmp_path / "out")
    for score, options in [(0, []), (100, ["--compare", "any-case"])]:
        assert plegma_json(*call, "--no-sandbox", *options)["students"][0]["score"] == score


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"problem.yaml": "\ncompare: exactly"}, "line 2: expected a tolerance"),
        ({"problem.yaml": "compare: 6"}, "expected a tolerance below 1"),
        ({"problem.yaml": "compare: none tokens"}, "found 'none'"),
        ({"problem.yaml": "compare: 1e-6", "checker.py": ""}, "cannot go with a checker"),
    ],
)
def test_a_bad_rule_is_named(files, said, tmp_path):
    folder = make(tmp_path / "p", cases("", 1) | files)
    assert said in refusal("judge", folder, printer(folder, ""))


def test_a_built_in_problem_takes_no_rule(tmp_path):
    assert "checker of its own" in refusal(
        "judge", "bingo", write(tmp_path / "a.py", SUM), "--compare", "tokens"
    )


def test_more_decimals_are_no_fault_under_against(tmp_path):
    folder = make(tmp_path / "p", {"sample.in": "5 3\n", "sample.ans": "1.67\n"})
    source = "a, b = map(int, input().split())\nprint('%.{}f' % (a / b))"
    mine, brute = (write(tmp_path / f"{n}.py", source.format(n)) for n in (9, 2))
    report = plegma_json("stress", folder, mine, "--against", brute, "--seconds", 1)
    assert (report["found"], report["assumptions"][0]["part"]) == (False, "compare")


def test_another_answer_is_not_flatly_called_a_fault(tmp_path):
    folder = make(tmp_path / "p", {"sample1.in": "4\n", "sample1.ans": "1 3\n"})
    make(folder, {"sample2.in": "9\n", "sample2.ans": "1 8\n"})
    mine, page = write(tmp_path / "a.py", "n = int(input())\nprint(n - 1, 1)"), tmp_path / "a.html"
    shown = plegma("judge", folder, mine, "--html", page, diagnosis=True).stdout
    for text in (" ".join(shown.split()), page.read_text()):
        assert "several answers may be right" in text
    for finding in plegma_json("judge", folder, mine, diagnosis=True)["findings"]:
        assert finding["message"].endswith("only if no other output is right.")
    assert is_greek(judged(folder, mine, "--lang", "el")["assumptions"][0]["message"])
