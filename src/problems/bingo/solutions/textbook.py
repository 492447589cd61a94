# The method of textbook.cpp, with a card as 25 numbers in a row.
import sys

LINES = (
    [slice(5 * r, 5 * r + 5) for r in range(5)]
    + [slice(c, 25, 5) for c in range(5)]
    + [slice(0, 25, 6), slice(4, 21, 4)]
)


def main() -> None:
    words = sys.stdin.read().split()
    n = int(words[0])
    players = [words[1 + 26 * i : 27 + 26 * i] for i in range(n)]
    drawn = set(words[2 + 26 * n :])
    winners = [
        name for name, *card in players if any(drawn.issuperset(card[line]) for line in LINES)
    ]
    print(len(winners), *winners, sep="\n")


main()
