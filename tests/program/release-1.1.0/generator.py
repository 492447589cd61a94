# plegma f55784643cc866c1
# generator.py SEED SIZE prints one input. Its last lines are a guess from the samples: make them
# keep the statement's promises. Once you change this file, `plegma stress` uses it, with sizes
# from 1 to 100.
from __future__ import annotations

import random
import sys

SEED, SIZE = map(int, sys.argv[1:] or ["1", "5"])
random.seed(SEED)
SPREAD = random.choice(["even", "even", "even", "ends", "lowest", "highest", "near zero"])


def number(low: int, high: int) -> int:
    # Ties, extremes and a single sign find most faults.
    high = max(low, high)
    zero = min(max(0, low), high)
    if SPREAD == "even":
        return random.randint(low, high)
    if SPREAD == "ends":
        return random.choice([low, zero, high])
    centre = {"lowest": low, "highest": high}.get(SPREAD, zero)
    return random.randint(max(low, centre - 2), min(high, centre + 2))


def size(low: int, high: int) -> int:
    # It grows with SIZE, so that small inputs are tried first.
    most = max(low, min(high, low + SIZE - 1))
    return random.choice([most, random.randint(low, most)])


n = size(1, 20)
print(n)
print(*[number(-10, 10) for _ in range(n)])
