import sys

sys.setrecursionlimit(10**7)
STEP = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
n, m = map(int, input().split())
lot = [input().split() for _ in range(n)]
order = []


def push(row, column):
    dr, dc = STEP[lot[row][column]]
    r, c = row + dr, column + dc
    while 0 <= r < n and 0 <= c < m:
        if lot[r][c] != ".":
            push(r, c)
        r, c = r + dr, c + dc
    lot[row][column] = "."
    order.append(f"({row}, {column})")


for row in range(n):
    for column in range(m):
        if lot[row][column] != ".":
            push(row, column)
print("\n".join(order))
