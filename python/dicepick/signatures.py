"""The questions' signatures, help and types, made from the library's table of options."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from .option_table import Option, options_of
from .options import KINDS
from .problems import respell

Question = TypeVar("Question", bound=Callable[..., Any])

_STUB_START = """\
# Written when the package is built, by signatures.py.
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsFloat, SupportsIndex

from .dice import Hand
from .pools import Pool
from .results import Balance, Draft, Explain, Matrix, Odds, Pick, Show, Versus
"""

_questions: list[Callable[..., Any]] = []


class _Source(str):
    """An annotation that prints as it is written."""

    __repr__ = str.__str__


def _type(option: Option) -> _Source:
    if option.kind == "choice":
        switch = " | bool" if "yes" in option.choices else ""
        return _Source(f"Literal{option.choices}{switch} | None")
    return _Source(f"{'Pool' if option.kind == 'pool' else KINDS[option.kind][0]} | None")


def with_options(question: Question) -> Question:
    """Spells out a function's **options, for help() and for completion in a notebook."""
    options, written = options_of(question.__name__), inspect.signature(question)
    *operands, _ = written.parameters.values()
    parameters = [operand.replace(annotation=_Source(operand.annotation)) for operand in operands]
    parameters += [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_type(row))
        for name, row in options.items()
    ]
    signature = inspect.Signature(parameters, return_annotation=_Source(written.return_annotation))
    setattr(question, "__signature__", signature)
    lines = "".join(f"\n    {name}: {respell(row.help)}" for name, row in options.items())
    question.__doc__ = f"{inspect.getdoc(question)}\n\nOptions:{lines}"
    _questions.append(question)
    return question


def stub() -> str:
    """The text of questions.pyi."""
    return _STUB_START + "".join(
        f'\ndef {question.__name__}{inspect.signature(question)}:\n    """{question.__doc__}"""\n'
        for question in _questions
    )
