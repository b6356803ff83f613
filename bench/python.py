"""Times calls of the installed Python package, from lists to the pick and its exact chance."""

import time
import warnings
from collections.abc import Callable
from importlib import import_module
from typing import Any

dicepick = import_module("dicepick")  # by name, as it is not there when this file is linted

POOLS = dicepick.gen(n=10, count=200)
ROUNDS = 10


def microseconds(form: Callable[[list[list[int]]], Any]) -> float:
    """Processor time for a call, in the best round."""
    pools, best = [form(pool) for pool in POOLS], float("inf")
    for _ in range(ROUNDS):
        started = time.process_time()
        for pool in pools:
            result = dicepick.pick(pool)
            assert result.pick and result.chance.win >= 0
        best = min(best, time.process_time() - started)
    return best / len(pools) * 1e6


FORMS: dict[str, Callable[[list[list[int]]], Any]] = {
    "lists": list,
    "a dict of lists": lambda pool: dict(zip("abcdefghij", pool)),
    "a NumPy array": import_module("numpy").array,
    "a DataFrame": import_module("pandas").DataFrame,
}

warnings.simplefilter("ignore", dicepick.DicepickWarning)
for title, form in FORMS.items():
    print(f"pick, 10 dice as {title}: {microseconds(form):.0f} µs")
