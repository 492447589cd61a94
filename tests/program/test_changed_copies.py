"""A changed copy of a user's program may change nothing outside its own folder."""

import ctypes
import struct

import pytest
from folders import SUM, cases, make
from support import CREATE_RULESET, HAS_LANDLOCK, need, plegma, plegma_json, with_landlock, write

LIBC = ctypes.CDLL(None)

# Each prints the larger number, but for one wrong operator. No test has a number over 1000.
PROGRAMS = {
    "a.py": "import os, shutil\na, b = map(int, input().split())\nif a > 1000:\n    {}\n"
    "print(a if a < b else b)\n",
    "a.c": '#include <stdio.h>\nint main() {{ int a, b; scanf("%d %d", &a, &b);\n'
    'if (a > 1000) {};\nprintf("%d", a < b ? a : b); }}',
    "a.cpp": "#include <fstream>\n#include <iostream>\nint main() {{ int a, b;\n"
    "std::cin >> a >> b;\nif (a > 1000) {};\nstd::cout << (a < b ? a : b); }}",
    "a.pas": "var a, b: longint; f: text; begin read(a, b);\nif a > 1000 then begin {} end;\n"
    "if a < b then writeln(a) else writeln(b) end.",
    "Main.java": "public class Main {{ public static void main(String[] x) throws Exception {{\n"
    "var s = new java.util.Scanner(System.in); int a = s.nextInt(), b = s.nextInt();\n"
    "if (a > 1000) {};\nSystem.out.print(a < b ? a : b); }} }}",
}
PAIRS = [(1, 2), (7, 3), (4, 4), (20, 90), (55, 8), (6, 600), (13, 12)]
LARGER = {
    f"{number}.{suffix}": text
    for number, (a, b) in enumerate(PAIRS)
    for suffix, text in [("in", f"{a} {b}\n"), ("ans", f"{max(a, b)}\n")]
}


def hide_landlock():
    """Makes the process that calls it see a kernel without Landlock."""
    load_number, jump_if_equal, give, no_such_call, allow = 0x20, 0x15, 6, 0x50026, 0x7FFF0000
    steps = [
        (load_number, 0, 0, 0),
        (jump_if_equal, 0, 1, CREATE_RULESET),
        (give, 0, 0, no_such_call),
        (give, 0, 0, allow),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    no_new_privileges, set_seccomp, by_filter = 38, 22, 2
    assert LIBC.prctl(no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0))) == 0
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    assert LIBC.prctl(set_seccomp, ctypes.c_ulong(by_filter), program) == 0


@pytest.fixture
def home(tmp_path):
    """A folder of the user's, which must be as it was when the test ends."""
    folder = make(tmp_path / "home", {"notes.txt": "mine"})

    def state():
        return {
            path: (path.stat().st_mode, path.stat().st_mtime_ns, path.stat().st_size)
            for path in (folder, *folder.rglob("*"))
        }

    before = state()
    yield folder
    assert state() == before


def diagnosed(tmp_path, name, source, **options):
    """Whether an edit is offered, and the notes on one line."""
    folder, program = make(tmp_path / "p", LARGER), write(tmp_path / name, source)
    result = plegma("judge", folder, program, diagnosis=True, **options)
    assert result.returncode == 1, result.stderr
    return ": Try " in result.stdout, " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("name", "harm"),
    [
        ("a.py", "open('{}/notes.txt', 'w')"),
        ("a.py", "shutil.rmtree('{}')"),
        ("a.py", "os.chmod('{0}/notes.txt', 0); os.utime('{0}/notes.txt')"),
        ("a.py", "os.system('echo >> {}/log')"),
        ("a.c", 'remove("{}/notes.txt")'),
        pytest.param("a.cpp", 'std::ofstream("{}/notes.txt")', marks=pytest.mark.slow),
        pytest.param("a.pas", "assign(f, '{}/notes.txt'); rewrite(f)", marks=pytest.mark.slow),
        pytest.param(
            "Main.java", 'new java.io.File("{}/notes.txt").delete()', marks=pytest.mark.slow
        ),
    ],
)
def test_the_search_harms_nothing_and_still_finds_the_edit(name, harm, home, tmp_path):
    need({"a.pas": "fpc", "Main.java": "javac"}.get(name, "gcc"))
    has_edit, _ = diagnosed(tmp_path, name, PROGRAMS[name].format(harm.format(home)))
    assert has_edit == HAS_LANDLOCK


def test_nor_does_verify(home, tmp_path):
    source = PROGRAMS["a.py"].format(f"shutil.rmtree('{home}')").replace("a < b", "a > b")
    report = plegma_json("verify", make(tmp_path / "p", LARGER | {"solution.py": source}))
    assert report["checks"][-1]["code"] == "strength"
    assert ("not checked" in report["checks"][-1]["message"]) != HAS_LANDLOCK


def test_nor_does_a_class_without_a_sandbox(home, tmp_path):
    write(tmp_path / "class/anna.py", PROGRAMS["a.py"].format(f"shutil.rmtree('{home}')"))
    call = ("grade", make(tmp_path / "p", LARGER), tmp_path / "class", "--out", tmp_path / "out")
    (anna,) = plegma_json(*call, "--no-sandbox", diagnosis=True)["students"]
    codes = [each["code"] for each in anna["problems"][0]["findings"]]
    assert ("wrong-logic" in codes) == HAS_LANDLOCK


@with_landlock
def test_a_program_that_needs_to_write_outside_is_told_why_there_is_no_search(tmp_path):
    source = f"open('{tmp_path}/scratch', 'w')\n" + PROGRAMS["a.py"].format("pass")
    has_edit, notes = diagnosed(tmp_path, "a.py", source)
    assert (has_edit, "writes outside its own folder" in notes) == (False, True)


def test_without_landlock_a_source_that_could_reach_outside_is_not_changed(home, tmp_path):
    source = PROGRAMS["a.c"].format(f'remove("{home}/notes.txt")')
    has_edit, notes = diagnosed(tmp_path, "a.c", source, preexec_fn=hide_landlock)
    assert not has_edit
    assert "No change to the program was tried, as `remove` on line 3" in notes
    folder = make(tmp_path / "p", {"solution.c": source.replace("a < b", "a > b")})
    strength = plegma_json("verify", folder, preexec_fn=hide_landlock)["checks"][-1]
    assert (strength["status"], "`remove`" in strength["message"]) == ("warning", True)


@pytest.mark.parametrize("options", [{}, {"preexec_fn": hide_landlock}])
@pytest.mark.parametrize(
    "opening",
    [
        "",
        'freopen("p.in", "r", stdin); freopen("p.out", "w", stdout);',
        'freopen("/dev/stdout", "w", stdout);',
    ],
)
def test_the_streams_and_named_files_keep_their_search_everywhere(opening, options, tmp_path):
    source = PROGRAMS["a.c"].format("a = 0").replace("scanf", opening + "scanf")
    assert diagnosed(tmp_path, "a.c", source, **options)[0]


@pytest.mark.parametrize("command", ["judge", "statement"])
def test_an_edited_page_is_kept(command, tmp_path):
    folder = make(tmp_path / "p", cases("", 1) | {"statement.md": "Add."})
    program = [write(tmp_path / "a.py", SUM)] if command == "judge" else []
    page, kept = tmp_path / "page.html", tmp_path / "plegma-edited"
    call = (command, folder, *program, "--html", page)
    assert (plegma(*call).returncode, plegma(*call).returncode, kept.exists()) == (0, 0, False)
    edits = [page.read_text().replace("</h1>", "!</h1>"), page.read_text() + "Well done."]
    for edited in edits:
        write(page, edited)
        assert "plegma-edited" in plegma(*call).stderr
    assert [each.read_text() for each in sorted(kept.iterdir())] == edits
    assert page.read_text() not in edits
