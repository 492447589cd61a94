def lines_of(card):
    lines = [row for row in card]
    lines += [[card[r][c] for r in range(5)] for c in range(5)]
    lines.append([card[i][i] for i in range(5)])
    lines.append([card[i][4 - i] for i in range(5)])
    return lines


def wins(card, drawn):
    for line in lines_of(card):
        count = 0
        i = 0
        while i < 5:
            count += drawn[line[i]]
            i += 1
        if count == 5:
            return True
    return False


n = int(input())
names, cards = [], []
for _ in range(n):
    names.append(input())
    cards.append([list(map(int, input().split())) for _ in range(5)])
m = int(input())
drawn = [0] * 91
for ball in map(int, input().split()):
    drawn[ball] = 1
winners = [names[p] for p in range(n) if wins(cards[p], drawn)]
print(len(winners))
for name in winners:
    print(name)
