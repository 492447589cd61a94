# The method of textbook.cpp, with the whole board in one integer: 32 bits for each row.
import sys

BLOCK = 5040  # it has many divisors


def main() -> None:
    n, seconds, x, y, *periods = map(int, sys.stdin.read().split())
    squares_with_period: dict[int, int] = {}
    for square, k in enumerate(periods):
        bit = 1 << (square // n * 32 + square % n)
        squares_with_period[k] = squares_with_period.get(k, 0) | bit

    def sieve(open_at: list[int], first: int, chosen: list[int]) -> list[int]:
        for k in chosen:
            squares = squares_with_period[k]
            for i in range(-first % k, len(open_at), k):
                open_at[i] |= squares
        return open_at

    # A period that divides the block is the same in every block, so it is sieved only once.
    repeating = sieve([0] * BLOCK, 1, [k for k in squares_with_period if BLOCK % k == 0])
    others = [k for k in squares_with_period if BLOCK % k != 0]
    knight = 1 << ((x - 1) * 32 + y - 1)
    for first in range(1, seconds + 1, BLOCK):
        for open_now in sieve(repeating[: seconds - first + 1], first, others):
            # The eight leaps are ±30, ±34, ±63 and ±65 bits, and go in pairs that are 4 or 2 apart.
            # One past the side lands in a row's two spare bits, which are never open.
            wide = knight | knight << 4
            tall = knight | knight << 2
            knight = (wide << 30 | wide >> 34 | tall << 63 | tall >> 65) & open_now

    answer = [divmod(bit, 32) for bit in range(32 * n) if knight >> bit & 1]
    print(len(answer))
    for r, c in answer:
        print(r + 1, c + 1)


main()
