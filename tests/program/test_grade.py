"""`grade`: who is in the class, what is written, and what a second run does."""

import csv
import json
import resource
import shutil
import signal
import subprocess
import zipfile

import pytest
from folders import SUM, cases, make, refusal
from support import (
    ENVIRONMENT,
    PLEGMA,
    ROOT,
    on_terminal,
    plegma,
    plegma_json,
    script,
    solution,
    wait_until,
    write,
)

ZERO_ON_2 = "a, b = map(int, input().split())\nprint(0 if a == 2 else a + b)\n"


@pytest.fixture
def sums(tmp_path):
    return make(tmp_path / "sums", cases("", 1, 2, 3))


@pytest.fixture
def grade(sums, tmp_path):
    def run(submissions, *options, problem=sums, status=0):
        if isinstance(submissions, dict):
            submissions = make(tmp_path / "class", submissions)
        result = plegma("grade", problem, submissions, "--out", tmp_path / "out", *options)
        assert result.returncode == status, result.stderr
        return result

    return run


def students(result):
    return json.loads(result.stdout)["students"]


def scores(result):
    return [(each["name"], each["score"]) for each in students(result)]


def sheet(folder, delimiter=","):
    with (folder / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_an_unfinished_total_is_no_bare_number(grade, sums, tmp_path):
    other = make(tmp_path / "more", cases("", 4))
    work = {"anna/sums.py": SUM, "anna/more.py": SUM, "bob/sums.py": SUM, "bob/more.rs": "fn"}
    result = grade(work, "--json", problem=f"{sums},{other}", status=3)
    assert [each["unfinished"] for each in students(result)] == [False, True]
    assert [row[1] for row in sheet(tmp_path / "out")[1:]] == ["200", "100+?"]
    page = (tmp_path / "out/index.html").read_text()
    assert "Mean score of the 1 whose work is all judged: 200" in page


def test_everyone_has_a_row_and_nothing_is_changed(grade, tmp_path):
    inner = zipped(tmp_path / "inner.zip", {"work/sums.py": SUM, "__MACOSX/._sums.py": "?"})
    files = {
        "anna.py": SUM,
        "anna.exe": "MZ",
        "bob/sums.py.txt": ZERO_ON_2,
        "bob/test.py": "",
        "bob/sums.cbp": "",
        "copies/a.py": SUM,
        "copies/old/a.py": SUM,
        "Dan_7_assignsubmission_file/work.zip": inner.read_bytes(),
        "Dan_7_assignsubmission_onlinetext/onlinetext.html": "",
        "Dan_8_assignsubmission_file_mine.py": ZERO_ON_2,
        "eve/first.py": SUM,
        "eve/second.py": ZERO_ON_2,
        "fay.docx": "",
        "gus/broken.zip": "PK",
        "modules/main.py": "import adding",
        "modules/adding.py": SUM,
        "Thumbs.db": "",
    }
    folder = make(tmp_path / "class", files)
    (folder / "hal").mkdir()
    (folder / "link.py").symlink_to("anna.py")
    before = snapshot(folder)
    result = grade(folder, "--json", status=3)
    assert scores(result) == [
        *[("anna", 100), ("bob", 66.67), ("copies", 100), ("Dan", 100), ("Dan", 66.67)],
        *[
            ("eve", None),
            ("fay", None),
            ("gus", None),
            ("hal", 0),
            ("link", None),
            ("modules", 100),
        ],
    ]
    notes = {row[0]: row[3] for row in sheet(tmp_path / "out")}
    assert notes["eve"] == "not judged: unclear which file is meant: first.py, second.py"
    for name, part in [
        ("fay", "only fay.docx"),
        ("gus", "zip"),
        ("hal", "no file"),
        ("link", "link"),
    ]:
        assert part in notes[name]
    assert sheet(tmp_path / "out")[6][:3] == ["eve", "", ""]
    for unused in ("anna.exe", "bob/test.py"):
        assert unused in result.stderr
    assert len({each["page"] for each in students(result)}) == 11
    assert snapshot(folder) == before


@pytest.mark.parametrize("encoding", ["cp737", "cp1253", "utf-8"])
def test_greek_names_come_out_of_a_windows_zip(encoding, grade, tmp_path):
    names = ["Άννα Ψαρρά", "Βασίλης Ϊωσήφ", "ΓΙΩΡΓΟΣ"]
    marks = {chr(65 + at) * len(name.encode(encoding)): name for at, name in enumerate(names)}
    archive = zipped(tmp_path / "class.zip", {f"week1\\{mark}\\a.py": SUM for mark in marks})
    data = archive.read_bytes()
    for mark, name in marks.items():
        data = data.replace(mark.encode(), name.encode(encoding))
    archive.write_bytes(data)
    assert scores(grade(archive, "--json")) == [(name, 100) for name in names]


def test_a_zip_of_one_student_is_not_taken_for_a_class(grade, tmp_path):
    archive = zipped(tmp_path / "class.zip", {"anna/sums.py": SUM, "anna/notes.txt": ""})
    assert scores(grade(archive, "--json")) == [("anna", 100)]


def test_with_several_problems_a_files_name_says_which(grade, sums, tmp_path):
    other = make(tmp_path / "sums2", cases("", 1, 3))
    files = {
        "anna_sums.py": ZERO_ON_2,
        "anna_sums2.py": ZERO_ON_2,
        "bob/SUMS.py": SUM,
        "eve/a.py": SUM,
    }
    files |= {"fay-sums/a.py": SUM, "fay-sums2/a.py": SUM}
    result = grade(files, "--json", problem=f"{sums},{other}")
    assert scores(result) == [("anna", 166.67), ("bob", 100), ("eve", 200), ("fay", 200)]
    assert "no file was handed in for sums2" in students(result)[1]["problems"][1]["not_judged"]
    assert sheet(tmp_path / "out")[1][:4] == ["anna", "166.67", "66.67", "2"]
    assert (tmp_path / "out/pages/anna.html").read_text().count("<h1>") == 2


def test_the_sheet_is_greek_and_holds_no_formula(grade, tmp_path):
    grade(
        {"=1+1.py": ZERO_ON_2, '@a;"b".py': SUM, "<img src=x>.py": "print('<img src=y>')"},
        "--lang",
        "el",
    )
    out = tmp_path / "out"
    assert (out / "scores.csv").read_bytes().startswith("\ufeffόνομα;".encode())
    rows = {row[0]: row[1:3] for row in sheet(out, ";")[1:]}
    assert rows == {"'=1+1": ["66,67", "2"], '\'@a;"b"': ["100", "3"], "<img src=x>": ["0", "0"]}
    for page in out.rglob("*.html"):
        assert "<img" not in page.read_text()


def test_a_hang_a_crash_and_a_missing_language_stop_nobody(sums, tmp_path):
    files = {"a.c": "int main() { for (;;); }", "b.c": "int main() { *(volatile int*)0 = 1; }"}
    files |= {
        "c.c": "int main( {",
        "d.py": SUM,
        "e.c": '#include <stdio.h>\nint main() { puts("2"); }',
    }
    call = ("grade", sums, make(tmp_path / "class", files), "--out", tmp_path / "out", "--json")
    result = plegma(*call, "--time-limit", 0.2, "--python", "absent", "--std", "c++17")
    assert result.returncode == 3
    assert [score for _, score in scores(result)] == [0, 0, 0, None, 33.33]
    notes = [row[3] for row in sheet(tmp_path / "out")[1:]]
    for note, part in zip(
        notes, ["TLE", "RE", "Compile error", "absent is needed", "WA"], strict=True
    ):
        assert part in note


def test_a_second_run_judges_only_what_has_changed(grade, sums, tmp_path):
    def judged_now(files, *options):
        return int(grade(files, *options).stderr.split("judged now: ")[1].split(".")[0])

    assert judged_now({"anna.py": SUM, "bob.py": ZERO_ON_2}) == 2
    first = snapshot(tmp_path / "out/pages")
    assert judged_now({}) == 0
    assert snapshot(tmp_path / "out/pages") == first
    assert judged_now({"carl.py": SUM}) == 1
    assert judged_now({"bob.py": SUM}) == 1
    assert [row[1] for row in sheet(tmp_path / "out")[1:]] == ["100"] * 3
    make(sums, {"3.ans": "7\n"})
    assert judged_now({}) == 3
    assert judged_now({}, "--memory-limit", 99) == 3
    (tmp_path / "class/bob.py").unlink()
    next((tmp_path / "out/.plegma-grades").glob("*.json")).write_text('{"format": "plegma gr')
    assert judged_now({}, "--memory-limit", 99) <= 1
    assert sorted(path.stem for path in (tmp_path / "out/pages").iterdir()) == ["anna", "carl"]


def test_after_ctrl_c_it_goes_on_from_where_it_was(sums, tmp_path):
    gate, temp, out = tmp_path / "gate", tmp_path / "temp", tmp_path / "out"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
    folder = make(tmp_path / "class", {"anna.py": SUM, "bob.py": waits + SUM})
    call = [
        "grade",
        sums,
        folder,
        "--out",
        out,
        "--jobs",
        "1",
        "--no-sandbox",
        "--time-limit",
        "99",
    ]
    temp.mkdir()
    environment = {**ENVIRONMENT, "TMPDIR": str(temp)}
    process = subprocess.Popen([PLEGMA, *call, "--no-diagnosis"], env=environment)
    wait_until((out / "pages/anna.html").exists)
    process.send_signal(signal.SIGINT)
    assert (process.wait(), list(temp.iterdir())) == (-signal.SIGINT, [])
    gate.touch()
    assert "judged now: 1." in plegma(*call).stderr
    assert [row[1] for row in sheet(out)[1:]] == ["100", "100"]


def test_the_coachs_files_and_edits_are_kept(grade, sums, tmp_path):
    folder, out = make(tmp_path / "class", {"anna.py": SUM}), make(tmp_path / "out", {"mine": "1"})
    assert "--force" in refusal("grade", sums, folder, "--out", out)
    for inside in (folder / "out", sums / "out"):
        assert "overlaps" in refusal("grade", sums, folder, "--out", inside)
    grade(folder, "--force")
    make(out, {"scores.csv": "with my remarks"})
    assert "plegma-edited/scores.csv.1" in grade(folder).stderr
    assert (out / "plegma-edited/scores.csv.1").read_text() == "with my remarks"
    assert ((out / "mine").read_text(), sheet(out)[1][0]) == ("1", "anna")


def test_the_results_of_an_earlier_release_are_kept_and_judged_again(tmp_path):
    """The folder is as the first release with `grade` wrote it."""
    stored = ROOT / "tests/program/grades-1"
    out = shutil.copytree(stored / "out", tmp_path / "out")
    result = plegma("grade", stored / "sums", stored / "class", "--out", out, "--json")
    kept = out / "plegma-earlier/1/scores.csv"
    assert kept.read_bytes() == (stored / "out/scores.csv").read_bytes()
    assert scores(result) == [("anna", 50)]
    assert students(result)[0]["problems"][0]["counterexample"] == "2 1\n"
    assert not (out / "plegma-edited").exists()


def test_progress_shows_on_a_terminal(sums, tmp_path):
    folder = make(tmp_path / "class", {"anna.py": SUM})
    call = ("grade", sums, folder, "--out", tmp_path / "out", "--no-diagnosis")
    assert "students graded: 1 of 1" in on_terminal(*call)


@pytest.mark.slow
def test_reports_are_those_of_judge_and_mistakes_are_grouped(tmp_path):
    wrong = solution("bingo", "one_diagonal").read_text()
    header = solution("bingo", "game").with_suffix(".hpp").read_text()
    source = (ROOT / "bench/seeded/bingo.c").read_text()
    files = {
        "anna/a.cpp": wrong + "// anna's own",
        "bob/b.cpp": wrong,
        "carl.c": source.replace("hits[5 + c]++", "hits[8 + c]++"),
    }
    folder = make(tmp_path / "class", files | {"anna/game.hpp": header, "bob/game.hpp": header})
    out = tmp_path / "out"
    report = plegma_json("grade", "bingo", folder, "--out", out, diagnosis=True)
    for student, file in [(0, "anna/a.cpp"), (2, "carl.c")]:
        alone = plegma_json("judge", "bingo", folder / file, "--all", diagnosis=True)
        (graded,) = report["students"][student]["problems"]
        for each in (*alone["tests"], *graded["tests"]):
            del each["time_ms"], each["memory_kb"]
        for each in (*alone["findings"], *graded["findings"]):
            each["message"] = each["message"].split("passes")[0]  # as many as there was time for
        assert len(alone.pop("leads")) == len(graded["leads"])  # which are of a shrunk input
        assert {key: graded[key] for key in alone} == alone
    groups = [(each["code"], each["names"]) for each in report["mistakes"]]
    assert groups == [("known-slip", ["anna", "bob"]), ("out-of-bounds", ["carl"])]
    assert (out / "index.html").read_text().count("<figure") == 2
    page = (out / "pages/bob.html").read_text()
    assert "forgets the diagonal" in page
    assert "anna" not in page
    assert "carl" not in page


def test_programs_with_no_finding_are_grouped_by_their_smallest_input(sums, tmp_path):
    validator = "a, b = map(int, input().split())\nassert a >= 0 and b == 1"
    make(sums, {"solution.py": SUM, "validator.py": validator})
    program = "a, b = map(int, input().split())\nprint(a + b if a < {} else {})\n"
    files = {
        "anna.py": program.format(2, 99),
        "bob.py": program.format(2, 77),
        "carl.py": program.format(3, 99),
    }
    call = ("grade", sums, make(tmp_path / "class", files), "--out", tmp_path / "out")
    report = plegma_json(*call, diagnosis=True)
    groups = [(each["names"], each["input"]) for each in report["mistakes"]]
    assert groups == [(["anna", "bob"], "2 1\n"), (["carl"], "3 1\n")]


def test_another_compiler_or_jury_file_has_the_class_judged_again(sums, tmp_path):
    checker = (
        "import sys, rule\nsys.exit(rule.is_wrong(*(open(name).read() for name in sys.argv[2:])))"
    )
    rule = "from slack import SLACK\ndef is_wrong(a, b): return abs(int(a) - int(b)) > SLACK"
    make(sums, {"checker.py": checker, "rule.py": rule, "slack.py": "SLACK = 3"})
    folder = make(tmp_path / "class", {"anna.c": '#include <stdio.h>\nint main() { puts("2"); }'})

    def graded():
        path = {"PATH": f"{tmp_path}/bin:" + ENVIRONMENT["PATH"]}
        result = plegma("grade", sums, folder, "--out", tmp_path / "out", "--json", env=path)
        return scores(result)[0][1], "judged now: 1" in result.stderr

    assert [graded(), graded()] == [(100, True), (100, False)]
    make(sums, {"slack.py": "SLACK = 0"})
    assert graded() == (33.33, True)
    script(tmp_path / "bin/gcc", 'exec /usr/bin/gcc "$@"')
    assert graded() == (33.33, True)


def test_a_failure_that_may_be_the_machines_has_no_score(sums, tmp_path):
    deep = """#include <stdio.h>
long f(long n) { volatile char pad[100]; pad[0] = 0; return n ? f(n - 1) + pad[0] : 0; }
int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld", a + b + f(300000)); }"""
    words = "import sys\ninput()\nsys.exit('Disk quota exceeded; out of memory')"
    folder = make(
        tmp_path / "class", {"anna.c": deep, "bob.py": words, "eve.c": "#error out of memory"}
    )

    def limited():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))

    call = ("grade", sums, folder, "--out", tmp_path / "out", "--json")
    result = plegma(*call, preexec_fn=limited)
    assert (result.returncode, scores(result)) == (3, [("anna", None), ("bob", 0), ("eve", 0)])


@pytest.mark.parametrize("change", ["class", "problem", "student leaves", "file is spoilt"])
def test_results_that_a_run_would_lose_are_kept(change, grade, tmp_path):
    grade({"anna/a.py": SUM, "bob.py": SUM})
    out = tmp_path / "out"
    before = {path: (out / path).read_bytes() for path in ("scores.csv", "pages/anna.html")}
    assert "plegma-earlier" not in grade({"carl.py": SUM}).stderr
    before["scores.csv"] = (out / "scores.csv").read_bytes()
    if change == "class":
        result = grade(make(tmp_path / "other", {"anna/a.py": ZERO_ON_2, "bob.py": SUM}))
    elif change == "problem":
        result = grade({}, problem=make(tmp_path / "other", cases("", 5)))
    elif change == "student leaves":
        shutil.rmtree(tmp_path / "class/anna")
        result = grade({})
    else:
        result = grade({"anna/b.py": ZERO_ON_2}, status=3)
    assert "plegma-earlier/1" in result.stderr
    assert {path: (out / "plegma-earlier/1" / path).read_bytes() for path in before} == before


def test_a_page_stays_with_its_student(grade):
    def pages(files):
        return {each["submission"]: each["page"] for each in students(grade(files, "--json"))}

    first = pages({"Ольга.py": SUM, "a-b.py": SUM, "Dan_8_assignsubmission_file_a.py": SUM})
    second = pages({"Иван.py": SUM, "a b.py": SUM, "Dan_7_assignsubmission_file_a.py": SUM})
    assert first["Ольга.py"] == "pages/Ольга.html"
    assert first.items() < second.items()
    assert len(set(second.values())) == 6


def test_the_scores_come_before_the_findings_and_outlast_an_interruption(tmp_path):
    folder = make(tmp_path / "sums", cases("", 1, 2))
    wrong = '#include <stdio.h>\nint main() {\n  int a[1], b;\n  scanf("%d %d", &a[0], &b);\n'
    write(tmp_path / "class/ann.c", wrong + '  printf("%d\\n", a[0] + b + a[b + 1] * 0 + 1);\n}\n')
    gate = write(tmp_path / "gate", "")
    waiting = f'case "$*" in *sanitize*) while [ -e {gate} ]; do sleep 0.1; done;; esac'
    script(tmp_path / "bin/gcc", f'{waiting}\nexec {shutil.which("gcc")} "$@"')
    env = {**ENVIRONMENT, "PATH": f"{tmp_path}/bin:{ENVIRONMENT['PATH']}"}
    call = [PLEGMA, "grade", folder, tmp_path / "class", "--out", tmp_path / "out", "--no-sandbox"]
    sheet = tmp_path / "out/scores.csv"
    with subprocess.Popen(call, env=env, stderr=subprocess.DEVNULL) as process:
        wait_until(sheet.exists)
        process.terminate()
    assert "the findings are still to come" in sheet.read_text()
    assert "still to come" in next((tmp_path / "out/pages").iterdir()).read_text()
    gate.unlink()
    result = subprocess.run([*call, "--json"], env=env, capture_output=True, check=True)
    assert b'"line"' in result.stdout
    assert "still to come" not in sheet.read_text()
