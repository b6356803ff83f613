"""Which dice to take, exactly.

>>> import dicepick
>>> best = dicepick.pick(["d6", [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], {1: 1, 4: 1, 5: 1}])
>>> best.pick, best.chance.win
([1, 4], Fraction(77, 162))

Dice are numbered from 1. Each function's help lists its options.
"""

from ._native import version as _version
from .problems import DicepickWarning, Error, InputError, Note, Stopped
from .questions import balance, draft, explain, gen, matrix, odds, pick, show, versus
from .result import Result
from .results import Balance, Draft, Explain, Matrix, Odds, Pick, Show, Versus

__version__ = _version
__all__ = [
    "pick",
    "versus",
    "odds",
    "balance",
    "draft",
    "matrix",
    "show",
    "explain",
    "gen",
    "Pick",
    "Versus",
    "Odds",
    "Balance",
    "Draft",
    "Matrix",
    "Show",
    "Explain",
    "Result",
    "Note",
    "Error",
    "InputError",
    "Stopped",
    "DicepickWarning",
]
