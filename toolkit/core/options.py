"""How a subject declares its options, once, for Python, the command line and the reference.

Its `options` module has a TypedDict for each set of options that travel together:

    class Scoring(TypedDict, total=False):
        measure: Annotated[str | None, Option("One of `measures`.", short="-m")]

Python passes on only the options that a caller gave, so each default stands in the macro's signature alone.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, get_args, get_type_hints

from lexdb.schema.errors import InputError


@dataclass(frozen=True)
class Option:
    help: str
    short: str | None = None
    metavar: str | None = None
    off: str | None = None
    """The flag that turns a switch off, if that is not --no-NAME; '' for none."""
    choices: tuple[Any, ...] = ()
    kind: Any = str
    """The first type in the annotation."""


def declared(options: type) -> dict[str, Option]:
    """The options of a TypedDict, by name."""
    found = {}
    for name, hint in get_type_hints(options, include_extras=True).items():
        annotation, option = get_args(hint) or (hint, None)
        if isinstance(option, Option):  # those of TableOptions are in core/cli_tables.py
            found[name] = replace(option, kind=(get_args(annotation) or [annotation])[0])
    return found


def checked(options: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that have a value, for a call that no macro's signature checks."""
    known, described = options.__annotations__, declared(options)
    for name, value in given.items():
        if name not in known:
            raise InputError(f"Unknown option '{name}'. Choose from: {', '.join(known)}.")
        if (choices := name in described and described[name].choices) and value not in (None, *choices):
            raise InputError(f"Unknown {name} '{value}'. Choose from: {', '.join(map(str, choices))}.")
    return {name: value for name, value in given.items() if value is not None}
