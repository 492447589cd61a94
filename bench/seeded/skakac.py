n, seconds = map(int, input().split())
x, y = map(int, input().split())
width = n + 2
squares = {}
for r in range(n):
    for c, k in enumerate(map(int, input().split())):
        squares[k] = squares.get(k, 0) | 1 << (r * width + c)
now = 1 << ((x - 1) * width + y - 1)
leaps = (width - 2, width + 2, 2 * width - 1, 2 * width + 1)
for t in range(1, seconds + 1):
    is_open = 0
    for k, mask in squares.items():
        if t % k == 0:
            is_open |= mask
    moved = 0
    for leap in leaps:
        moved |= now << leap | now >> leap
    now = moved & is_open
found = [(r, c) for r in range(n) for c in range(n) if now >> (r * width + c) & 1]
print(len(found))
for r, c in found:
    print(r + 1, c + 1)
