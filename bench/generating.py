"""Inputs of 10^6 numbers, each as a description and as the generator that a coach would write."""

from dataclasses import dataclass

SCRIPT_START = "import random\nr = random.randint\n"


@dataclass(frozen=True)
class Generated:
    name: str
    lines: str
    constraints: str
    size: int
    script: str
    family: str = "random"

    def settings(self) -> str:
        return f'input: "{self.lines}"\nconstraints: ["{self.constraints}"]\n'


INPUTS = [
    Generated(
        "A list",
        r"N\nA[N]",
        "1 <= N <= 10^6, -10^9 <= A <= 10^9",
        10**6,
        "print(10**6)\nprint(*[r(-10**9, 10**9) for _ in range(10**6)])",
    ),
    Generated(
        "A permutation",
        r"N\nA[N]",
        "1 <= N <= 10^6, permutation(A)",
        10**6,
        "print(10**6)\nprint(*random.sample(range(1, 10**6 + 1), 10**6))",
    ),
    Generated(
        "Intervals",
        r"N\nrepeat N: L R",
        "1 <= N <= 500000, 1 <= L <= R <= 10^9",
        500_000,
        "print(500000)\nfor _ in range(500000): print(*sorted([r(1, 10**9), r(1, 10**9)]))",
    ),
    Generated(
        "A tree",
        r"N\nrepeat N-1: U V",
        "2 <= N <= 500000, tree(U, V)",
        500_000,
        "print(500000)\nfor v in range(2, 500001): print(r(1, v - 1), v)",
    ),
    Generated(
        "A weighted graph",
        r"N M\nrepeat M: U V W",
        "2 <= N <= 200000, M <= 333333, 1 <= U, V <= N, 1 <= W <= 10^9, "
        "connected(U, V), simple(U, V)",
        200_000,
        "edges = {(r(1, v - 1), v) for v in range(2, 200001)}\n"
        "while len(edges) < 333333: edges.add(tuple(sorted(random.sample(range(1, 200001), 2))))\n"
        "print(200000, 333333)\nfor u, v in edges: print(u, v, r(1, 10**9))",
        "random:M=333333",
    ),
]
