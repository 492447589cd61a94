"""A coach's problem, exported. tests/judges has the real judges' word on the same packages."""

import subprocess
import zipfile

import pytest
from folders import SUM, adder, cases, judged, make, refusal
from support import ENVIRONMENT, plegma

AT_LEAST = """import sys
output, answer = (int(open(name).read()) for name in sys.argv[2:])
sys.exit(0 if output >= answer else "too few")
"""


@pytest.fixture
def folder(tmp_path):
    files = {"solution.py": SUM, "validator.py": "assert input()[0] != 'x'", "checker.py": AT_LEAST}
    return make(tmp_path / "sums", cases("", 1, 2, 3) | cases("sample", 9) | files)


def exported(folder, target):
    out = folder.with_name(target)
    result = plegma("export", folder, "--to", target, "--out", out)
    assert result.returncode == 0, result.stderr
    return out


@pytest.mark.parametrize(("target", "partial"), [("kattis", 66.67), ("domjudge", 0)])
def test_an_export_read_back_is_judged_the_same(target, partial, folder):
    package = exported(folder, target)
    assert judged(package, adder(folder))["score"] == 100
    report = judged(package, adder(folder, 2))
    assert (report["score"], report["tests"][2]["message"]) == (partial, "too few")
    assert plegma("solve", package, stdin="5 6\n").stdout == "11\n"


def test_the_validator_and_scripts_are_fit_for_kattis(folder):
    package = exported(folder, "kattis")
    statuses = [plegma("validate", package, stdin=text).returncode for text in "1x"]
    assert statuses == [0, 1]
    with zipfile.ZipFile(exported(folder, "domjudge")) as archive:
        assert archive.getinfo("output_validators/checker/run").external_attr >> 16 & 0o100


def test_the_checker_for_oj_blames_a_crash_on_whoever_caused_it(folder):
    suite = exported(folder, "tests")
    statuses = []
    for output, answer in [("7", "2"), ("1", "2"), ("x", "2"), ("7", "x")]:
        make(suite, {"output": output, "answer": answer})
        call = ["checker/check", "test/02-1.in", "output", "answer"]
        statuses.append(subprocess.run(call, cwd=suite, env=ENVIRONMENT).returncode)
    assert statuses == [0, 1, 1, 3]


def test_an_unknown_formula_is_shown_as_typed_and_reaches_dmoj(folder):
    formula = r"\binom{n}{2} \le \overline{a_1}"
    subtasks = r"subtasks: [{points: 100, tests: '*.in', description: '$N \le 10^5$, a*b*c'}]"
    make(folder, {"statement.md": f"Find ${formula}$.", "problem.yaml": subtasks})
    shown = plegma("statement", folder).stdout
    assert (formula in shown, "N ≤ 10" in shown, "$" in shown) == (True, True, False)
    pages = "".join(page.read_text() for page in exported(folder, "dmoj").rglob("*.md"))
    assert (f"~{formula}~" in pages, r"~N \le 10^5~" in pages) == (True, True)


def test_a_folders_text_stays_text(folder):
    name = r"<script>a</script> \input{x} | *b*: #c"
    text = "See " + name + r" $\input{x}$ [d](javascript:e)" + "\n\n<img src=x onerror=f>\n"
    make(folder, {"problem.yaml": f"name: '{name}'\nsource: \"g\\nh: i\"", "statement.md": text})
    make(folder, {"<script>.in": "4 1\n", "<script>.ans": "5\n"})
    package = exported(folder, "kattis")
    assert r"\input" not in (package / "problem_statement/problem.en.tex").read_text()
    assert plegma("statement", package).stdout.startswith(name + "\n")
    assert "\nh: i" not in (package / "problem.yaml").read_text()
    report = folder.with_name("report.html")
    plegma("judge", folder, adder(folder, 4), "--html", report)
    with zipfile.ZipFile(exported(folder, "domjudge")) as archive:
        texts = [archive.read("problem.html").decode(), report.read_text()]
    dmoj = exported(folder, "dmoj")
    texts += [(dmoj / file).read_text() for file in ("README.md", "init.yml")]
    for text in texts:
        for markup in ("<script>a", "<script>,", "<script>.", "<img src=x", '"javascript:'):
            assert markup not in text


def test_tests_alone_are_exported_with_a_word_on_what_is_missing(tmp_path):
    folder = make(tmp_path / "p", cases("", 1))
    result = plegma("export", folder, "--to", "kattis", "--out", tmp_path / "out")
    assert result.returncode == 0
    for file in ("statement.md", "solution.cpp", "`input` and `constraints`"):
        assert f"add {file}" in result.stderr
    assert "add solution" in refusal("export", folder, "--to", "source", "--out", tmp_path / "s")


def test_an_export_never_lands_in_its_own_problem(folder):
    package = exported(folder, "kattis")
    for out in (package, package / "more"):
        assert "overlaps" in refusal("export", package, "--to", "dmoj", "--out", out, "--force")
    assert (package / "problem.yaml").exists()


def test_cms_names_the_package_that_it_lacks(tmp_path):
    result = plegma("export", "bingo", "--to", "cms", "--out", tmp_path / "out", env={"PATH": ""})
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "apt install chromium" in result.stderr
