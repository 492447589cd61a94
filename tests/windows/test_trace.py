"""`trace` with the compilers for Windows, whose libraries write CR LF."""

import pytest
from windows_support import IS_WINE, NEWER_GCC, USUAL_TOOLS, plegma_json, write

CPP = """#include <iostream>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
int main() { int n, best = 0; std::cin >> n; std::vector<int> a(n);
rep(i, n) std::cin >> a[i];
for (int x : a) if (x > best) best = x;
std::cout << n << '\\n';
std::cout << best + 1 << '\\n';
}
"""
C = """#include <stdio.h>
int a[1000];
int main() { int n, i, best = 0;
freopen("best.in", "r", stdin); freopen("best.out", "w", stdout); scanf("%d", &n);
for (i = 0; i < n; i++) scanf("%d", &a[i]);
for (i = 0; i < n; i++) if (a[i] > best) best = a[i];
printf("%d\\n", n);
printf("%d\\n", best + 1);
return 0; }
"""
PYTHON = """

best = 0
n = int(input()); a = [0] * n
for i in range(n): a[i] = int(input())
for x in a: best = max(best, x)
print(n)
print(best + 1)
"""
JAVA = """class Main {
public static void main(String[] args) {
java.util.Scanner in = new java.util.Scanner(System.in);
int n = in.nextInt(), best = 0; int[] a = new int[n];
for (int i = 0; i < n; i++) a[i] = in.nextInt();
for (int x : a) best = Math.max(best, x);
System.out.println(n);
System.out.println(best + 1);
} }
"""
PROGRAMS = [
    ("cpp", CPP, USUAL_TOOLS),
    ("c", C, USUAL_TOOLS),
    ("py", PYTHON, USUAL_TOOLS),
    ("java", JAVA, USUAL_TOOLS),
]


@pytest.mark.parametrize(
    ("suffix", "source", "tools"),
    PROGRAMS + [("cpp", CPP, NEWER_GCC)] * IS_WINE,
    ids=lambda each: str(each)[:4],
)
def test_the_steps_have_their_values_reads_and_prints(suffix, source, tools):
    write("best/sample1.in", "3\n4\n9\n2\n")
    write("best/sample1.ans", "3\n9\n")
    report = plegma_json("trace", "./best", write(f"η λύση.{suffix}", source), env=tools)
    steps = report["steps"]
    assert [(s["line"], s["changes"]["best"]) for s in steps if "best" in s["changes"]][1:] == [
        (6, "4"),
        (6, "9"),
    ]
    assert [(s["line"], s["input"].strip()) for s in steps if "a[1]" in s["changes"]] == [(5, "9")]
    assert [(s["line"], s["output"]) for s in steps if s["output"]] == [(7, "3\n"), (8, "10\n")]
    assert report["agrees"] and steps[report["wrong_step"]]["line"] == 8
