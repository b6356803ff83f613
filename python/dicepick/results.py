"""Each question's answer. docs/commands.md explains the keys."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, product

from .outcomes import Chance, Contest, Outcomes, Sides, Stats
from .record import Record, count
from .result import PoolResult, Result, Row

# pick


class RankedPick(Sides):
    cost: float | None


class PickByMean(Record):
    pick: list[int]
    score: float
    cost: float | None
    chance_error: float | None


class Pick(PoolResult, RankedPick):
    proved: bool
    headroom: float | None
    by_mean: PickByMean | None
    ranking: list[RankedPick] | None
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        for rank, entry in enumerate(self.ranking or [self], 1):
            dice = {"rank": rank, "pick": entry.pick, "names": self.label(entry.pick)}
            cost = {} if entry.cost is None else {"cost": entry.cost}
            score = float(entry._keys["score"])
            yield {**dice, **entry._columns(), "score": score, **cost, "proved": self.proved}


# versus and odds


class Explosion(Record):
    depth: int
    cut_off: float


class Hand(Record):
    hand: str
    mean: float
    range: list[float]
    explosion: Explosion | None


class Bin(Record):
    low: float
    high: float
    chances: list[float]
    at_least: list[float] | None


class Versus(Result, Outcomes):
    hands: list[Hand]
    distribution: list[Bin] | None
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        hands = {"hand": self.hands[0].hand, "rival": self.hands[1].hand}
        yield {**hands, **self._columns(), "score": float(self.score)}


class Sum(Record):
    sum: float
    ways: int | None

    def __init__(self, keys: dict[str, float], ways_up: int | None, total: int | None) -> None:
        super().__init__(keys)
        self._ways_up, self._total = ways_up, total

    def _share(self, ways: int | None, key: str) -> Chance:
        return float(self._keys[key]) if ways is None else Fraction(ways, self._total)

    @cached_property
    def chance(self) -> Chance:
        return self._share(self.ways, "chance")

    @cached_property
    def at_least(self) -> Chance:
        """The chance of this sum or more."""
        return self._share(self._ways_up, "at_least")


class HandOdds(Hand):
    deviation: float
    total: int | None

    @cached_property
    def sums(self) -> list[Sum]:
        """Those that can be rolled, ascending."""
        sums = self._keys["sums"]
        if self.total is None:
            return [Sum(keys, None, None) for keys in sums]
        below = accumulate((count(keys["ways"]) for keys in sums), initial=0)
        return [Sum(keys, self.total - ways, self.total) for keys, ways in zip(sums, below)]


class Odds(Result):
    hands: list[HandOdds]
    distribution: list[Bin]
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        for hand in self.hands:
            for entry in hand.sums:
                counts = {"ways": entry.ways, "total": hand.total}
                chances = {key: float(entry._keys[key]) for key in ("chance", "at_least")}
                yield {"hand": hand.hand, "sum": entry.sum, **counts, **chances}


# balance


class Pair(Contest):
    teams: list[int]


class Split(Sides, Contest):
    teams: list[list[int]]
    expected: list[float]
    spread: float
    pairs: list[Pair]


class Snake(Record):
    gap: float
    spread: float


class Balance(PoolResult, Split):
    compared: str
    proved: bool
    ranking: list[Split] | None
    stopped_by: str | None
    tolerance: float | None
    snake: Snake | None
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        for rank, split in enumerate(self.ranking or [self], 1):
            fairness = {"gap": float(split.gap), "spread": split.spread, "proved": self.proved}
            for team, (dice, expected) in enumerate(zip(split.teams, split.expected), 1):
                members = {"dice": dice, "names": self.label(dice), "expected": expected}
                yield {"rank": rank, "team": team, **members, **fairness}


# draft


class Play(Sides):
    moves: list[int]
    unused: list[int]

    @cached_property
    def lead(self) -> Chance:
        """How much more often the first player wins than loses."""
        return self.chance.win - self.chance.loss


class Opening(Play):
    die: int


class Draft(PoolResult, Play):
    order: str
    advantage: str
    openings: list[Opening]
    proved: bool
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        plays: list[Play] = [*self.openings]
        if all(play.moves[0] != self.moves[0] for play in plays):  # as it may be if it was stopped
            plays.insert(0, self)
        for play in plays:
            first = {"die": play.moves[0], "name": self.labels[play.moves[0] - 1]}
            dice = {"moves": play.moves, "pick": play.pick, "rest": play.rest}
            yield {**first, **dice, **play._columns(), "lead": float(play.lead)}


# matrix


class Matrix(PoolResult):
    """Counts are by row against column."""

    copies: int
    wins: list[list[int]]
    draws: list[list[int]]
    losses: list[list[int]]
    total: list[list[int]]
    groups: list[list[int]]
    cycles: list[list[int]]
    proved: bool
    stats: Stats

    def _rows(self) -> Iterator[Row]:
        for (i, name), (j, other) in product(enumerate(self.labels), repeat=2):
            counts = {key: getattr(self, key)[i][j] for key in ("wins", "draws", "losses", "total")}
            chances = {
                f"{outcome}_chance": ways / counts["total"]
                for outcome, ways in zip(("win", "draw", "loss"), counts.values())
            }
            dice = {"row": i + 1, "column": j + 1, "row_name": name, "column_name": other}
            yield {**dice, **counts, **chances}


# show


class Die(Record):
    name: str | None
    faces: list[float]
    weights: list[int]
    mean: float
    range: list[float]
    cost: float | None
    role: str | None
    group: str | None


class Show(PoolResult):
    dice: list[Die]

    @cached_property
    def names(self) -> list[str | None]:  # type: ignore[override]
        return [die.name for die in self.dice]

    def _rows(self) -> Iterator[Row]:
        for number, (label, die) in enumerate(zip(self.labels, self.dice), 1):
            size = {"sides": sum(die.weights), "mean": die.mean}
            extremes = dict(zip(("min", "max"), die.range))
            keys = ("faces", "weights", "cost", "role", "group")
            others = {key: getattr(die, key) for key in keys if key in die._keys}
            yield {"number": number, "name": label, **size, **extremes, **others}


# explain


class Bar(Record):
    sum: float
    own: int
    rival: int


class Walk(Record):
    pick: list[int]
    rest: list[int]
    wins: int
    sum: float
    beats: int
    comparisons: int
    histogram: list[Bar] | None


class Method(Record):
    method: str
    steps: float | None
    step_unit: str
    seconds: float | None
    ran: bool


class Explain(Result, Outcomes):
    pick: list[int] | None
    rest: list[int] | None
    walk: Walk
    methods: list[Method]

    def _rows(self) -> Iterator[Row]:
        return (dict(method._keys) for method in self.methods)
