# The method of textbook.cpp. Arrays keep a link in 4 bytes, where a list would take about 40.
import sys
from array import array

NORTH, SOUTH, WEST, EAST = b"NSWE"


def main() -> None:
    n, m = map(int, sys.stdin.buffer.readline().split())
    # A border of cells stands for "no car", so that no link needs a test.
    width = m + 2
    rows = (b"#" + b"".join(sys.stdin.buffer.readline().split()) + b"#" for _ in range(n))
    lot = b"#" * width + b"".join(rows) + b"#" * width
    north, south, west, east = (
        array("i", range(step, len(lot) + step)) for step in (-width, width, -1, 1)
    )
    border, empty = b"#."

    # Empty cells start in the lists too, and leave first.
    free = [cell for cell, letter in enumerate(lot) if letter == empty]
    gaps = len(free)
    for way, cells in (
        (NORTH, range(width, 2 * width)),
        (SOUTH, range(n * width, (n + 1) * width)),
        (WEST, range(1, len(lot), width)),
        (EAST, range(m, len(lot), width)),
    ):
        free += [cell for cell in cells if lot[cell] == way]

    for cell in free:
        up, down, left, right = north[cell], south[cell], west[cell], east[cell]
        south[up], north[down], east[left], west[right] = down, up, right, left
        if lot[up] == border and lot[down] == NORTH:
            free.append(down)
        if lot[down] == border and lot[up] == SOUTH:
            free.append(up)
        if lot[left] == border and lot[right] == WEST:
            free.append(right)
        if lot[right] == border and lot[left] == EAST:
            free.append(left)

    starts = [f"({r - 1}, " for r in range(n + 1)]
    ends = [f"{c - 1})\n" for c in range(width)]
    for first in range(gaps, len(free), 50_000):
        cars = free[first : first + 50_000]
        sys.stdout.write("".join([starts[car // width] + ends[car % width] for car in cars]))


main()
