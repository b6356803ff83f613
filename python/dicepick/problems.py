"""The library's errors and notes as exceptions and warnings, which name arguments for flags."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from . import _native
from .option_table import ARGUMENT_OF, OPTIONS

Remedy = dict[str, Any]


class _Problem(Exception):
    code: str
    """A stable name for the cause, such as "odd-pool"."""
    remedies: list[Remedy]
    """Keyword arguments, any one set of which would settle it."""

    def __init__(self, message: str, code: str = "", remedies: Iterable[Remedy] = ()) -> None:
        super().__init__(message)
        self.code, self.remedies = code, list(remedies)


class Error(_Problem):
    """A question that got no answer."""


class InputError(Error, ValueError):
    """Bad dice or options, or past a limit."""


class Stopped(Error, TimeoutError):
    """Out of time, with no answer to give."""


class DicepickWarning(_Problem, UserWarning):
    """A note on an answer."""


class Note(NamedTuple):
    """Something to know about an answer."""

    code: str
    message: str
    remedies: list[Remedy]


# Users' text stands in quotes, so a flag is one only at the start of a word.
_FLAG = re.compile(r"(?<!\S)--([a-z][a-z-]*)(?: ([a-z]+\b|\d+\b|FILE))?")
_COMMAND = re.compile("(?<= )dicepick (show|odds)")


def _value(argument: str, text: str) -> object:
    kind = OPTIONS[argument].kind
    if kind == "switch":
        return text == "yes"
    if kind in ("whole", "amount", "seconds", "share"):
        number = json.loads(text)
        return number if str(number) == text else text
    return text


def _respell_flag(flag: re.Match[str]) -> str:
    argument, word = ARGUMENT_OF.get(flag[1]), flag[2] or ""
    if not argument:
        return flag[0]
    if word.isdigit() or word in OPTIONS[argument].choices:
        return f"{argument}={_value(argument, word)!r}"
    return f"`{argument}` {word}" if word.islower() else f"`{argument}`"


def respell(text: str) -> str:
    return _COMMAND.sub(r"\1()", _FLAG.sub(_respell_flag, text))


def _as_typed(option: str, value: str) -> str:
    """A remedy as the library writes it in a message: see src/base/notes.c."""
    if OPTIONS[ARGUMENT_OF[option]].kind == "switch":
        return f"--{option}"
    is_plain = re.fullmatch(r"[\w.-]*", value, re.ASCII)
    return f"--{option} " + (value if is_plain else "'" + value.replace("'", "'\\''") + "'")


def note_of(problem: dict[str, Any]) -> Note:
    rest, worded, remedies = problem["message"], "", []
    for remedy in problem.get("remedies", ()):
        argument = ARGUMENT_OF[remedy["option"]]
        value = _value(argument, remedy["value"])
        remedies.append({argument: value})
        before, found, after = rest.partition(_as_typed(**remedy))
        if found:
            worded, rest = f"{worded}{respell(before)}{argument}={value!r}", after
    return Note(problem["code"], worded + respell(rest), remedies)


Locate = Callable[[int, int], str]
"""Names the place of a line and a column of what the library read. Either may be 0, for none."""


def error_of(failure: _native.Failure, locate: Locate | None = None, quote: bool = True) -> Error:
    """`quote` is whether the user wrote the text that was read, and so would know its line."""
    is_stopped, as_json, as_text = failure.args
    problem = json.loads(as_json)["error"]
    code, message, remedies = note_of(problem)
    if "source" in problem:
        message = f"{ARGUMENT_OF[problem['source'].removeprefix('--')]}: {message}"
    elif locate:
        message = f"{locate(problem['line'] or 0, problem['column'] or 0)}: {message}"
    if quote:
        message += "".join(f"\n  {line}" for line in re.findall(r"\n[ \d]+(\| .*)", as_text))
    return (Stopped if is_stopped else InputError)(message, code, remedies)
