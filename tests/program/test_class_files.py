"""`grade`: a class as platforms and students really hand it in."""

import json
import shutil
import subprocess
import unicodedata

import pytest
from folders import SUM, cases, make
from support import ENVIRONMENT, need, plegma

PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n"
WRONG = "print(-1)\n"
MAIN_C = 'int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld", sum(a, b)); }'
SUM_C = "long sum(long a, long b) { return a + b; }"
USES_MODULE = "from util import add\nprint(add(*map(int, input().split())))"
MODULE = "def add(a, b): return a + b"


@pytest.fixture
def graded(tmp_path):
    """For each student, their score and the files that were judged."""

    def run(submissions, problems="add", status=0):
        folders = [tmp_path / name for name in problems.split(",")]
        make(folders[0], cases("", 2, 3))
        for folder in folders[1:]:
            make(folder, {"1.in": "3 4\n", "1.ans": "12\n"})
        if isinstance(submissions, dict):
            submissions = make(tmp_path / "download", submissions)
        call = ("grade", ",".join(map(str, folders)), submissions, "--out", tmp_path / "out")
        result = plegma(*call, "--json")
        assert result.returncode == status, result.stderr
        return {
            each["name"]: (each["score"], *(problem["file"] for problem in each["problems"]))
            for each in json.loads(result.stdout)["students"]
        }

    return run


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("add.py", "add_old.py"),
        ("ADD.py.txt", "add2.py"),
        ("my_add.py", "addition.py"),
        ("add.py", "copy/add.py"),
        ("mine.py", "tries/other.py"),
        ("main.py", "old/add.py"),
        ("add_v10.py", "add_v9.py"),
        ("mine (1).py", "mine.py"),
        ("add_final.py", "add_v2.py"),
        ("add_v2.py", "add.py"),
        ("add (2).py", "add.py"),
        ("final.py", "add.py"),
        ("Week 1/Version 10/mine.py", "Week 1/Version 9/add.py"),
        ("mine.py", "generator.py"),
    ],
)
def test_which_of_two_files_is_meant(right, wrong, graded):
    assert graded({f"anna/{right}": SUM, f"anna/{wrong}": WRONG, "bob.py": SUM})["anna"] == (
        100,
        right,
    )


@pytest.mark.parametrize(
    ("better_named", "other"),
    [("add.py", "add_try.py"), ("a.py", "b/a.py"), ("v2/a.py", "v1/a.py")],
)
def test_a_name_that_decides_is_not_overruled_by_the_samples(better_named, other, graded):
    files = {f"anna/{better_named}": WRONG, f"anna/{other}": SUM, "bob.py": SUM}
    assert graded(files)["anna"] == (0, better_named)


def test_a_program_may_be_several_files(graded):
    header = "#include <stdio.h>\nlong sum(long, long);\n"
    programs = {
        "units/main.c": header + MAIN_C,
        "units/sum.c": SUM_C,
        "included/main.c": header + '#include "sum.c"\n' + MAIN_C,
        "included/sum.c": SUM_C,
        "draft/main.c": header + SUM_C + MAIN_C,
        "draft/notes.c": "not yet written",
        "project/src/main.c": '#include "..\\include\\All.h"\n' + MAIN_C,
        "project/include/all.h": '#include "inner/sum.h"',
        "project/include/inner/sum.h": header + SUM_C,
        "package/main.py": USES_MODULE.replace("util", "lib.util"),
        "package/lib/util.py": MODULE,
        "function/main.py": USES_MODULE.replace("util", "add"),
        "function/add.py": MODULE,
    }
    assert {score for score, _ in graded(programs).values()} == {100}


def test_so_may_one_in_java(graded):
    need("javac")
    main = """public class Main { public static void main(String[] words) {
  var in = new java.util.Scanner(System.in);
  System.out.println(Sum.of(in.nextInt(), in.nextInt())); } }"""
    helper = "class Sum { static int of(int a, int b) { return a + b; } }"
    assert graded({"anna/Main.java": main, "anna/Sum.java": helper}) == {"anna": (100, "Main.java")}


def test_where_names_do_not_say_the_samples_do(graded):
    files = {"anna/x.py": PRODUCT, "anna/y.py": SUM, "bob.py": PRODUCT}
    files |= {"eve/add.py": SUM, "eve/z.py": WRONG, "fay/add.py": SUM, "fay/add2.py": PRODUCT}
    assert graded(files | {"gus.py": WRONG}, "add,mul", status=3) == {
        "anna": (200, "y.py", "x.py"),
        "bob": (100, None, "bob.py"),
        "eve": (100, "add.py", "z.py"),
        "fay": (200, "add.py", "add2.py"),
        "gus": (None, None, None),
    }


@pytest.mark.parametrize(
    "pattern",
    [
        "{student}_{problem}.py",
        "{problem} - {student}.py",
        "{problem}/{student}.py",
        "B2/{student}/{problem}.py",
    ],
)
@pytest.mark.parametrize("problems", ["A,B", "άθροισμα,γινόμενο"])
def test_names_are_whole_words_in_any_case_and_form(pattern, problems, graded):
    files = {
        unicodedata.normalize(
            "NFD", pattern.format(student=student, problem=problem.swapcase())
        ): program
        for student in ("barbara", "Μαρία")
        for problem, program in zip(problems.split(","), (SUM, WRONG), strict=True)
    }
    rows = graded(files, problems)
    assert {name: row[0] for name, row in rows.items()} == {"barbara": 100, "Μαρία": 100}


def eclass_index(*rows):
    def row(name, files):
        links = "<br>".join(f"<a href='{path}'>{own}</a>" for path, own in files.items())
        return f'<tr>\n<td>{name}</td>\n<td>1</td>\n<td align="center">{links}</td>\n</tr>\n'

    return "<table>\n" + "".join(row(*each) for each in rows) + "</table>"


DOWNLOADS = {
    "plain": {"B2/Άννα.py": SUM, "B2/add.py": WRONG, "B2/bob.py": WRONG},
    "moodle": {
        "Άννα_1_assignsubmission_file_main.py": USES_MODULE,
        "Άννα_1_assignsubmission_file_util.py": MODULE,
        "bob_2_assignsubmission_file/a.py": WRONG,
    },
    "canvas": {
        "Άννα_LATE_1_903_main-1.py": USES_MODULE,
        "Άννα_1_901_main.py": WRONG,
        "Άννα_1_902_util-2.py": MODULE,
        "bob_2_904_a.py": WRONG,
    },
    "teams": {
        "Submitted files/Άννα/Work/Version 1/add.py": WRONG,
        "Submitted files/Άννα/Work/Version 2/add.py": SUM,
        "Submitted files/bob/Work/Version 1/add.py": WRONG,
        "Working files/bob/Work/add.py": SUM,
    },
    "eclass": {
        "work_7/Anna 1 (anna)/1.py": USES_MODULE,
        "work_7/Anna 1 (anna)/2.py": MODULE,
        "work_7/Bob 2 (bob).py": WRONG,
        "work_7/index.html": eclass_index(
            ("Άννα", {"Anna 1 (anna)/1.py": "main.py", "Anna 1 (anna)/2.py": "util.py"}),
            ("bob", {"Bob 2 (bob).py": "a.py"}),
        ),
    },
}


@pytest.mark.parametrize("platform", DOWNLOADS)
def test_a_download_gives_the_same_class_packed_or_not(platform, graded, tmp_path):
    rows = graded(DOWNLOADS[platform])
    assert (rows["Άννα"][0], rows["bob"][0], len(rows)) == (100, 0, 3 if platform == "plain" else 2)
    for kind in ("zip", "gztar"):
        assert graded(shutil.make_archive(tmp_path / "packed", kind, tmp_path / "download")) == rows


def test_a_student_with_only_a_compiled_program_has_a_row_and_no_score(graded):
    assert graded({"anna.exe": "MZ", "bob.py": SUM}, status=3)["anna"] == (None, None)


def test_files_that_lost_their_names_are_not_held_against_the_student(graded):
    files = {"Anna (anna)/1.py": USES_MODULE, "Anna (anna)/2.py": MODULE}
    files |= {
        "Bob (bob)/1.c": '#include "sum.h"\n' + MAIN_C,
        "Bob (bob)/2.h": "#include <stdio.h>\n" + SUM_C,
    }
    rows = graded(files, status=3)
    assert (rows["Anna (anna)"][0], rows["Bob (bob)"][0]) == (None, 100)


@pytest.mark.parametrize(
    "command", ["zip -qr -fz ../a.zip .", "7z a ../a.7z .", "tar -cJf ../a.tar.xz ."]
)
def test_archives_of_other_tools(command, graded, tmp_path):
    need(command.split()[0])
    folder = make(tmp_path / "download", {"Άννα/add.py": SUM, "bob.py": SUM})
    subprocess.run(
        command.split(),
        cwd=folder,
        check=True,
        capture_output=True,
        env=ENVIRONMENT,
    )
    (archive,) = tmp_path.glob("a.*")
    assert graded(archive) == {"Άννα": (100, "add.py"), "bob": (100, "bob.py")}
    archive.write_bytes(archive.read_bytes()[:-40])
    assert plegma("grade", tmp_path / "add", archive, "--out", tmp_path / "out").returncode == 2


@pytest.mark.parametrize(
    ("folder", "files", "names"),
    [
        ("anna", "first.py second.py third.py", ["anna"]),
        ("anna", "mine.py other.py", ["anna"]),
        ("Submitted files/anna", "Sums/add.py Loops/b.py", ["anna"]),
        ("B2", "anna.py bob.py", ["anna", "bob"]),
        ("Lykeio", "anna.py bob.py eve.py", ["anna", "bob", "eve"]),
        ("Lykeio", "anna/add.py bob/add.py", ["anna", "bob"]),
        ("Lykeio/Τμήμα", "anna.py", ["anna"]),
    ],
)
def test_a_lone_folder_is_a_student_or_the_class(folder, files, names, graded):
    assert list(graded({f"{folder}/{name}": SUM for name in files.split()})) == names
