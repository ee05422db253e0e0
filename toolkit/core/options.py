"""How a subject declares its options, once, for Python, the command line and the reference.

Its `options` module has a TypedDict for each set of options that travel together:

    class Scoring(TypedDict, total=False):
        measure: Annotated[str | None, Option("One of `measures`.", short="-m")]

Python passes on only the options that a caller gave, so each default stands in the macro's signature alone.
"""

from dataclasses import dataclass, replace
from types import NoneType
from typing import Any, get_args, get_type_hints


@dataclass(frozen=True)
class Option:
    help: str
    short: str | None = None
    metavar: str | None = None
    kind: Any = str
    """The type in the annotation, apart from None."""


def declared(options: type) -> dict[str, Option]:
    """The options of a TypedDict, by name."""
    found = {}
    for name, hint in get_type_hints(options, include_extras=True).items():
        annotation, option = get_args(hint)
        [kind] = set(get_args(annotation) or [annotation]) - {NoneType}
        found[name] = replace(option, kind=kind)
    return found
