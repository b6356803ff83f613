"""A pandas DataFrame, or records, as text, so that the library reads them just as it does files."""

import itertools
import json
import math
import re
from collections.abc import Mapping
from typing import Any

from .dice import MOST_WEIGHT_IN_TEXT
from .values import face, is_from, is_gap, is_list, is_number, shares, sides, wrong_type

_NEEDS_QUOTES = re.compile(r'["\t\r\n]')


class Sheet:
    def __init__(self, frame: Any, given: Mapping[str, object]) -> None:
        self._frame = frame
        self._has_weights = given.get("dice_in") == "weights"
        self._mark = "," if given.get("decimal") == "comma" else "."
        index = [self._index_column(level) for level in self._labelling_levels()]
        columns = index + [self._column(label, cells) for label, cells in frame.items()]
        self._headings = ["index"] * len(index) + [f"column {label!r}" for label in frame.columns]
        self._rows = list(zip(*columns))

        self.text = "".join("\t".join(row) + "\n" for row in self._rows)
        self.implied: dict[str, object] = {"input": "tsv", "header": True}
        """The options that the text needs."""
        if is_from("pandas", "RangeIndex", frame.columns) and given.get("dice_in") is None:
            self.implied["dice_in"] = "rows"

    def place(self, line: int, column: int) -> str:
        """Where a line and a column of the text are in the frame, as in ", row 3, column 'a'"."""
        if not 1 <= line <= len(self._rows):
            return ""
        row = f", row {self._frame.index[line - 2]}" if line > 1 else ""
        ends = itertools.accumulate(len(cell) + 1 for cell in self._rows[line - 1])
        return row + next(
            (f", {name}" for name, end in zip(self._headings, ends) if column <= end), ""
        )

    def _labelling_levels(self) -> list[Any]:
        """An unnamed index of integers only counts the rows, unless it has the faces of weights."""
        frame = self._frame
        holds_faces = (
            self._has_weights
            and not is_from("pandas", "RangeIndex", frame.index)
            and not any(map(is_number, frame.columns))
        )
        levels = map(frame.index.get_level_values, range(frame.index.nlevels))
        return [x for x in levels if x.name is not None or x.dtype.kind not in "iu" or holds_faces]

    def _index_column(self, level: Any) -> list[str]:
        """Numbers are labelled, as in "week 3", or they would pass for faces."""
        unnamed = "face" if self._has_weights and level.dtype.kind in "iuf" else ""
        heading, *cells = self._column(unnamed if level.name is None else level.name, level)
        if level.dtype.kind in "iuf" and not self._has_weights:
            cells = [_cell(f"{level.name or 'row'} {cell}") for cell in cells]
        return [heading, *cells]

    def _column(self, label: object, cells: Any) -> list[str]:
        heading = " ".join(map(self._text, label if isinstance(label, tuple) else [label]))
        gap = "-" if cells.dtype.kind in "iuf" else ""  # a blank row would be passed over
        values = cells
        if cells.dtype.kind == "f":  # iterating would widen a float32
            values = cells.to_numpy(f"f{cells.dtype.itemsize}", na_value=math.nan)
        texts = (gap if absent else self._text(x) for x, absent in zip(values, cells.isna()))
        return [_cell(heading), *map(_cell, texts)]

    def _text(self, value: Any) -> str:
        if isinstance(value, (str, int)):
            return str(value)
        if is_list(value):
            return ", ".join(self._text(item) for item in value if not is_gap(item))
        text = str(value)
        if not is_number(value):
            return text.removesuffix(" 00:00:00")
        if self._has_weights and 0 < value < 1:
            text = min(text, str(shares({0: value}, "weight")[0]), key=len)  # as 1/3 is
        if text[-4:-3] == ".":
            text += "0"  # 1.234 may also be thousands
        return text.removesuffix(".0").replace(".", self._mark)


def _cell(text: str) -> str:
    if not _NEEDS_QUOTES.search(text):
        return text
    return '"' + " ".join(text.split()).replace('"', '""') + '"'


def _plain_weights(weights: Mapping[Any, object], place: str) -> list[float]:
    exact = shares(weights, place)
    counts = sides(exact)
    return [*counts] if max(counts, default=0) <= MOST_WEIGHT_IN_TEXT else [*map(float, exact)]


def _plain(value: Any, place: str) -> object:
    if isinstance(value, Mapping) and all(map(is_number, value)):
        return dict(zip(map(str, value), _plain_weights(value, place)))
    if is_list(value):
        return [_plain(item, f"{place}[{i}]") for i, item in enumerate(value) if not is_gap(item)]
    if is_gap(value):
        return None
    if isinstance(value, int) or not is_number(value):
        return value if isinstance(value, int) else str(value)
    number = face(value, place)
    return int(number) if number.is_integer() else number


def record_as_json(record: object, place: str) -> str:
    if not isinstance(record, Mapping):
        raise wrong_type(place, record, "a dict, as the first record is")
    fields = {
        str(key): _plain_weights(dict(enumerate(value)), f"{place}[{key!r}]")
        if key == "weights" and is_list(value)
        else _plain(value, f"{place}[{key!r}]")
        for key, value in record.items()
    }
    return json.dumps(fields, ensure_ascii=False)
