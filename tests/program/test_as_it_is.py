"""Right programs get their marks with no option, however they were written and saved."""

import pytest
from folders import make
from support import need, plegma, plegma_json, sample, script, write

TOOLS = {".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".pas": "fpc"}

# Each passes Skakac's samples: it reads N and T, and prints the answer that goes with them.
ANSWERS = ("2 1 1 1 3", "5 1 4 2 1 2 5 4 5 5 2", "0")
ANSWER = 'n == 5 ? "{1}" : t == 2 ? "{0}" : "{2}"'.format(*ANSWERS)


def c(before="", start=""):
    return f"""#include <stdio.h>
#include <stdlib.h>
{before}
int main(void) {{ int n = 0, t = 0; {start}
  scanf("%d %d", &n, &t); puts({ANSWER}); return 0; }}"""


def python(start="", reading="sys.stdin", writing="sys.stdout"):
    return f"""{start}
import os, sys
n, t = map(int, {reading}.readline().split())
{writing}.write({ANSWERS}[1 if n == 5 else 0 if t == 2 else 2])"""


def java(start="", reading="System.in", writing="System.out", after=""):
    return f"""import java.io.*; import java.util.*;
public class Knight {{ public static void main(String[] a) throws Exception {{ {start}
  Scanner in = new Scanner({reading}); int n = in.nextInt(), t = in.nextInt();
  PrintStream out = {writing}; out.println({ANSWER}); out.close(); }} }} {after}"""


def pascal(start=""):
    return f"""var n, t: longint; begin {start} read(n, t);
if n = 5 then write('{ANSWERS[1]}') else if t = 2 then write('{ANSWERS[0]}') else write(0);
close(output) end."""


def tried(path, text, *options, **settings):
    need(TOOLS[path.suffix.lower()])
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return plegma_json("run", "skakac", path, *options, **settings)


def assert_passes(report, *adapted):
    assert report["compile_error"] is None
    assert [test["verdict"] for test in report["tests"]] == ["AC"] * 3
    assert len(report["findings"]) == len(adapted)
    for finding, words in zip(report["findings"], adapted, strict=True):
        assert (finding["code"], finding["line"], finding["test"]) == ("adapted", None, None)
        assert words in finding["message"]


GUARD = "#if !defined(ONLINE_JUDGE) || !defined(EVAL)\n#error at home\n#endif"
GREEK = "Λύση του Άλκη"
AS_THEY_ARE = {
    "guard.c": c(GUARD),
    "guard.CPP": c(GUARD),
    "guard.Pas": pascal("{$ifndef ONLINE_JUDGE} ? {$endif} {$ifndef EVAL} ? {$endif}"),
    "guard.PY": python("import os; os.environ['ONLINE_JUDGE'], os.environ['EVAL']"),
    "guard.JAVA": java('System.getProperty("ONLINE_JUDGE").length();'),
    "really-c.C": c(start="int* new = malloc(4); free(new);"),
    "really-cpp.C": c(start="delete new int;"),
    "two-mains.java": java(after="class Scratch { public static void main(String[] a) {} }"),
    "windows.py": python(f"# {GREEK}\nassert len('Άλκη') == 4").encode("cp1253"),
    "one-letter.py": python("# ζ").encode("cp1253"),
    "declared.py": python("# coding: cp1253\nassert ord('Ά') == 0x386").encode("cp1253"),
    "windows.java": java(f'/* {GREEK} */ int ά = 1 / ("Ά".charAt(0) - 0x385);').encode("cp1253"),
    "windows.cpp": c(f'// {GREEK}\nchar name[5] = "Άλκη";').encode("cp1253"),
    "windows.pas": pascal(f"(* {GREEK} *)").encode("cp1253"),
    "optional.c": c(start='if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);'),
    "log.py": python("open('debug.out', 'w').write('starting')"),
}


@pytest.mark.parametrize("name", AS_THEY_ARE)
def test_a_program_that_needs_no_adapting(name, tmp_path):
    assert_passes(tried(tmp_path / name, AS_THEY_ARE[name]))


def test_a_literal_in_no_known_encoding_stops_the_command(tmp_path):
    program = tmp_path / "mine.py"
    program.write_bytes("print('é')".encode("latin-1"))
    result = plegma("run", "bingo", program)
    assert result.returncode == 2
    assert "mine.py is not in UTF-8" in result.stderr
    assert "save it as UTF-8" in result.stderr


def test_a_fault_after_greek_in_windows_1253_is_marked_at_its_place(tmp_path):
    program = tmp_path / "mine.c"
    line = 'int main(int n) { printf("Το αποτέλεσμα είναι %d", b[n] + a[n + 5]); }'
    shown = []
    for encoding in ("utf-8", "cp1253"):
        program.write_bytes(f"#include <stdio.h>\nint a[2], b[2];\n{line}\n".encode(encoding))
        shown.append(plegma("run", "bingo", program, diagnosis=True).stdout.split("mine.c:")[-1])
    assert shown[0] == shown[1]
    assert line in shown[0]
    assert "but `a` has places 0 to 1" in shown[0]


def reopening(reads, writes):
    return f'freopen({reads}, "r", stdin); freopen({writes}, "w", stdout);'


WITH_FILES = {
    "macro.cpp": (
        c('#define TASK "Knight"', reopening('TASK ".IN"', 'TASK ".OUT"')),
        "reads Knight.IN and writes Knight.OUT",
    ),
    "on-cms.c": (
        c(start="\n#ifdef EVAL\n" + reopening('"input.txt"', '"output.txt"') + "\n#endif"),
        "reads input.txt and writes output.txt",
    ),
    "above.c": (
        c(start=reopening('"../in.txt"', '"results/out.txt"')),
        "reads ../in.txt and writes results/out.txt",
    ),
    "endless-without-it.c": (
        c(start='FILE* f = fopen("k.in", "r"); while (!*(FILE* volatile*)&f) {} stdin = f;'),
        "reads k.in, ",
    ),
    "built.py": (
        python("print('debugging')", "open('εισ' + 'οδος')", "open('out.txt', 'w')"),
        "reads εισοδος and writes out.txt",
    ),
    "asks-first.py": (
        python("import os; assert os.path.exists('a.in')", "open(os.path.abspath('a.in'))"),
        "reads a.in, ",
    ),
    "files.java": (
        java(reading='new File("C:\\\\pdp\\\\k.in")', writing='new PrintStream("k.out")'),
        "reads C:\\pdp\\k.in and writes k.out",
    ),
    "files.pas": (
        pascal("assign(input, 'K.IN'); reset(input); assign(output, 'K.OUT'); rewrite(output);"),
        "reads K.IN and writes K.OUT",
    ),
    "writes.c": (c(start='freopen("answer", "w", stdout);'), "writes answer, "),
}


@pytest.mark.parametrize("name", WITH_FILES)
def test_a_program_gets_the_files_that_it_uses(name, tmp_path):
    text, words = WITH_FILES[name]
    assert_passes(tried(tmp_path / name, text), words)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_wrong_program_with_files_is_shown_its_own_mistake(tmp_path):
    # Without its file it would pass the third sample, by luck.
    text = c(start=reopening('"a.in"', '"a.out"')).replace("4 5 5 2", "4 5 5 3")
    report = tried(
        tmp_path / "wrong.c", text.replace("1 1 1 3", "1 1 2 2").replace('"0"', 't ? "7" : "0"')
    )
    assert "reads a.in and writes a.out" in report["findings"][0]["message"]
    assert "square (5, 3)" in report["tests"][1]["message"]


def test_io_turns_the_guess_off(tmp_path):
    report = tried(tmp_path / "a.c", c(start=reopening('"a.in"', '"a.out"')), "--io", "b")
    assert report["findings"] == []
    assert "did not write b.out" in report["tests"][0]["message"]


@pytest.mark.parametrize(
    ("name", "text", "standard"),
    [
        ("a.cpp", c("#include <bits/stdc++.h>\nint concept;"), "C++17"),
        ("a.cpp", c("#include <vector>\nusing namespace std; int size;", "size = 1;"), "C++14"),
        ("a.cpp", c(start="char line[9]; if (n) gets(line);"), "C++11"),
        ("a.cpp", c("#include <vector>\nusing namespace std; int next;", "next = 1;"), "C++98"),
        ("a.c", c("int restrict = 1;"), "C89"),
    ],
    ids=lambda value: value if len(value) < 9 else "",
)
def test_an_older_standard_is_used_and_named(name, text, standard, tmp_path):
    assert_passes(tried(tmp_path / name, text), f"judged as {standard};")


def test_std_forces_one_standard(tmp_path):
    text = c("static_assert(__cplusplus == 201402);")
    for name in ("c++14", "GNU++14", "14"):
        assert_passes(tried(tmp_path / "a.cpp", text, "--std", name))
    assert "static assertion" in tried(tmp_path / "a.cpp", text, "--std", "c++17")["compile_error"]


def test_the_error_shown_is_that_of_the_newest_standard(tmp_path):
    error = tried(tmp_path / "a.cpp", c(start="auto [a] = lost;"))["compile_error"]
    assert "lost" in error
    assert "only available with" not in error


def test_python_chooses_the_interpreter(tmp_path):
    need("pypy3")
    text = python("import __pypy__; table = bytearray(b'x') * (30 << 20)")
    assert_passes(tried(tmp_path / "a.py", text, "--python", "pypy3"))
    assert tried(tmp_path / "a.py", text)["tests"][0]["verdict"] == "RE"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.cpp", "--std c11", "does not fit a.cpp"),
        ("a.cpp", "--std c++77", "does not know that standard"),
        ("a.py", "--std c++17", "does not fit a.py"),
        ("a.cpp", "--python pypy3", "not a Python source"),
        ("a.py", "--python ./python9", "./python9 is needed"),
    ],
)
def test_an_option_that_cannot_apply_is_no_score(name, options, cause, tmp_path):
    result = plegma("judge", "skakac", write(tmp_path / name, ""), *options.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


ONLY_COMPACT = """cat {} > .lot; sed 1d .lot | grep -q ' ' && exit 1
"$PLEGMA" solve cars .lot {}"""


@pytest.mark.parametrize("command", ["run", "judge --test half-4x3", "stress --seconds 0.2"])
def test_a_program_for_the_other_style_is_judged_in_it(command, tmp_path):
    call = [*command.split(), "cars", script(tmp_path / "compact", ONLY_COMPACT.format("", ""))]
    result = plegma(*call)
    assert result.returncode == 0
    assert result.stdout.count("compact") == 1
    report = plegma_json(*call)
    assert [finding["code"] for finding in report["findings"]] == ["adapted"]

    forced = plegma(*call, "--style", "spaced")
    assert forced.returncode == 1
    assert "--style compact" in forced.stdout
    assert plegma_json(*command.split(), "cars", "/bin/false")["findings"] == []


def test_a_sample_passed_by_luck_does_not_hide_the_need_for_the_other_style(tmp_path):
    lucky = """cat > .lot; grep -q '^4 3' .lot || ! sed 1d .lot | grep -q ' ' || exit 1
    "$PLEGMA" solve cars .lot"""
    assert plegma("run", "cars", script(tmp_path / "lucky", lucky)).returncode == 0


def test_a_fault_that_fails_every_sample_does_not_hide_the_need_for_the_other_style(tmp_path):
    samples = "|".join(sample("cars", number).read_text().split("\n")[0] for number in (1, 2))
    body = ONLY_COMPACT.replace("\n", f"\nhead -n 1 .lot | grep -qxE '{samples}' && exit\n")
    report = plegma_json("judge", "cars", script(tmp_path / "faulty", body.format("", "")))
    assert [test["verdict"] for test in report["tests"][:3]] == ["WA", "WA", "AC"]
    assert "compact style" in report["findings"][0]["message"]


def test_an_endless_loop_is_not_taken_for_the_need_for_the_other_style(tmp_path):
    body = """cat > .lot
head -n 1 .lot | grep -q ' 1$' && exec $PLEGMA solve cars .lot
tail -n 1 .lot | grep -q ' ' || exit 1
while :; do :; done"""
    call = ("judge", "cars", script(tmp_path / "endless", body), "--time-limit", 0.3)
    report = plegma_json(*call)
    assert (report["tests"][0]["verdict"], report["findings"]) == ("TLE", [])


def test_files_and_style_together_and_in_the_commands_that_are_suggested(tmp_path):
    body = ONLY_COMPACT.format("CARS.IN", "| head -n 4 > CARS.OUT")
    result = plegma("judge", "cars", script(tmp_path / "both", body))
    for part in ("reads CARS.IN and writes CARS.OUT", "compact style", "never pushed"):
        assert part in result.stdout
    alone = plegma("judge", "cars", tmp_path / "both", "--test", "full-3x4")
    assert "plegma generate cars --style compact --test full-3x4" in alone.stdout


def test_a_launcher_of_python_is_asked_once_and_then_passed_over(tmp_path):
    body = f'echo >> {tmp_path}/calls; exec /usr/bin/python3 "$@"'
    launcher = script(tmp_path / "shims/python3", body)
    program = write(tmp_path / "a.py", "print(0)")
    assert plegma("run", "bingo", program, "--python", launcher).returncode == 1
    assert (tmp_path / "calls").read_text() == "\n"


def test_a_source_may_mix_utf8_and_windows_1253(tmp_path):
    folder = make(tmp_path / "p", {"1.in": "1", "1.ans": "ΝΑΙ"})
    source = 'print("ΝΑΙ")\n'.encode() + "# τυπώνει την απάντηση\n".encode("cp1253")
    assert plegma("judge", folder, make(tmp_path, {"a.py": source}) / "a.py").returncode == 0
