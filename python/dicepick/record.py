"""An object of the library's JSON, with its keys as attributes."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any, get_args, get_type_hints


def count(digits: str) -> int:
    """int() alone refuses thousands of digits."""
    return int(digits) if len(digits) < 600 else int(Decimal(digits))


class Record:
    """A key is converted when it is first read, to the type that its annotation gives: counts from
    text to int, and objects to records. One that the answer lacks is None."""

    def __init__(self, keys: dict[str, Any], draws: str = "lose") -> None:
        self._keys, self._draws = keys, draws

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *_types(type(self)), *self._keys})

    def __repr__(self) -> str:
        keys = ", ".join(f"{key}={value!r}" for key, value in self._keys.items())
        return f"{type(self).__name__}({keys})"

    def _read(self, key: str) -> Any:
        types = _types(type(self))
        if key.startswith("_") or (key not in types and key not in self._keys):
            raise AttributeError(f"{type(self).__name__} has no {key!r}", name=key, obj=self)
        value = self.__dict__[key] = self._convert(self._keys.get(key), types.get(key))
        return value

    def _convert(self, value: Any, leaf: Callable[..., Any] | None) -> Any:
        if isinstance(value, list):
            return [self._convert(item, leaf) for item in value]
        if isinstance(value, dict):
            return (leaf or Record)(value, self._draws)
        return count(value) if leaf is int and isinstance(value, str) else value

    if not TYPE_CHECKING:  # or every misspelt attribute would pass
        __getattr__ = _read


def _leaf(hint: Any) -> Any:
    """The int of `list[list[int]] | None`."""
    return _leaf(get_args(hint)[0]) if get_args(hint) else hint


_types: Callable[[type], dict[str, Any]] = cache(
    lambda kind: {key: _leaf(hint) for key, hint in get_type_hints(kind).items()}
)
