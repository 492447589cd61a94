import random
import sys

SEED, SIZE = map(int, sys.argv[1:] or ["1", "5"])
random.seed(SEED)
SPREAD = random.choice(["even", "even", "even", "ends", "lowest", "highest", "near zero"])


def number(low: int, high: int) -> int:
    # Ties, extremes and a single sign find most faults.
    # Οι ισοπαλίες, οι ακραίες τιμές και το ίδιο πρόσημο βρίσκουν τα περισσότερα λάθη.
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
    # Μεγαλώνει με το SIZE, ώστε να δοκιμάζονται πρώτα οι μικρές είσοδοι.
    most = max(low, min(high, low + SIZE - 1))
    return random.choice([most, random.randint(low, most)])


def distinct(count: int, low: int, high: int) -> list[int]:
    return random.sample(range(low, max(high + 1, low + count)), count)


def decimal(units: int, places: int) -> str:
    return f"{units / 10**places:.{places}f}"


def word(length: int, letters: str) -> str:
    return "".join(letters[number(0, len(letters) - 1)] for _ in range(length))


def grid(height: int, width: int, letters: str, once: str) -> list[str]:
    cells = list(word(height * width - len(once), letters) + once)
    random.shuffle(cells)
    return ["".join(cells[row * width : (row + 1) * width]) for row in range(height)]


def edges(count: int, low: int, high: int, kind: str, first: str = "") -> list[list[int]]:
    # kind: "connected", "simple" or "any". first: "lower", "higher" or "".
    # kind: "connected" (συνεκτικός), "simple" (απλός) ή "any". first: "lower", "higher" ή "".
    last = high - low
    pairs = [[number(0, new - 1), new] for new in range(1, last + 1) if kind == "connected"]
    while len(pairs) < (count if kind == "any" else min(count, last * (last + 1) // 2)):
        pair = sorted(random.sample(range(last + 1), 2))
        if kind == "any" or pair not in pairs:
            pairs.append(pair)
    if first:
        return [sorted([low + a, low + b], reverse=first == "higher") for a, b in pairs]
    labels = random.sample(range(low, high + 1), last + 1)
    random.shuffle(pairs)
    return [random.sample([labels[a], labels[b]], 2) for a, b in pairs]
