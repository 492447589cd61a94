"""Interactive problems and function tasks, for the tests of every system and of the exports."""

SECRETS = {f"{secret}.in": f"{secret}\n" for secret in (1, 500, 777, 1000)}
LIMITS = {"problem.yaml": "limits: {time_limit: 1, memory: 256}\n"}

# The program guesses a number from 1 to 1000 in ten tries. Each reply is <, > or =.
PLAY = """import sys
def play(secret, listen, tell):
    for count in range(1, 11):
        guess = int(listen())
        tell("=" if guess == secret else "<" if secret < guess else ">")
        if guess == secret:
            return count
    return None
def on_streams(secret):
    return play(secret, input, lambda reply: print(reply, flush=True))
"""
BY_TESTLIB = PLAY + "sys.exit(0 if on_streams(int(open(sys.argv[1]).read())) else 'ten misses')\n"
BY_KATTIS = (
    PLAY
    + """count = on_streams(int(open(sys.argv[1]).read()))
open(sys.argv[3] + "judgemessage.txt", "w").write("a log\\n" + ("" if count else "ten misses"))
sys.exit(42 if count else 43)
"""
)
BY_CMS = (
    PLAY
    + """to_program, from_program = open(sys.argv[2], "w"), open(sys.argv[1])
try:
    say = lambda x: print(x, file=to_program, flush=True)
    count = play(int(input()), from_program.readline, say)
except ValueError:
    count = None
print(1 if count else 0)
print("translate:success" if count else "ten misses", file=sys.stderr)
"""
)
CONVENTIONS = {"testlib": BY_TESTLIB, "kattis": BY_KATTIS, "cms": BY_CMS}
# More than nine tries earn half of a test's points. The right program takes ten only for 1000.
WITH_POINTS = (
    PLAY
    + """count = on_streams(int(open(sys.argv[1]).read()))
if not count:
    sys.exit("ten misses")
print("points", 1 if count < 10 else 0.5, file=sys.stderr)
sys.exit(7)
"""
)

RIGHT_C = """#include <stdio.h>
int main() {
  for (int low = 1, high = 1000;;) {
    int middle = (low + high) / 2; char reply;
    printf("%d\\n", middle); fflush(stdout);
    if (scanf(" %c", &reply) != 1 || reply == '=') return 0;
    if (reply == '<') high = middle - 1; else low = middle + 1;
  }
}
"""
LINEAR_C = RIGHT_C.replace("(low + high) / 2", "low")
RIGHT_PY = """low, high = 1, 1000
while True:
    middle = (low + high) // 2
    print(middle)
    reply = input()
    if reply == "=":
        break
    low, high = (low, middle - 1) if reply == "<" else (middle + 1, high)
"""


def guessing(interactor=BY_TESTLIB):
    return {**SECRETS, **LIMITS, "interactor.py": interactor}


# The first pass sends a number as bits, and the second must get it back from those alone.
RELAY = {
    "problem.yaml": "type: multi-pass\nlimits: {time_limit: 2, memory: 256}\n",
    **{f"{number}.in": f"send {number}\n" for number in (5, 12)},
    **{f"{number}.ans": f"{number}\n" for number in (5, 12)},
    "checker.py": """import os, sys
said, feedback = sys.stdin.read().split(), sys.argv[3]
if open(sys.argv[1]).read().startswith("send"):
    if len(said) != 1 or set(said[0]) - set("01"):
        sys.exit(43)
    open(feedback + "nextpass.in", "w").write(f"take {said[0]}\\n")
    open(feedback + "kept", "w").write("for the next pass")
    sys.exit(42)
assert os.path.exists(feedback + "kept") and not os.path.exists(feedback + "nextpass.in")
sys.exit(42 if said == open(sys.argv[2]).read().split() else 43)
""",
}
RELAY_C = """#include <stdio.h>
#include <stdlib.h>
int main() {
  char what[9], word[40];
  if (scanf("%8s %39s", what, word) != 2) return 1;
  if (what[0] == 't') return printf("%ld\\n", strtol(word, 0, 2)) < 0;
  for (int bit = 7; bit >= 0; --bit) putchar('0' + (atoi(word) >> bit & 1));
  return puts("") < 0;
}
"""

SUMS = {
    f"{a}.{suffix}": text
    for a in (3, 6, 9, 12)
    for suffix, text in [("in", f"{a} 10\n"), ("ans", f"{a + 10}\n")]
}
GRADER_C = """#include <stdio.h>
#include "add.h"
int main() { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); }
"""
GRADERS = {
    "add.h": "int add(int a, int b);\n",
    "grader.cpp": GRADER_C,
    "grader.c": GRADER_C,
    "grader.py": "import sys\nfrom add import add\n"
    "print(add(*map(int, sys.stdin.read().split())))\n",
    "grader.java": """import java.util.Scanner;
public class grader {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    System.out.println(Adder.add(in.nextInt(), in.nextInt()));
  }
}
""",
    "grader.pas": "uses adder;\nvar a, b: longint;\n"
    "begin\n  read(a, b);\n  writeln(add(a, b))\nend.\n",
}
# Each has `a + b` on its line 3.
FUNCTIONS = {
    "cpp": '#include "add.h"\nint add(int a, int b) {\n  return a + b;\n}\n',
    "c": '#include "add.h"\nint add(int a, int b) {\n  return a + b;\n}\n',
    "py": "def add(a, b):\n    unused = 0\n    return a + b\n",
    "java": "public class Adder {\n  static int add(int a, int b) {\n    return a + b;\n  }\n}\n",
    "pas": "unit adder; interface function add(a, b: longint): longint;\n"
    "implementation function add(a, b: longint): longint; begin\n  add := a + b\nend; end.\n",
}
ADDING = {**SUMS, **LIMITS, **GRADERS}
