# Wrong: bisect_right counts the equal sums too.
from bisect import bisect_right
from itertools import combinations, product


def solution(dice):
    def score(hand):
        a = [sum(roll) for roll in product(*(dice[i] for i in hand))]
        b = [sum(roll) for roll in product(*(d for i, d in enumerate(dice) if i not in hand))]
        b.sort()
        return sum(bisect_right(b, total) for total in a)

    return [i + 1 for i in max(combinations(range(len(dice)), len(dice) // 2), key=score)]
