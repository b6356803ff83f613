"""A function for each question, named as the commands are."""

from __future__ import annotations

import json
import warnings
from typing import Any, TypeVar

from . import _native, pools
from .dice import Hand, notation_of
from .options import prepare, whole
from .pools import Pool
from .problems import DicepickWarning, InputError, error_of
from .result import Result
from .results import Balance, Draft, Explain, Matrix, Odds, Pick, Show, Versus
from .signatures import with_options
from .values import utf8

R = TypeVar("R", bound=Result)


def _start(question: str, given: dict[str, Any]) -> _native.Options:
    handle = prepare(question, given)
    if given.get("dice") is not None:  # with options of their own, which reading may add to
        _native.set_dice(handle, pools.read(given["dice"], prepare(question, given), given, "dice"))
    return handle


def _warn_of_notes(result: R) -> R:
    for code, message, remedies in result.notes:
        warnings.warn(DicepickWarning(message, code, remedies), stacklevel=4)
    return result


def _ask(question: str, kind: type[R], pool: Pool, given: dict[str, Any]) -> R:
    handle = _start(question, given)
    try:
        answer = _native.ask(handle, question, pools.read(pool, handle, given))
        return _warn_of_notes(kind(answer, handle, given))
    except _native.Failure as failure:
        raise error_of(failure) from None


def _ask_of_hands(question: str, kind: type[R], hands: dict[str, Hand], given: dict[str, Any]) -> R:
    handle = _start(question, given)
    texts = tuple(utf8(notation_of(hand, place), place) for place, hand in hands.items())
    try:
        return _warn_of_notes(kind(_native.ask_of_hands(handle, question, texts), handle, given))
    except _native.Failure as failure:
        raise error_of(failure, lambda line, _: [f"{question}()", *hands][line]) from None


@with_options
def pick(pool: Pool, **options: object) -> Pick:
    """Which dice should I take? By default half of them, against the rest; the larger sum wins.

    A pool is a list or a dict of dice, an array with a row for each, a DataFrame, a path, or text.
    A die is a list or a range of faces, a dict of weights or chances, or notation such as "2d6+1".
    """
    return _ask("pick", Pick, pool, options)


@with_options
def versus(hand: Hand, rival: Hand, **options: object) -> Versus:
    """How do two hands compare? Each is notation, a number, a die, or a list of dice to add up."""
    return _ask_of_hands("versus", Versus, {"hand": hand, "rival": rival}, options)


@with_options
def odds(*hands: Hand, **options: object) -> Odds:
    """How likely is each sum of one or more hands, such as "4d6kh3" and "max(d8!, d6!)"?"""
    if not hands:
        raise TypeError("odds() needs at least one hand")
    return _ask_of_hands("odds", Odds, {f"hands[{i}]": x for i, x in enumerate(hands)}, options)


@with_options
def balance(pool: Pool, **options: object) -> Balance:
    """Which split into teams is fairest? A pool is as for pick(), or a dict of ratings."""
    return _ask("balance", Balance, pool, options)


@with_options
def draft(pool: Pool, **options: object) -> Draft:
    """Taking turns, what is perfect play, and is going first better?"""
    return _ask("draft", Draft, pool, options)


@with_options
def matrix(pool: Pool, **options: object) -> Matrix:
    """Which die beats which, and where are the cycles?"""
    return _ask("matrix", Matrix, pool, options)


@with_options
def show(pool: Pool, **options: object) -> Show:
    """How was the pool read?"""
    return _ask("show", Show, pool, options)


@with_options
def explain(pool: Pool, **options: object) -> Explain:
    """How does each method get to the best pick, and at what cost?"""
    return _ask("explain", Explain, pool, options)


@with_options
def gen(**options: object) -> list[Any]:
    """Test cases: a list of pools, which are the same everywhere for the same options."""
    handle, wanted = prepare("gen", options), options.get("count")
    most = _native.case_set_size(utf8(str(options.get("family")), "family"))
    count = most or 1 if wanted is None else int(whole(wanted, "count"))
    if count < 1:
        raise InputError(f"`count` cannot be {count}; give 1 or more", "bad-option-value")
    try:
        return [json.loads(_native.generate(handle, i)) for i in range(min(count, most or count))]
    except _native.Failure as failure:
        raise error_of(failure) from None
