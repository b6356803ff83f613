# Wrong: a set forgets how many rolls make each sum.
from itertools import combinations, product


def solution(dice):
    def score(hand):
        a = [sum(roll) for roll in product(*(dice[i] for i in hand))]
        b = [sum(roll) for roll in product(*(d for i, d in enumerate(dice) if i not in hand))]
        return sum(x > y for x in set(a) for y in set(b))

    return [i + 1 for i in max(combinations(range(len(dice)), len(dice) // 2), key=score)]
