# Right. Reads input and tries itself out at top level, which would spoil its globals.
import sys
from collections import Counter
from itertools import combinations

sys.setrecursionlimit(10**6)
rounds = int(input())
print("시작")
most_wins, best = -1, None


def histogram(dice):
    if not dice:
        return {0: 1}
    ways = Counter()
    for total, count in histogram(dice[1:]).items():
        for face in dice[0]:
            ways[total + face] += count
    return ways


def solution(dice):
    global most_wins, best
    print([9, 9])
    for hand in combinations(range(len(dice)), len(dice) // 2):
        a = histogram([dice[i] for i in hand])
        b = histogram([die for i, die in enumerate(dice) if i not in hand])
        wins = below = 0
        for total in sorted({*a, *b}):
            wins += a[total] * below
            below += b[total]
        if wins > most_wins:
            most_wins, best = wins, hand
    dice.clear()
    return tuple(i + 1 for i in best)


def main():
    print(solution([[100] * 6, [99] * 6, [2] * 6, [1] * 6]))


main()
sys.exit(1)
