"""Whatever holds dice, as the library's pool."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any, Union

from . import _native
from .dice import arrays_of
from .options import set_option
from .problems import InputError, Locate, error_of
from .tables import Sheet, record_as_json
from .values import is_from, is_gap, is_list, is_number, utf8, wrong_type

Pool = Union[str, "os.PathLike[str]", IO[str], IO[bytes], Iterable[Any], Mapping[Any, Any]]

_MOST_BYTES = 4 * 64 * 2**20  # the library's limit, in the widest encoding

# These count the lines of the text, and would be at odds with a DataFrame's own labels.
_CELL_BY_NUMBERS = re.compile(r" in row [\d,]+, column [\d,]*\d|[\d,]+행 [\d,]+열의 ")


class _Reading:
    """One argument that is being read."""

    def __init__(self, handle: _native.Options, given: Mapping[str, object], name: str) -> None:
        self.handle, self.given, self.name = handle, given, name

    def any_form(self, pool: Any) -> _native.Pool:
        if isinstance(pool, (list, tuple)):
            return self.listed(pool)
        if isinstance(pool, str) and _is_dice(pool):
            return self.own_text(pool, self.name)
        if isinstance(pool, (str, os.PathLike)):
            with open(pool, "rb") as file:
                return self.file(file, os.fspath(pool))
        if is_from("pandas", "DataFrame", pool):
            return self.frame(pool)
        if isinstance(pool, Mapping) or is_from("pandas", "Series", pool):
            return self.named(list(pool.items()))
        if hasattr(pool, "read"):
            return self.file(pool, self.name)
        if not is_list(pool) or isinstance(pool, range):
            raise wrong_type(self.name, pool, "dice: a list, a dict, a table, a path or notation")
        return self.listed(list(pool))

    # Text

    def text(
        self, text: str, locate: Locate, *, quote: bool = False, guessed: str | None = None
    ) -> _native.Pool:
        try:
            return _native.read_text(self.handle, text.encode("utf-8", "surrogatepass"), guessed)
        except _native.Failure as failure:
            raise error_of(failure, locate, quote) from None

    def own_text(self, text: str, source: str, guessed: str | None = None) -> _native.Pool:
        def locate(line: int, column: int) -> str:
            return f"{source}, line {line}, column {column}" if line else source

        return self.text(text, locate, quote=True, guessed=guessed)

    def file(self, file: IO[Any], source: str) -> _native.Pool:
        data = file.read(_MOST_BYTES + 1)
        if isinstance(data, str):
            return self.own_text(data, source)
        encoding, is_doubtful = self.given.get("encoding"), False
        if encoding is None:
            encoding, is_doubtful = _native.guess_encoding(data)
        try:
            text = data.decode(str(encoding).replace("windows-", "cp"))
        except (UnicodeError, LookupError) as error:
            message = f"{source}: cannot be read as {encoding} ({error}); set `encoding`"
            raise InputError(message, "bad-encoding") from None
        return self.own_text(text, source, str(encoding) if is_doubtful else None)

    # Tables

    def frame(self, frame: Any) -> _native.Pool:
        sheet = Sheet(frame, self.given)
        for argument, value in sheet.implied.items():
            if self.given.get(argument) is not None:
                raise TypeError(f"`{argument}` is for text and files, not for a DataFrame")
            set_option(self.handle, argument, value)
        try:
            return self.text(sheet.text, lambda line, column: self.name + sheet.place(line, column))
        except InputError as error:
            error.args = (_CELL_BY_NUMBERS.sub("", str(error)),)
            raise

    def records(self, records: Iterable[object]) -> _native.Pool:
        lines = [record_as_json(record, f"{self.name}[{i}]") for i, record in enumerate(records)]
        text = "[" + ",\n".join(lines) + "]"
        return self.text(text, lambda line, _: f"{self.name}[{line - 1}]" if line else self.name)

    # Arrays

    def listed(self, dice: Any) -> _native.Pool:
        first = dice[0] if dice else None
        if type(first) is not list:
            if isinstance(first, Mapping) and first and all(isinstance(key, str) for key in first):
                return self.records(dice)
            if dice and all(map(_is_named_die, dice)):
                return self.named(dice)
            if is_number(first):
                raise self.only_numbers()
        return self.arrays([(None, die, f"{self.name}[{i}]") for i, die in enumerate(dice)])

    def named(self, pairs: Any) -> _native.Pool:
        """A name may have one number, such as a rating."""
        if pairs and all(is_number(name) and is_number(die) for name, die in pairs):
            raise self.only_numbers()
        dice = []
        for name, die in pairs:
            place = f"{self.name}[{name!r}]"
            text = " ".join(map(str, name if isinstance(name, tuple) else [name]))
            dice.append((utf8(text, place), [die] if is_number(die) else die, place))
        return self.arrays(dice)

    def only_numbers(self) -> TypeError:
        return TypeError(
            f"{self.name}: bare numbers may be one die or a rating each; put each die in a list "
            "of its own, as in [[1, 2, 3]] or [[30], [29]], or name the ratings in a dict"
        )

    def arrays(self, dice: Iterable[tuple[bytes | None, Any, str]]) -> _native.Pool:
        """Takes each die's name, the die, and its place."""
        arrays = tuple([(name, *arrays_of(die, place)) for name, die, place in dice])

        def locate(line: int, column: int) -> str:
            _, die, place = list(dice)[line - 1] if line else (None, None, self.name)
            return f"{place}[{column - 1}]" if column and is_list(die) else place

        try:
            return _native.read_dice(self.handle, arrays)
        except _native.Failure as failure:
            raise error_of(failure, locate) from None


def _is_dice(text: str) -> bool:
    """As on the command line, whatever reads as dice is not a file's name."""
    return (
        "\n" in text or not text.strip() or _native.looks_like_dice(text.encode(errors="replace"))
    )


def _is_named_die(item: object) -> bool:
    """Such as what zip(names, dice) or a pandas groupby gives."""
    if not isinstance(item, tuple) or len(item) != 2:
        return False
    return not is_gap(item[1]) and (isinstance(item[0], str) or not is_number(item[1]))


def read(
    pool: Pool, handle: _native.Options, given: Mapping[str, object], name: str = "pool"
) -> _native.Pool:
    """`handle` holds the options that were `given`, and `name` is the argument's."""
    return _Reading(handle, given, name).any_form(pool)
