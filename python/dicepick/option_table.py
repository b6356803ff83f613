"""The library's table of options, by the names that they have as arguments."""

import json
import keyword
from typing import Any, NamedTuple

from . import _native


class Option(NamedTuple):
    name: str  # the library's, as in "time-limit"
    section: str
    kind: str
    questions: list[str]
    choices: list[str]
    help: str


def _argument(name: str) -> str:
    return name.replace("-", "_") + "_" * keyword.iskeyword(name)


def _option(row: dict[str, Any]) -> Option:
    row = {**row, "help": row["help"]["en"].replace("\n", " ")}
    return Option(*(row[field] for field in Option._fields))


OPTIONS = {_argument(row["name"]): _option(row) for row in json.loads(_native.option_table())}
OPTIONS["lang"] = OPTIONS["lang"]._replace(help="The language of text, notes and errors")

# What the command also reads for itself, and the library never sees.
OPTIONS["dice"] = Option(
    "dice", "own", "pool", ["pick", "versus", "odds"], [], "Named dice for use in a hand"
)
OPTIONS["encoding"] = Option(
    "encoding", "own", "text", OPTIONS["input"].questions, [], "That of a file, such as cp949"
)
OPTIONS["count"] = Option("count", "own", "whole", ["gen"], [], "How many cases (default: 1)")

ARGUMENT_OF = {option.name: argument for argument, option in OPTIONS.items()}


def options_of(function: str) -> dict[str, Option]:
    """Those of a question, or of Result.render, which has all that shape the output."""
    if function == "render":
        return {name: option for name, option in OPTIONS.items() if option.section == "output"}
    return {
        name: option
        for name, option in OPTIONS.items()
        if function in option.questions and (option.section != "output" or name == "lang")
    }
