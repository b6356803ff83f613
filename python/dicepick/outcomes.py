"""The parts that answers share. A chance is a Fraction, or a float if counts were left out."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from .record import Record

Chance = Fraction | float


class Chances(NamedTuple):
    win: Chance
    draw: Chance
    loss: Chance


class Logarithms(Record):
    win: float | None
    draw: float | None
    loss: float | None


class Outcomes(Record):
    """One match-up, for its first side."""

    wins: int | None
    draws: int | None
    losses: int | None
    total: int | None
    log10_chance: Logarithms | None
    chance_error: float | None

    @cached_property
    def chance(self) -> Chances:
        if self.total is None:
            return Chances(**{key: float(value) for key, value in self._keys["chance"].items()})
        return Chances(
            *(Fraction(getattr(self, key), self.total) for key in ("wins", "draws", "losses"))
        )

    @cached_property
    def score(self) -> Chance:
        """The chance to win, by the rule for draws."""
        if self.total is None:
            return float(self._keys["score"])
        win, draw, loss = self.chance
        if self._draws == "reroll":
            return win / (win + loss) if win or loss else Fraction(1, 2)
        return win + draw * Fraction(("lose", "half", "win").index(self._draws), 2)

    def _columns(self) -> dict[str, object]:
        chances = {f"{key}_chance": float(value) for key, value in self._keys["chance"].items()}
        return {
            **{key: getattr(self, key) for key in ("wins", "draws", "losses", "total")},
            **chances,
        }


class Sides(Outcomes):
    """Dice are numbered from 1."""

    pick: list[int]
    rest: list[int]


class Contest(Outcomes):
    @cached_property
    def gap(self) -> Chance:
        """How much more often one side wins than the other."""
        if self.total is None:
            return float(self._keys["gap"])
        win, _, loss = self.chance
        return win - loss if win > loss else loss - win


class Stats(Record):
    """What may differ between runs."""

    method: str | None
    steps: int
    picks_counted: int
    seconds: float
