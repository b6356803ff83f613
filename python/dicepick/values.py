"""Python's values as the library's numbers and text. Whatever could be misread is refused."""

import math
import reprlib
import sys
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from .problems import InputError


def is_from(module: str, name: str, value: object) -> bool:
    """Whether it is of a class of NumPy or pandas, which are never imported for this."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_number(value: object) -> bool:
    is_impostor = isinstance(value, bool) or is_from("numpy", "timedelta64", value)
    return isinstance(value, (Real, Decimal)) and not is_impostor


def is_gap(value: object) -> bool:
    if is_number(value):
        return value.is_nan() if isinstance(value, Decimal) else value != value
    return value is None or type(value).__name__ in ("NAType", "MaskedConstant")


def is_list(value: Any) -> bool:
    """A set is none: it has lost its order and its repeats."""
    is_other = isinstance(value, (str, bytes, bytearray, Mapping, Set))
    has_rank = getattr(value, "ndim", 1) > 0
    return isinstance(value, Iterable) and has_rank and not is_other


def wrong_type(place: str, value: object, wanted: str) -> TypeError:
    shown = f"{reprlib.repr(value)} ({type(value).__name__})"
    return TypeError(f"{place}: expected {wanted}, not {shown}")


def utf8(text: str, place: str) -> bytes:
    """A lone surrogate goes through, for the library to refuse."""
    if "\0" in text:
        raise InputError(f"{place}: {reprlib.repr(text)} holds a NUL character", "bad-encoding")
    return text.encode("utf-8", "surrogatepass")


def digits(number: Any, place: str) -> str:
    """A number as it prints, with no exponent: 0.1 stands for a tenth, also in a float32."""
    if not is_number(number):
        raise wrong_type(place, number, "a number")
    if is_gap(number) or (number and not 5e-324 <= abs(number) < 1e30):
        raise InputError(f"{place}: the number is NaN, infinite or far out of range", "bad-number")
    if not isinstance(number, Fraction):
        return format(Decimal(str(number)), "f").removesuffix(".0")
    if 10**6 % number.denominator:
        raise InputError(f"{place}: {number} is no decimal of six places", "too-many-decimals")
    return format(Decimal(f"{int(number * 10**6)}e-6"), "f").rstrip("0").rstrip(".")


def face(number: object, place: str) -> float:
    """The library judges the float, so it must be all of the number. NaN is a gap."""
    if is_gap(number):
        return math.nan
    written = digits(number, place)
    if Decimal(repr(float(written))) != Decimal(written) and abs(float(written)) < 1e15:
        raise InputError(f"{place}: {written} has over six decimals", "too-many-decimals")
    return float(written)


def _weight(number: object, place: str) -> Fraction:
    if is_gap(number):
        return Fraction(0)
    exact = number if isinstance(number, Fraction) else Fraction(digits(number, place))
    if exact < 0:
        raise InputError(f"{place}: a weight cannot be negative, as {number} is", "bad-weight")
    return exact


def shares(weights: Mapping[Any, object], place: str) -> list[Fraction]:
    """Floats of many digits are the simple fractions that they print, such as 1/6, if all of them
    are. Otherwise they are rounded to 15 decimals, as the library rounds them in text."""
    exact = [_weight(number, f"{place}[{key}]") for key, number in weights.items()]
    long = {
        i: share.limit_denominator(10**6)
        for i, (share, number) in enumerate(zip(exact, weights.values()))
        if isinstance(number, float) and share.denominator > 10**9
    }
    if not all(math.isclose(simple, exact[i], rel_tol=1e-15) for i, simple in long.items()):
        long = {i: max(round(exact[i], 15), Fraction(1, 10**15)) for i in long}
    return [long.get(i, share) for i, share in enumerate(exact)]


def sides(weights: list[Fraction]) -> list[int]:
    """Whole weights count sides. Others become the fewest sides that give their proportions."""
    scale = math.lcm(*(share.denominator for share in weights))
    counts = [int(share * scale) for share in weights]
    shared = math.gcd(*counts) if scale > 1 else 1
    return [count // shared for count in counts]
