"""Keyword arguments as the library's options."""

from __future__ import annotations

import difflib
import json
from collections.abc import Callable, Mapping
from functools import cache
from numbers import Integral
from typing import Any

from . import _native
from .dice import notation_of
from .option_table import OPTIONS, options_of
from .problems import InputError, error_of
from .values import digits, is_from, is_list, is_number, utf8, wrong_type


def whole(value: Any, place: str) -> str:
    if not isinstance(value, Integral) or not is_number(value):
        raise wrong_type(place, value, "an int")
    return digits(value, place)


def _switch(value: object, place: str) -> str:
    if not isinstance(value, bool) and not is_from("numpy", "bool_", value):
        raise wrong_type(place, value, "True or False")
    return "yes" if value else "no"


def _text(value: object, place: str) -> str:
    raise wrong_type(place, value, "a str")


def _choice(value: object, place: str) -> str:
    return (_switch if "yes" in OPTIONS[place].choices else _text)(value, place)


def _label(value: object, place: str) -> str:
    """A DataFrame's labels may be numbers."""
    if not isinstance(value, str) and not is_number(value):
        raise wrong_type(place, value, "a label")
    return value if isinstance(value, str) else digits(value, place)


def _quoted(value: object, place: str) -> str:
    return json.dumps(_label(value, place), ensure_ascii=False)


def _die(value: object, place: str) -> str:
    if isinstance(value, str):
        return _quoted(value, place)
    if not isinstance(value, Integral):
        raise wrong_type(place, value, "a die's name or number")
    return "#" + whole(value, place)


Writer = Callable[[Any, str], str]


def _list_of(write: Writer, mark: str = ",") -> Writer:
    def write_all(value: Any, place: str) -> str:
        if not is_list(value) and not isinstance(value, (set, frozenset)):
            return write(value, place)
        return mark.join(write(item, f"{place}[{i}]") for i, item in enumerate(value))

    return write_all


def _team(value: Any, place: str) -> str:
    if not is_list(value) and not isinstance(value, (set, frozenset)):
        raise wrong_type(place, value, 'a list of dice, as in [["Ann", "Bo"], ["Cy", "Di"]]')
    return _list_of(_die)(value, place)


def _role_count(count: Any, place: str) -> str:
    if isinstance(count, range) and count.step == 1 and count:
        return f"{count[0]}..{count[-1]}"
    if isinstance(count, (tuple, list)) and len(count) == 2:
        return "..".join("" if end is None else whole(end, place) for end in count)
    if not isinstance(count, Integral):
        raise wrong_type(place, count, "an int, a range, or a pair of the least and the most")
    return whole(count, place)


def _roles(roles: object, place: str) -> str:
    if not isinstance(roles, Mapping):
        raise wrong_type(place, roles, 'a dict such as {"GK": 1, "DEF": (3, 5)}')
    return ",".join(
        f"{_label(role, place)}={_role_count(count, f'{place}[{role!r}]')}"
        for role, count in roles.items()
    )


# For each kind of value, its type and how it is written. A str is always the command's own text.
KINDS: dict[str, tuple[str, Writer]] = {
    "switch": ("bool", _switch),
    "choice": ("str", _choice),
    "whole": ("SupportsIndex", whole),
    "amount": ("SupportsFloat | str", digits),
    "seconds": ("float", digits),
    "share": ("float", digits),
    "size": ("float | str", digits),
    "text": ("str", _text),
    "hand": ("Hand", notation_of),
    "label": ("str | int", _label),
    "labels": ("str | Iterable[str | int]", _list_of(_quoted)),
    "dice": ("str | int | Iterable[str | int]", _list_of(_die)),
    "dice-lists": ("str | Iterable[Iterable[str | int]]", _list_of(_team, ";")),
    "roles": ("str | Mapping[Any, int | range | Sequence[int | None]]", _roles),
}

_options_of = cache(options_of)


def _refusal(function: str, argument: str) -> TypeError:
    message = f"{function}() has no option {argument!r}"
    if argument in _options_of("render") and function != "render":
        return TypeError(f"{message}; it is for the result's render()")
    if argument in OPTIONS:
        takers = (f"{name}()" for name in OPTIONS[argument].questions)
        return TypeError(f"{message}; it is for {', '.join(takers)}")
    meant = difflib.get_close_matches(argument, list(_options_of(function)), 1)
    return TypeError(message + "".join(f"; did you mean {name!r}?" for name in meant))


def prepare(function: str, given: Mapping[str, object]) -> _native.Options:
    """None leaves an option at its default, as does an empty list of anything but columns."""
    handle, known = _native.new_options(), _options_of(function)
    for argument in sorted(given, key="lang".__ne__):  # so that the others fail in that language
        if argument not in known:
            raise _refusal(function, argument)
        if given[argument] is not None and known[argument].section != "own":
            set_option(handle, argument, given[argument])
    if given.get("top") is not None and given.get("all"):
        raise InputError("give `top` or `all`, not both", "conflicting-options")
    return handle


def set_option(handle: _native.Options, argument: str, value: object) -> None:
    option = OPTIONS[argument]
    text = value if isinstance(value, str) else KINDS[option.kind][1](value, argument)
    try:
        if text or isinstance(value, str) or option.section == "columns":
            _native.set_option(handle, option.name, utf8(text, argument))
    except _native.Failure as failure:
        raise error_of(failure) from None
