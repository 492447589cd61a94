"""Times `stress --against` on right programs, beside the shell loop that a student would write."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

SECONDS = 10

# Each prints the largest sum of a stretch of numbers, and where one such stretch ends.
FAST = {
    "cpp": """#include <bits/stdc++.h>
int main() {
  int n, end = 0; long long best = LLONG_MIN, sum = 0, value;
  std::cin >> n;
  for (int i = 1; i <= n; ++i) {
    std::cin >> value;
    sum = std::max(sum + value, value);
    if (sum > best) best = sum, end = i;
  }
  std::cout << best << " " << end << "\\n";
}
""",
    "py": """n, best, total = int(input()), None, 0
for i, value in enumerate(map(int, input().split()), 1):
    total = max(total + value, value)
    if best is None or total > best:
        best, end = total, i
print(best, end)
""",
    "java": """import java.util.Scanner;
public class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), end = 0; long best = Long.MIN_VALUE, sum = 0;
    for (int i = 1; i <= n; ++i) {
      long value = in.nextLong();
      sum = Math.max(sum + value, value);
      if (sum > best) { best = sum; end = i; }
    }
    System.out.println(best + " " + end);
  }
}
""",
}
GENERATOR = """import random, sys
random.seed(sys.argv[1])
size = int(sys.argv[2])
print(size)
print(*(random.randint(-9, 9) for _ in range(size)))
"""
CHECKER = """import sys
output, answer = (open(name).read().split() for name in sys.argv[2:4])
sys.exit(output[:1] != answer[:1] or len(output) != 2)
"""
SAMPLES = {"sample1": ("3\n5 -9 2\n", "5 1\n"), "sample2": ("5\n-1 40 -2 30 -7\n", "68 4\n")}
LOOP = """count=0
while ((SECONDS < $1)); do
  python3 "$2" $((++count)) $((count % 50 + 1)) > in
  $3 < in > out; $4 < in > ans; cmp -s out ans || exit 1
done
echo $count
"""


@dataclass(frozen=True)
class Pairing:
    program: str
    reference: str
    has_jury_programs: bool = False


PAIRINGS = {
    "C++ against C++": Pairing("cpp", "cpp"),
    "C++ against Python": Pairing("cpp", "py"),
    "Python against C++": Pairing("py", "cpp"),
    "Java against C++": Pairing("java", "cpp"),
    "C++, with a generator and a checker in Python": Pairing("cpp", "cpp", True),
}


def write_problem(home: Path, pairing: Pairing) -> tuple[Path, Path, Path]:
    """The problem's folder, the program and the reference."""
    files = {
        f"problem/{name}.{suffix}": text
        for name, texts in SAMPLES.items()
        for suffix, text in zip(("in", "ans"), texts, strict=True)
    }
    mine, right = f"mine/Main.{pairing.program}", f"right/Main.{pairing.reference}"
    files |= {mine: FAST[pairing.program], right: FAST[pairing.reference], "gen.py": GENERATOR}
    if pairing.has_jury_programs:
        files |= {"problem/generator.py": GENERATOR, "problem/checker.py": CHECKER}
        # The checker is only asked about an output that differs from the answer.
        files[mine] = files[mine].replace('<< " " <<', '<< "  " <<')
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    return home / "problem", home / mine, home / right


def rate_of_stress(plegma: Path, home: Path, pairing: Pairing) -> float:
    """Inputs a second, over the whole process, once its cache is filled."""
    problem, mine, right = write_problem(home, pairing)
    call: list[str | Path] = ["env", f"XDG_CACHE_HOME={home / 'cache'}", plegma]
    subprocess.run([*call, "run", problem, mine, "--no-diagnosis"], capture_output=True, check=True)
    call += ["stress", problem, mine, "--against", right, "--no-diagnosis", "--json", "--seed", "1"]
    subprocess.run([*call, "--seconds", "0.5"], capture_output=True, check=True)
    start = time.monotonic()
    result = subprocess.run([*call, "--seconds", str(SECONDS)], capture_output=True, check=True)
    return int(json.loads(result.stdout)["inputs_tried"]) / (time.monotonic() - start)


def command_for(source: Path) -> str:
    if source.suffix == ".py":
        return f"python3 {source}"
    if source.suffix == ".java":
        subprocess.run(["javac", source], check=True)
        return f"java -cp {source.parent} Main"
    subprocess.run(["g++", "-O2", source, "-o", source.with_suffix("")], check=True)
    return str(source.with_suffix(""))


def rate_of_loop(home: Path, pairing: Pairing) -> float:
    """The same for a loop with a generator in Python. Compiling is not counted."""
    _, mine, right = write_problem(home, Pairing(pairing.program, pairing.reference))
    words = [str(SECONDS), str(home / "gen.py"), command_for(mine), command_for(right)]
    start = time.monotonic()
    count = subprocess.check_output(["bash", "-c", LOOP, "loop", *words], cwd=home)
    return int(count) / (time.monotonic() - start)
