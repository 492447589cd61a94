"""A folder of tests as a problem, with and without jury programs."""

import pytest
from folders import SUM, adder, cases, judged, make, printer, refusal
from support import is_greek, need, plegma, plegma_json, script, write


@pytest.fixture
def folder(tmp_path):
    return make(tmp_path / "sums", cases("", 1, 2, 10))


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("{}.in", "{}.out"),
        ("tests/{}.in", "tests/{}.ans"),
        ("sums.in{}", "sums.out{}"),
        ("sums.in.{}a", "sums.out.{}a"),
        ("input/input{}.txt", "output/output{}.txt"),
    ],
)
def test_every_naming_scheme_is_read_in_natural_order(given, answer, tmp_path):
    files = {given.format(n): f"{n} 1\n" for n in (1, 2, 9, 10)}
    folder = make(tmp_path / "p", files | {answer.format(n): f"{n + 1}" for n in (1, 2, 9, 10)})
    report = judged(folder, adder(folder, 9))
    assert [test["verdict"] for test in report["tests"]] == ["AC", "AC", "WA", "AC"]
    assert (report["score"], report["max_score"], report["problem"]) == (75, 100, "p")


def test_tests_share_the_points_and_samples_have_none(folder):
    make(folder, {"a.dummy.in.1": "5 1\n", "a.dummy.out.1": "6\n"})
    assert judged(folder, adder(folder, 5))["score"] == 100
    assert judged(folder, adder(folder, 2))["score"] == 66.67
    result = plegma("judge", folder, adder(folder, 1, 2), "--lang", "el")
    assert result.returncode == 1
    assert "Σύνολο: 33,33/100" in result.stdout
    assert "Υποπρόβλημα" not in result.stdout
    assert plegma("judge", ".", adder(folder), cwd=folder).returncode == 0


def test_utf16_with_no_byte_order_mark_gets_its_cause_and_its_remedy(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "1 2\n", "1.ans": "3\n"})
    program = write(tmp_path / "a.py", "print(3)\n")
    bare = tmp_path / "bare.txt"
    bare.write_bytes("3\n".encode("utf-16-le"))
    for call in (["run", folder, program, bare], ["check", folder, folder / "1.in", bare]):
        result = plegma(*call)
        assert result.returncode == 2
        assert "UTF-16 with no byte-order mark: save it as UTF-8" in result.stderr


@pytest.mark.parametrize(
    "data",
    [b"a\r\nb\r\n", b"a\rb\r", b"a\nb", b"\xef\xbb\xbfa\nb\n\x1a", "a\r\nb".encode("utf-16")],
)
def test_a_program_gets_plain_line_ends(data, tmp_path):
    folder = make(tmp_path / "p", {"1.in": data, "1.ans": "61 0a\r\n62 0a".encode("utf-16")})
    assert judged(folder, script(tmp_path / "dump", "od -An -tx1"))["score"] == 100


def test_tokens_mind_their_case_but_not_their_spaces(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "", "1.ans": "YES 0.5\n"})
    scores = {"\\nYES\\t0.5 ": 100, "yes 0.5": 0, "YES 0.50": 0, "YES": 0, "YES 0.5 1": 0}
    assert {text: judged(folder, printer(folder, text))["score"] for text in scores} == scores
    make(folder, {"problem.yaml": "validator_flags: float_tolerance 0.01\n"})
    assert judged(folder, printer(folder, "YES 0.503"))["score"] == 100


def test_a_built_in_name_wins_unless_it_is_a_path(folder):
    folder = folder.rename(folder.with_name("bingo"))
    scores = [
        plegma_json("judge", name, adder(folder), cwd=folder.parent)["max_score"]
        for name in ("bingo", "./bingo")
    ]
    assert scores == [50, 100]


def test_a_file_without_its_partner_is_reported(folder):
    make(folder, {"3.in": "3 1\n"})
    assert "3.in is an input without its answer" in refusal("judge", folder, adder(folder))
    make(folder, {"solution.py": SUM})
    result = plegma("judge", folder, adder(folder, 3))
    assert "answers that are missing, to: 3.in" in result.stderr
    assert "Total: 75/100" in result.stdout
    make(folder, {"4.ans": "5\n"})
    assert "4.ans is an answer" in refusal("judge", folder, adder(folder))


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("solve", "solution.cpp"),
        ("validate", "`input` and `constraints` to problem.yaml"),
        ("statement", "statement.md"),
        ("hint", "hints.md"),
        ("editorial", "editorial.md"),
    ],
)
def test_what_is_missing_is_named_by_its_file(command, file, folder):
    assert f"add {file}" in refusal(command, folder, stdin="7 7\n")
    assert is_greek(refusal(command, folder, "--lang", "el", stdin="7 7\n"))


def test_an_empty_folder_asks_for_tests(tmp_path):
    assert "add 1.in and 1.ans" in refusal("judge", tmp_path, script(tmp_path / "p", "true"))


def test_the_tests_alone_serve_run_check_and_generate(folder):
    assert "Passed: 2 of 3" in plegma("run", folder, adder(folder, 2)).stdout
    assert plegma("check", folder, folder / "2.in", "-", stdin="3").stdout == "accepted\n"
    assert (
        "expected '3', found '4'" in plegma("check", folder, folder / "2.in", "-", stdin="4").stdout
    )
    assert plegma("generate", folder, "--test", "10").stdout == "10 1\n"


def test_the_limits_come_from_problem_yaml(folder):
    make(folder, {"problem.yaml": "limits:\n  time_limit: 0.1\n"})
    (test,) = judged(folder, script(folder / "spin", "while :; do :; done"), "--test", "1")["tests"]
    assert "time limit of 0.1 s" in test["message"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"problem.yaml": "name: a\ntime_limit: 3\n"}, "line 2: Plegma does not know the key"),
        ({"problem.yaml": "limits:\n  memory: lots\n"}, "line 2: expected a number"),
        ({"problem.yaml": "name: [\n"}, "not valid YAML"),
        ({"problem.yaml": "name: &loop [*loop]\n"}, "expected a single value"),
        ({"problem.yaml": "validator_flags: near\n"}, "'near'"),
        ({"other/problem.yaml": ""}, "other is a problem of its own"),
        ({"interactor.rb": ""}, "interactor.rb looks like an interactor"),
        ({"check/manager": ""}, "a manager that is no source"),
        ({"problem.yaml": "type: multi-pass"}, "add its program"),
        ({"checker.rb": ""}, "checker.rb looks like a checker"),
        ({"check/checker": ""}, "check/checker looks like a checker"),
    ],
)
def test_what_cannot_be_judged_is_refused(files, cause, folder):
    assert cause in refusal("judge", make(folder, files), adder(folder))


def test_a_checker_has_the_convention_of_testlib(folder):
    checker = """import sys
given, output, answer = (int(open(name).read().split()[0]) for name in sys.argv[1:])
if output < answer:
    print(f"{output} is too few for {given}", file=sys.stderr)
    sys.exit(1 if output else 2)
"""
    make(folder, {"checker.py": checker})
    report = judged(folder, printer(folder, "5"))
    assert [test["message"] for test in report["tests"]] == ["", "", "5 is too few for 10"]
    assert judged(folder, printer(folder, "0"))["score"] == 0


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("checker.py", "1 / 0", "ZeroDivisionError"),
        ("checker.py", "import sys; sys.exit(3)", "status 3"),
        ("checker.py", "import sys; sys.exit('no')", "the jury's own answer"),
        ("checker.py", "import os; os.abort()", "abort"),
        ("checker.c", "int main( {", "does not compile"),
    ],
)
def test_a_checker_that_fails_is_the_jurys_failure(name, source, cause, folder):
    said = refusal("judge", make(folder, {name: source}), adder(folder), status=3)
    assert "jury failure" in said
    assert name in said
    assert cause in said


@pytest.mark.parametrize(("status", "expected"), [(0, 0), (42, 0), (1, 1), (43, 1)])
def test_a_validator_accepts_with_0_or_42(status, expected, folder):
    make(folder, {"validator.py": f"import sys\nprint('why', file=sys.stderr)\nsys.exit({status})"})
    result = plegma("validate", folder, stdin="1 1\n")
    assert (result.returncode, "why" in result.stderr) == (expected, expected == 1)


def test_an_illegal_test_is_pointed_out_where_it_matters(folder):
    make(folder, {"validator.py": "assert len(input()) == 3, 'too long'"})
    assert plegma("judge", folder, adder(folder, 2)).stderr == ""
    assert "too long" in plegma("judge", folder, adder(folder, 10)).stderr
    out = folder.with_name("out")
    assert "too long" in plegma("export", folder, "--to", "tests", "--out", out).stderr


def test_jury_programs_in_java_and_pascal_and_a_solution_that_opens_files(folder):
    need("javac")
    need("fpc")
    generator = """public class Generator { public static void main(String[] words) {
      System.out.println(words[0] + " " + words[1]); } }"""
    solution = """var a, b: longint; begin
      assign(input, 'sums.in'); reset(input); assign(output, 'sums.out'); rewrite(output);
      read(a, b); writeln(a + b); close(output) end."""
    make(folder, {"Generator.java": generator, "solution.pas": solution})
    assert plegma("generate", folder, "--seed", 30, "--size", 12).stdout == "30 12\n"
    assert plegma("solve", folder, stdin="30 12").stdout == "42\n"


def test_solve_runs_the_solution_though_the_answer_is_being_rewritten(folder):
    make(folder, {"solution.py": SUM, "2.ans": ""})
    assert plegma("solve", folder, folder / "2.in").stdout == "3\n"


def test_a_program_is_adapted_and_diagnosed(folder, tmp_path):
    source = """with open("sums.in") as given, open("sums.out", "w") as out:
    a, b = map(int, given.read().split())
    print([0, 2, 3][a], file=out)
"""
    program = write(tmp_path / "mine.py", source)
    report = plegma_json("judge", folder, program, diagnosis=True)
    assert report["score"] == 66.67
    assert [(each["line"], each["test"]) for each in report["findings"]] == [
        (3, "10"),
        (None, None),
    ]


def test_a_statement_shows_no_secret_test_and_claims_nothing_for_plegma(folder):
    make(
        folder, {"statement.md": "# Άθροισμα\n\nΠρόσθεσε τους $2$.\n\n## Είσοδος\n\nΔύο αριθμοί.\n"}
    )
    text = plegma("statement", folder).stdout
    assert text.startswith("Άθροισμα\n====")
    assert "Είσοδος\n----" in text
    assert "10 1" not in text
    assert "Plegma" not in text
    make(folder, cases("sample", 77))
    assert "77 1" in plegma("statement", f"{folder},bingo").stdout


def test_new_writes_a_problem_that_works_and_replaces_nothing(tmp_path):
    folder = tmp_path / "mine"
    assert plegma("new", folder, "--lang", "el").returncode == 0
    stems = {path.stem for path in folder.iterdir()}
    assert stems >= {"problem", "statement", "solution", "tests"}
    assert is_greek(plegma("statement", folder).stdout)
    assert judged(folder, folder / "solution.cpp")["score"] == 100
    for test in folder.rglob("*.in"):
        assert plegma("validate", folder, test).returncode == 0
    make(folder, {"statement.md": "Mine"})
    assert "already exists" in refusal("new", folder)
    assert (folder / "statement.md").read_text() == "Mine"


@pytest.mark.parametrize(
    "name", ["problem.yml", "Problem.YAML", "problem.yaml.txt", "problem.yml.yml"]
)
def test_settings_under_a_near_name_are_read(name, folder):
    make(folder, {name: "validator_flags: float_tolerance 99"})
    assert judged(folder, printer(folder, 0.5))["score"] == 100


def test_every_file_that_is_not_used_is_named(folder):
    make(
        folder, dict.fromkeys(["notes.txt", "1.out", "soluton.py", "Thumbs.db", "README.md"], "0\n")
    )
    program = make(folder, {"mine.py": SUM}) / "mine.py"
    result = plegma("judge", folder, program)
    assert result.stderr == f"Not used in {folder}: 1.out, notes.txt, soluton.py\n"


@pytest.mark.parametrize(
    "answer", ["ΝΑΙ 2".encode("cp1253"), "ΝΑΙ\u00a02".encode(), "ΝΑΙ\u00a02".encode("cp1253")]
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1253"])
def test_an_answer_is_read_as_it_was_typed(answer, encoding, tmp_path):
    folder = make(
        tmp_path / "p", {"1.in": "1\n", "1.ans": answer, "output": "ΝΑΙ 2".encode(encoding)}
    )
    assert plegma("check", folder, folder / "1.in", folder / "output").returncode == 0
    assert (
        plegma("check", folder, folder / "1.in", "-", stdin="ΟΧΙ 2".encode(encoding)).returncode
        == 1
    )


def test_long_words_are_shown_where_they_differ(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "1\n", "1.ans": "7" * 99 + "1" + "7" * 99})
    message = judged(folder, printer(folder, "7" * 99 + "2" + "7" * 99))["tests"][0]["message"]
    assert ("7717" in message, "7727" in message) == (True, True)


def test_a_statement_and_its_samples_reach_the_terminal_as_text(folder):
    make(
        folder,
        {
            "statement.md": "Up to 10\u00a0000.",
            "sample.in": "a\x1b[2J\tb\n",
            "sample.ans": "\x07\n",
        },
    )
    shown = plegma("statement", folder).stdout
    for part in ("10 000", "a\\x1B[2J\tb", "\\x07"):
        assert part in shown


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"statement.md": "|a" * 2000 + "\n" + "|-" * 2000 + "\n" + "|x\n" * 2000}, "100 columns"),
        ({"statement.md": "a\n" * 99_999 + "-|-\n"}, "empty line"),
        ({"statement.md": f"[a]: {'x' * 99_999}\n\n" + "[a]\n\n" * 9_999}, "links"),
        (
            {
                "statement.md": "{{a}}" * 9_999,
                "problem.yaml": "constants: {a: " + "x" * 9_999 + "}",
            },
            "constants",
        ),
    ],
    ids=["wide table", "late rule", "references", "constants"],
)
def test_a_short_statement_that_would_swell_is_refused(files, cause, folder):
    assert cause in refusal("statement", make(folder, files))


def test_an_answer_in_no_known_encoding_is_named_and_gives_no_wrong_score(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "1\n", "1.ans": "é".encode("latin-1")})
    result = plegma("check", folder, folder / "1.in", "-", stdin="é")
    assert result.returncode == 2
    assert "1.ans is not in UTF-8" in result.stderr
    assert plegma("check", folder, folder / "1.in", folder / "1.ans").returncode == 0


def test_a_text_in_no_known_encoding_is_named_and_the_folder_still_opens(tmp_path):
    files = {"1.in": "1\n", "1.ans": "1\n", "statement.md": "A café.".encode("latin-1")}
    result = plegma("statement", make(tmp_path / "p", files))
    assert "A caf\ufffd." in result.stdout
    assert "statement.md is not in UTF-8" in result.stderr


def test_a_sample_in_windows_1253_is_shown_as_greek(folder):
    make(
        folder,
        {"statement.md": "?", "sample.in": "καλημέρα σας".encode("cp1253"), "sample.ans": "2"},
    )
    assert "καλημέρα σας" in plegma("statement", folder).stdout
