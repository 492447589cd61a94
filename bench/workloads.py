"""The inputs on which speed is measured."""

import random
from collections.abc import Callable, Iterator
from itertools import islice

Grid = list[list[int]]

# The two sides of a dialogue. The first is an interactor in Kattis's convention.
ASKER = """#include <cstdio>
int main(int, char** names) {
  int count = 0, reply = 0;
  if (fscanf(fopen(names[1], "r"), "%d", &count) != 1) return 1;
  for (int number = count; number >= 0; --number) {
    printf("%d\\n", number), fflush(stdout);
    if (number > 0 && (scanf("%d", &reply) != 1 || reply != number + 1)) return 43;
  }
  return 42;
}
"""
ANSWERER = """#include <cstdio>
int main() {
  for (int number; scanf("%d", &number) == 1 && number > 0;)
    printf("%d\\n", number + 1), fflush(stdout);
}
"""


def skakac_text(moves: int, start: tuple[int, int], periods: Grid) -> str:
    rows = "".join(" ".join(map(str, row)) + "\n" for row in periods)
    return f"{len(periods)} {moves}\n{start[0]} {start[1]}\n{rows}"


def skakac_random(rng: random.Random, always_open: float, longest: int, moves: int = 10**6) -> str:
    """A 30x30 board on which the knight can always shuttle between its first two squares."""
    periods = [
        [1 if rng.random() < always_open else rng.randint(2, longest) for _ in range(30)]
        for _ in range(30)
    ]
    periods[14][14] = periods[15][16] = 1
    return skakac_text(moves, (15, 15), periods)


def skakac_distinct(rng: random.Random) -> str:
    """Every small period once: the most open/close events a board can have."""
    values = list(range(2, 902))
    rng.shuffle(values)
    periods = [values[30 * r : 30 * r + 30] for r in range(30)]
    periods[14][14] = periods[15][16] = periods[0][0] = periods[1][2] = 1
    return skakac_text(10**6, (15, 15), periods)


def skakac_two_zones(
    rng: random.Random, shuttles: list[tuple[int, int]], closed_rows: range, rich: int
) -> str:
    """Around each shuttle, the `rich` nearest squares make a vast number of walks: those of the odd
    colour are always open, and the others have short periods. No other period repeats within a
    colour, which gives the scan's sieve nearly the most work that it can have.
    """

    def remoteness(square: tuple[int, int]) -> float:
        return min(abs(square[0] - r) + abs(square[1] - c) for r, c in shuttles) + rng.random()

    periods = [[999_999_937] * 30 for _ in range(30)]
    unused = [iter(range(4, 10**4, 2)), iter(range(3, 10**4, 2))]
    squares = [(r, c) for r in range(30) for c in range(30) if r not in closed_rows]
    for rank, (r, c) in enumerate(sorted(squares, key=remoteness)):
        colour = (r + c) % 2
        if colour == 1 and rank < rich:
            periods[r][c] = 1
        else:
            periods[r][c] = 2 * rng.randint(2, 20) if rank < 100 else next(unused[colour])
    for r, c in shuttles:
        periods[r][c] = 1
    return skakac_text(10**6, (shuttles[0][0] + 1, shuttles[0][1] + 1), periods)


def skakac_worst(rng: random.Random) -> str:
    """A closed band lies between the two zones."""
    return skakac_two_zones(rng, [(6, 14), (22, 14)], range(14, 16), 400)


def skakac_desert(rng: random.Random) -> str:
    """Only long periods lie between the zones, so no exact search ends."""
    return skakac_two_zones(rng, [(1, 1), (28, 26)], range(0), 200)


def skakac_marsh(rng: random.Random) -> str:
    """A ford of middling periods crosses the desert. Walks nearly get over it, so even a rough
    search does not rule that out, and all of the game is scanned.
    """
    periods = [list(map(int, row.split())) for row in skakac_desert(rng).splitlines()[2:]]
    primes = [p for p in range(11, 50) if all(p % d for d in range(2, p))]
    for r in range(30):
        for c in range(max(r - 2, 0), min(r + 3, 30)):
            periods[r][c] = rng.choice(primes) if periods[r][c] > 50 else periods[r][c]
    return skakac_text(10**6, (2, 2), periods)


def skakac_primes(rng: random.Random, side: int) -> str:
    """A long game with odd prime periods, and a shuttle in two opposite corners."""
    primes = [p for p in range(3, 100) if all(p % d for d in range(2, p))]
    periods = [[rng.choice(primes) for _ in range(side)] for _ in range(side)]
    periods[0][0] = periods[1][2] = periods[-1][-1] = periods[-2][-3] = 1
    return skakac_text(10**18, (1, 1), periods)


def cars_text(rows: list[str]) -> str:
    return f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n"


def cars_random(
    rng: random.Random, height: int, width: int, density: float, burst: int = 1
) -> list[str]:
    """Solvable by construction: the outermost undecided car of a random line faces out.

    A line takes `burst` turns in a row, on average. Long bursts leave no side fit to be peeled.
    """
    lot = [["?" if rng.random() < density else "." for _ in range(width)] for _ in range(height)]

    def line(facing: str, index: int) -> Iterator[bool]:
        span = range(width if facing in "WE" else height)
        for i in span if facing in "WN" else reversed(span):
            r, c = (index, i) if facing in "WE" else (i, index)
            if lot[r][c] == "?":
                lot[r][c] = facing
                yield True

    ends = [line(f, r) for f in "WE" for r in range(height)] + [
        line(f, c) for f in "NS" for c in range(width)
    ]
    while ends:
        pick = rng.randrange(len(ends))
        turns = 1 if burst == 1 else 1 + int(rng.expovariate(1 / burst))
        if sum(islice(ends[pick], turns)) < turns:
            ends[pick] = ends[-1]
            ends.pop()
    return ["".join(row) for row in lot]


def cars_snake(side: int) -> list[str]:
    """One chain of blocking through every cell, starting at the top left."""
    return ["E" * (side - 1) + "S" if r % 2 == 0 else "S" + "W" * (side - 1) for r in range(side)]


def cars_with_lanes(rows: list[str]) -> list[str]:
    """A lane in each direction gives every outer line a car that faces in."""
    middle = len(rows[0]) // 2
    lot = [row[: middle - 1] + "SN" + row[middle + 1 :] for row in rows]
    for r, facing in ((len(rows) // 2 - 1, "E"), (len(rows) // 2, "W")):
        lot[r] = facing * (middle - 1) + ".." + facing * (len(rows[0]) - middle - 1)
    return lot


def spaced(compact: str) -> str:
    header, *rows = compact.splitlines()
    return "\n".join([header, *map(" ".join, rows)]) + "\n"


def bingo_random(rng: random.Random, players: int = 50, draws: int = 50) -> str:
    lines = [str(players)]
    for player in range(players):
        lines.append("player" + chr(97 + player // 26 % 26) + chr(97 + player % 26))
        card = rng.sample(range(1, 91), 25)
        lines += [" ".join(map(str, card[i : i + 5])) for i in range(0, 25, 5)]
    lines += [str(draws), " ".join(map(str, rng.sample(range(1, 91), draws)))]
    return "\n".join(lines) + "\n"


WORKLOADS: dict[str, Callable[[random.Random], str]] = {
    "skakac-dense": lambda rng: skakac_random(rng, 0.3, 20),
    "skakac-sparse": lambda rng: skakac_random(rng, 0.1, 1000),
    "skakac-long-periods": lambda rng: skakac_random(rng, 0.2, 10**6),
    "skakac-tangled": lambda rng: skakac_random(rng, 0.1, 40),
    "skakac-distinct": skakac_distinct,
    "skakac-worst": skakac_worst,
    "skakac-desert": skakac_desert,
    "skakac-marsh": skakac_marsh,
    "cars-full": lambda rng: cars_text(cars_random(rng, 2000, 2000, 1.0)),
    "cars-third": lambda rng: cars_text(cars_random(rng, 2000, 2000, 0.3)),
    "cars-south": lambda rng: cars_text(["S" * 2000] * 2000),
    "cars-snake": lambda rng: cars_text(cars_snake(2000)),
    "cars-lanes": lambda rng: cars_text(cars_with_lanes(cars_random(rng, 2000, 2000, 1.0))),
    "cars-rough": lambda rng: cars_text(cars_random(rng, 2000, 2000, 1.0, burst=100)),
    "bingo-full": bingo_random,
}


def workload(name: str, seed: int) -> str:
    return WORKLOADS[name](random.Random(f"{name}/{seed}"))
