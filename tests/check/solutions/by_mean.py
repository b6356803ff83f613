# Wrong: the dice of highest mean need not win most often.
def solution(dice):
    numbers = sorted(range(1, len(dice) + 1), key=lambda number: -sum(dice[number - 1]))
    return sorted(numbers[: len(dice) // 2])
