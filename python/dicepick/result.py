"""What every answer can do."""

from __future__ import annotations

import importlib
import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from . import _native, notebook
from .options import prepare
from .problems import Note, error_of, note_of
from .record import Record

Row = dict[str, object]

_COUNTS = {"wins", "draws", "losses", "total", "ways"}


class Result(Record):
    """An answer. Its attributes are the keys of the command's JSON, and print() gives its text."""

    command: str

    def __init__(self, answer: _native.Answer, handle: _native.Options, given: dict[str, Any]):
        self._answer: _native.Answer | None = answer
        self._lang = given.get("lang")
        self._rendered = {"json": _native.render(handle, answer)}
        super().__init__(json.loads(self._rendered["json"]), given.get("draws") or "lose")

    @cached_property
    def notes(self) -> list[Note]:
        return [note_of(note) for note in self._keys["notes"]]

    @property
    def low(self) -> bool:
        """Whether the lower sum wins."""
        return "low" in self._keys

    def render(self, format: str = "text", **options: object) -> str:
        """As the command prints it: text, json, csv or markdown. Takes lang, width, color, bom."""
        if not options and format in self._rendered:
            return self._rendered[format]
        if self._answer is None:
            raise ValueError("a result that was pickled or copied renders only with no options")
        try:
            handle = prepare("render", {"lang": self._lang, **options, "format": format})
            return _native.render(handle, self._answer)
        except _native.Failure as failure:
            raise error_of(failure) from None

    def to_pandas(self) -> Any:
        """The answer's table as a DataFrame. Counts stay exact, and chances are floats."""
        pandas = importlib.import_module("pandas")
        rows = list(self._rows())

        def column(key: str) -> Any:
            cells = [row[key] for row in rows]
            fits = key not in _COUNTS or all(isinstance(x, int) and x < 2**63 for x in cells)
            return pandas.Series(cells, dtype=None if fits else object)

        return pandas.DataFrame({key: column(key) for key in (rows[0] if rows else ())})

    def _rows(self) -> Iterator[Row]:
        raise NotImplementedError

    def __str__(self) -> str:
        text = self.render().replace("--format csv", "to_pandas()")
        for as_flags, note in zip(self._keys["notes"], self.notes):
            text = text.replace(as_flags["message"], note.message)
        return text.rstrip("\n")

    def __repr__(self) -> str:
        headlines = ("teams", "gap") if "teams" in self._keys else ("pick", "score", "cycles")
        keys = (f"{key}={self._keys[key]}" for key in (*headlines, "proved") if key in self._keys)
        return f"<{' '.join([f'dicepick.{type(self).__name__}', *keys])}>"

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        printer.text(notebook.shortened(str(self)))

    def _repr_html_(self) -> str:
        return notebook.html(self.render("markdown"), self.notes, repr(self), str(self))

    def __getstate__(self) -> dict[str, Any]:
        """The library's answer cannot leave the process, so what it would say goes instead."""
        rendered = {format: self.render(format) for format in ("text", "json", "csv", "markdown")}
        return {**self.__dict__, "_answer": None, "_rendered": rendered}


class PoolResult(Result):
    """An answer about a pool, whose dice are numbered from 1."""

    names: list[str | None]

    @cached_property
    def labels(self) -> list[str]:
        """For each die its name, or else its notation, or else its number as in "#3"."""
        labels = self._keys.get("labels") or self.names
        return [label or f"#{number}" for number, label in enumerate(labels, 1)]

    def label(self, dice: list[int]) -> list[str]:
        """The labels of some dice, as in result.label(result.pick)."""
        return [self.labels[number - 1] for number in dice]
