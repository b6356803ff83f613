"""One die, or a hand of them, in Python's terms."""

from array import array
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Union

from .problems import InputError
from .values import digits, face, is_from, is_gap, is_list, is_number
from .values import shares, sides, utf8, wrong_type

Die = Union[str, Iterable[Any], Mapping[Any, Any]]
Hand = Union[Die, float]

# A die's faces as doubles, its weights as 64-bit integers, and its notation.
Arrays = tuple[bytes, bytes | None, bytes | None]

_MOST_FACES = 100_000
MOST_WEIGHT_IN_TEXT = 10**9
_PLAIN_NUMBERS = {int, float}


def _listed(die: Any, place: str) -> Any:
    if isinstance(die, range):
        return die[: _MOST_FACES + 1]  # enough for the library to refuse
    if not is_list(die):
        raise wrong_type(place, die, "a die: a list of faces, a dict of weights, or notation")
    if is_from("pandas", "Series", die):
        if die.name in ("count", "proportion"):
            raise TypeError(f"{place}: give counts as .to_dict(), or else faces as .to_list()")
        die = die.to_numpy()
    # tolist() is quick, but would make times into integers and widen a float32.
    if is_from("numpy", "ndarray", die) and (die.dtype.kind in "iu" or die.dtype == float):
        return die.tolist()
    return list(die)


def _doubles(faces: Any, place: str) -> bytes:
    if set(map(type, faces)) <= _PLAIN_NUMBERS:
        try:
            return array("d", faces).tobytes()
        except OverflowError:
            pass  # the slow way says which
    return array("d", [face(x, f"{place}[{i}]") for i, x in enumerate(faces)]).tobytes()


def _weights(die: Mapping[Any, Any], place: str) -> list[Fraction]:
    for key in die:
        if not is_number(key) or is_gap(key):
            raise wrong_type(place, key, "a face as each key")
    return shares(die, place)


def _sides(die: Mapping[Any, Any], place: str) -> bytes:
    counts = sides(_weights(die, place))
    if sum(counts) >= 2**63:
        message = f"{place}: as whole numbers, the weights add up to 2**63 or more; round them"
        raise InputError(message, "too-many-outcomes")
    return array("Q", counts).tobytes()


def arrays_of(die: Any, place: str) -> Arrays:
    if type(die) in (list, tuple):
        return _doubles(die, place), None, None
    if isinstance(die, str):
        return b"", None, utf8(die, place)
    if isinstance(die, Mapping):
        weights = _sides(die, place)
        return array("d", [face(key, place) for key in die]).tobytes(), weights, None
    return _doubles(_listed(die, place), place), None, None


def _written(share: Fraction) -> str:
    """Notation takes no denominator past the largest weight, but does take 15 decimals."""
    is_decimal = share.denominator > MOST_WEIGHT_IN_TEXT and 10**15 % share.denominator == 0
    return f"{int(share * 10**15)}e-15" if is_decimal else str(share)


def notation_of(hand: Any, place: str) -> str:
    """A hand is notation, a number, a die, or a list of those that holds no bare number."""
    if isinstance(hand, str):
        return hand
    if is_number(hand):
        return digits(hand, place)
    if isinstance(hand, Mapping):
        weights = zip(hand, _weights(hand, place))
        faces = [f"{digits(key, place)}:{_written(share)}" for key, share in weights]
        return f"d[{','.join(faces)}]"
    parts = [(x, f"{place}[{i}]") for i, x in enumerate(_listed(hand, place)) if not is_gap(x)]
    if not parts:
        raise InputError(f"{place}: the hand has no faces; give it at least one", "no-faces")
    if any(is_number(part) for part, _ in parts):
        return f"d[{','.join(digits(*part) for part in parts)}]"
    return "+".join(notation_of(*part) for part in parts)
