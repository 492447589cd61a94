"""`trace`: the steps and values of programs in each language, and its limits."""

import pytest
from folders import make, refusal
from support import is_greek, need, plegma, plegma_json, script, write

LARGEST = {"sample1.in": "3\n4 9 2\n", "sample1.ans": "9\n"}
BITS = "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\n"


def traced(tmp_path, name, source, *options, files=LARGEST):
    return plegma_json(
        "trace", make(tmp_path / "p", files), write(tmp_path / name, source), *options
    )


def history(report, name):
    return [(s["line"], s["changes"][name]) for s in report["steps"] if name in s["changes"]]


def last_values(report):
    return {name: text for step in report["steps"] for name, text in step["changes"].items()}


# In each, line 1 of the body reads N, line 3 a value, line 4 keeps the best, and line 5 prints it.
SAME_PROGRAM = {
    "a.c": (
        "#include <stdio.h>\nint a[200005];\nint main() {\n",
        'int n, i, best = 0; scanf("%d", &n);\nfor (i = 1; i <= n; i++) {\n'
        'scanf("%d", &a[i * 500]);\n'
        'if (a[i * 500] > best) best = a[i * 500]; }\nprintf("%d\\n", best + 1);\n}\n',
    ),
    "a.cpp": (
        "#include <iostream>\n#include <vector>\nint main() { std::ios::sync_with_stdio(0);\n",
        "int n, best = 0; std::cin >> n; std::vector<int> a(5000);\n"
        "for (int i = 1; i <= n; i++) {\n"
        "std::cin >> a[i * 500];\nif (a[i * 500] > best) best = a[i * 500]; }\n"
        "std::cout << best + 1 << '\\n';\n}\n",
    ),
    "a.py": (
        "import sys\na = [0] * 5000\n"
        "words = (word for line in sys.stdin for word in line.split())\n",
        "n = int(next(words)); best = 0\nfor i in range(1, n + 1):\n"
        "    a[i * 500] = int(next(words))\n"
        "    best = max(best, a[i * 500])\nprint(best + 1)\n",
    ),
    "A.java": (
        "class A { static int[] a = new int[5000]; public static void main(String[] args) {\n"
        "java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "java.io.PrintWriter out = new java.io.PrintWriter(System.out);\n",
        "int n = in.nextInt(), best = 0;\nall: for (int i = 1; i <= n; i++) {\n"
        "a[i * 500] = in.nextInt();\n"
        "if (a[i * 500] > best) best = a[i * 500]; else continue all; }\nout.println(best + 1);\n"
        "out.close(); } }\n",
    ),
    "a.pas": (
        "var n, i, best: longint;\n  a: array[-5..5000] of longint;\nbegin\n",
        "readln(n); best := 1; best := 0;\nfor i := 1 to n do begin\nread(a[i * 500]);\n"
        "if a[i * 500] > best then best := a[i * 500] end;\nwriteln(best + 1)\nend.\n",
    ),
}


@pytest.mark.parametrize("name", SAME_PROGRAM)
def test_every_language_shows_values_reads_and_prints(name, tmp_path):
    need({"A.java": "javac", "a.pas": "fpc"}.get(name, "gcc"))
    report = traced(tmp_path, name, "".join(SAME_PROGRAM[name]))
    steps = report["steps"]
    assert history(report, "best")[-3:] == [(4, "0"), (7, "4"), (7, "9")]
    assert [text for _, text in history(report, "i")][:4] in (
        ["1", "2", "3"],
        ["1", "2", "3", "4"],
        ["unset", "1", "2", "3"],
    )
    assert history(report, "a[1000]") == [(6, "9")]
    assert [step["line"] for step in steps if step["input"].strip()][:2] == [4, 6]
    assert "".join(step["input"] for step in steps).split() == ["3", "4", "9", "2"]
    assert [(step["line"], step["output"]) for step in steps if step["output"]] == [(8, "10\n")]
    assert (report["cut"], report["agrees"], steps[report["wrong_step"]]["line"]) == (
        False,
        True,
        8,
    )
    assert "`best` = 9 (set on line 7)" in report["leads"][0]["message"]


CONTEST = (
    BITS
    + """#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define INT(...) int __VA_ARGS__; cin >> __VA_ARGS__
#ifdef LOCAL
#include <absent.h>
#endif
using namespace std; int dp[3005][3005];
vector<int> adj[200005];
struct Edge { int to; string name; } edges[200005];
struct Sets { vector<int> up; Sets(int n) : up(n) {} void join(int a, int b) { up[a] = b; } };
int factorial(int n) {
  return n == 0 ? 1 : n * factorial(n - 1);
}
template <class T> void chmax(T& kept, T other) { if (kept < other) kept = other; }
signed main() {
  INT(n);
  int best = 0, never;
  Edge fresh;
  rep(i, n) { INT(x); chmax(best, x); }
  dp[2][2000] = 5000000000; adj[1].push_back(2); edges[1].to = 7;
  map<string, int> count; count["x"]++;
  set<pair<int, char>> pairs = {{1, 'c'}};
  priority_queue<int> heap; heap.push(1); heap.push(5); heap.push(3);
  queue<tuple<int, bool, double>> waiting; waiting.push({1, true, 0.5});
  Sets sets(3); sets.join(1, 2);
  auto [first, letter] = *pairs.begin();
  vector<bool> seen(3); seen[1] = true;
  bitset<3> bits; bits[2] = 1;
  int sized[n]; sized[0] = factorial(2);
  auto twice = [&](int k) -> int { return 2 * k; };
  mt19937 random; auto place = count.begin(); unique_ptr<int> owner;
  auto& dangling = adj[1]; twice(4);
  cout << best << endl;
}
"""
)


def test_contest_code_is_taken_as_it_is(tmp_path):
    report = traced(tmp_path, "a.cpp", CONTEST)
    values = last_values(report)
    assert (report["agrees"], report["tests"][0]["verdict"]) == (True, "AC")
    assert {
        "never": "unset",
        "fresh": '{to: unset, name: ""}',
        "i": "3",
        "dp[2][2000]": "5000000000",
        "adj[1]": "[2]",
        "edges[1].to": "7",
        'count["x"]': "1",
        "pairs": "{(1, 'c')}",
        "heap": "[5, 3, 1]",
        "waiting": "[(1, true, 0.5)]",
        "sets.up[1]": "2",
        "letter": "'c'",
        "seen[1]": "true",
        "bits[2]": "1",
        "sized": "[unset, unset, unset]",
        "sized[0]": "2",
        "k": "4",
    }.items() <= values.items()
    assert not {"random", "place", "owner", "twice", "dp", "adj"} & values.keys()
    assert history(report, "kept") == [(16, text) for text in ("0", "4", "4", "9", "9")]
    calls = [(s["depth"], s["changes"]) for s in report["steps"] if s["function"] == "factorial"]
    assert [each for each in calls if each[1]] == [
        *((2 + step, {"n": str(2 - step)}) for step in range(3)),
        *((4 - step, {"return": text}) for step, text in enumerate("112")),
    ]


def test_a_change_through_a_pointer_is_seen_and_rubbish_never_is(tmp_path):
    source = """#include <stdio.h>
#include <stdlib.h>
typedef struct { int x; char name[20]; } Pupil;
int read, link;
void set(int* place) { *place = 8; }
int main(void) {
  register int count = 0; int sum, kept;
  Pupil pupil;
  int* heap = malloc(40);
  sum += 5;
  set(&kept);
  sprintf(pupil.name, "Anna"); heap[3] = 6;
  switch (read) { case 1: ; int skipped; case 0: link = 2; }
  puts("9");
}
"""
    report = traced(tmp_path, "a.c", source)
    assert history(report, "sum") == [(7, "unset")]
    assert history(report, "kept") == [(7, "unset"), (5, "8")]
    assert {
        "pupil.name": '"Anna"',
        "heap[3]": "6",
        "link": "2",
        "count": "0",
    }.items() <= last_values(report).items()


def test_python_in_a_thread_of_its_own_shows_its_values(tmp_path):
    source = """import threading
class Best:
    value = 0
def main():
    best = Best(); best.value = 4
    best.value += 5
    print(best.value)
threading.Thread(target=main).start()
"""
    report = traced(tmp_path, "a.py", source)
    assert report["agrees"] and history(report, "best.value") == [(6, "9")]


def test_pascal_arrays_have_their_own_indices(tmp_path):
    need("fpc")
    source = """type row = array['a'..'b'] of byte; point = record x, y: longint end;
var table: array[2..3] of row; cube: array[1..2, 0..1, -1..0] of integer; p: point;
procedure fill(var r: row); begin fillchar(r, 2, 7) end;
begin
  fill(table[3]);
  inc(cube[2, 1, -1], 5); p.y := 4;
  writeln(9)
end.
"""
    values = last_values(traced(tmp_path, "a.pas", source))
    assert values == {
        "r": "[0, 0]",
        "r[97]": "7",
        "r[98]": "7",
        "table[3][97]": "7",
        "table[3][98]": "7",
        "cube[2][1][-1]": "5",
        "p": "(0, 4)",
    }


def test_what_cannot_be_instrumented_is_left_out_alone(tmp_path):
    source = """#include <cstdio>
struct Shy { int operator&() const { return 0; } };
int main() {
  constexpr auto square = [](int x) { return x * x; };
  static_assert(square(3) == 9);
  Shy shy;
  int seen = square(3);
  printf("%d\\n", seen);
}
"""
    assert history(traced(tmp_path, "a.cpp", source), "seen") == [(7, "9")]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            '#include <stdio.h>\nint main() { FILE *in = fopen("best.in", "r"), '
            '*out = fopen("best.out", "w"); int n;\n'
            'fscanf(in, "%d", &n); fclose(in);\nfprintf(out, "%d\\n", n * n);\nfclose(out); }\n',
        ),
        (
            "a.cpp",
            '#include <fstream>\nstd::ifstream in("best.in"); int main() '
            '{ std::ofstream out("best.out"); int n;\n'
            "in >> n;\nout << n * n << '\\n';\n}\n",
        ),
        (
            "a.py",
            'source = open("best.in")\nout = open("best.out", "w")\n'
            "n = int(source.readline())\nprint(n * n, file=out)\nout.close()\n",
        ),
        (
            "a.pas",
            "var a, b: text; n: longint;\n"
            "begin assign(a, 'best.in'); reset(a); assign(b, 'best.out'); rewrite(b);\n"
            "read(a, n);\nwriteln(b, n * n);\nclose(b) end.\n",
        ),
    ],
)
def test_a_program_with_files_shows_its_reads_and_prints(name, source, tmp_path):
    need("fpc" if name == "a.pas" else "gcc")
    steps = traced(tmp_path, name, source)["steps"]
    assert [
        (s["line"], s["input"].strip(), s["output"]) for s in steps if s["input"] or s["output"]
    ] == [(3, "3", ""), (4, "", "9\n")]


LONG = {
    "a.c": "#include <stdio.h>\nint main() { int i, sum = 0;\n"
    "for (i = 0; i < 30000; i++)\nsum += 2;\n"
    'printf("%d\\n", sum);\nfor (i = 0; i < 30000; i++) sum--;\n}\n',
    "a.py": "\nsum = 0\nfor i in range(30000):\n    sum += 2\nprint(sum)\n"
    "for i in range(30000): sum -= 1\n",
    "A.java": "class A { public static void main(String[] args) {\nint sum = 0;\n"
    "for (int i = 0; i < 30000; i++)\n"
    "sum += 2;\nSystem.out.println(sum);\nfor (int i = 0; i < 30000; i++) sum--;\n} }\n",
    "a.pas": "var i, sum: longint;\nbegin\nfor i := 1 to 30000 do\nsum := sum + 2;\nwriteln(sum);\n"
    "for i := 1 to 30000 do dec(sum)\nend.\n",
}


@pytest.mark.parametrize("name", LONG)
def test_a_long_run_keeps_its_start_and_the_steps_before_the_wrong_output(name, tmp_path):
    need({"A.java": "javac", "a.pas": "fpc"}.get(name, "gcc"))
    report = traced(tmp_path, name, LONG[name])
    steps, wrong = report["steps"], report["wrong_step"]
    assert (
        report["cut"] and len(steps) <= 2000 and sum(bool(step["skipped"]) for step in steps) == 1
    )
    assert (4, "2") in history(report, "sum") and steps[wrong]["output"] == "60000\n"
    assert [s["changes"]["sum"] for s in steps[:wrong] if "sum" in s["changes"]][-2:] == [
        "59998",
        "60000",
    ]
    # What changed in the gap is not put down to the step after it.
    assert len(next(step for step in steps if step["skipped"])["changes"]) <= 1


def test_a_crash_and_an_endless_loop_keep_the_steps_before_them(tmp_path):
    crash = (
        "int main() { volatile int i; volatile int left = 9000;\nfor (i = 0; ; i++) {\n"
        "left--;\ni = 5 / left; } }\n"
    )
    report = traced(tmp_path, "crash.c", crash)
    assert (report["steps"][-1]["line"], history(report, "left")[-1]) == (4, (3, "0"))
    assert report["agrees"] and "`left` = 0 (set on line 3)" in report["leads"][0]["message"]
    endless = "n = 3\nwhile n != 0:\n    n -= 2\n"
    report = traced(tmp_path, "endless.py", endless, "--time-limit", 0.3)
    assert (report["cut"], report["agrees"], history(report, "n")[1]) == (True, None, (3, "1"))
    assert len(report["steps"]) <= 2000 and int(history(report, "n")[-1][1]) < -2000


def test_a_traced_run_that_differs_says_so(tmp_path):
    source = (
        "#include <stdio.h>\n#include <stdlib.h>\n"
        'int main() { printf("%d\\n", !getenv("PLEGMA_TRACE")); }\n'
    )
    report = traced(tmp_path, "a.c", source)
    assert (report["agrees"], report["wrong_step"], report["leads"]) == (False, None, [])
    shown = plegma("trace", tmp_path / "p", tmp_path / "a.c").stdout
    assert "does not print or end as the plain one does" in " ".join(shown.split())


def test_it_takes_the_first_small_failing_test_or_else_a_sample(tmp_path):
    files = {"sample1.in": "1\n", "sample1.ans": "1\n", "1.in": "7 " * 3000, "1.ans": "0\n"}
    files |= {f"{n}.{suffix}": f"{n}\n" for n in (2, 3, 4) for suffix in ("in", "ans")}
    wrong = traced(tmp_path, "a.py", "print(min(2, int(input().split()[0])))\n", files=files)
    right = traced(tmp_path, "b.py", "print(int(input().split()[0]))\n", files=files)
    assert [each["tests"][0]["name"] for each in (wrong, right)] == ["3", "sample1"]
    own = plegma("trace", tmp_path / "p", tmp_path / "b.py", "-", stdin="41\n")
    assert own.returncode == 0 and "41" in own.stdout.splitlines()[-1]


def test_the_table_fits_the_screen_and_folds_long_loops(tmp_path):
    source = (
        "total = 0\nfor i in range(30):\n    for j in range(9):\n"
        "        total += i * j\nname = '\\x1b[2J' * 40\nprint(name)\n"
    )
    call = ("trace", make(tmp_path / "p", LARGEST), write(tmp_path / "a.py", source))
    result = plegma(*call)
    table = result.stdout[result.stdout.index("  Line") :].split("\n\n")[0].splitlines()
    assert result.returncode == 1 and len(table) <= 44 and max(map(len, table)) <= 80
    assert "... 27 more rounds of the loop on line 2" in result.stdout
    assert "... 6 more rounds of the loop on line 3" in result.stdout
    assert table[-1].startswith(">    6") and "\x1b" not in result.stdout
    assert is_greek(plegma(*call, "--lang", "el").stdout.split("\n\n")[-2])


def test_what_cannot_be_traced_is_refused_with_the_cause(tmp_path):
    folder = make(tmp_path / "p", LARGEST)
    assert "is an executable" in refusal("trace", folder, script(tmp_path / "a", "echo 9"))
    program = write(tmp_path / "a.py", "print(9)\n")
    assert "the limit is 4 MB" in refusal(
        "trace", folder, program, write(tmp_path / "big.in", "1 " * 3_000_000)
    )
    broken = plegma("trace", folder, write(tmp_path / "a.c", "int main() { oops }\n"))
    assert broken.returncode == 1 and "Compile error" in broken.stdout


def test_a_damaged_probe_in_the_cache_is_compiled_again(tmp_path):
    call = (
        "trace",
        make(tmp_path / "p", LARGEST),
        write(tmp_path / "a.c", "".join(SAME_PROGRAM["a.c"])),
    )
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    steps = plegma_json(*call)["steps"]
    assert plegma_json(*call, env=cache)["steps"] == steps
    (kept,) = (tmp_path / "cache").glob("**/entry-probe-*/*")
    whole = kept.read_bytes()
    kept.write_bytes(whole[:100])
    for _ in range(2):
        assert plegma_json(*call, env=cache)["steps"] == steps
    assert kept.read_bytes() == whole
