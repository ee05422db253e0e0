"""How a user says that a file is written, wherever one is read."""

from typing import TypedDict

from lexdb.schema.errors import InputError


class TableOptions(TypedDict, total=False):
    separator: str | None
    """One character, or 'tab', 'space' or 'none'."""
    header: bool | None
    """Whether a row names the columns."""
    encoding: str | None
    """Any that Python knows; by default UTF-8, with or without a byte-order mark."""


def refuse_reading(options: TableOptions) -> None:
    """For a call that was given no file."""
    for name in (name for name, value in options.items() if value is not None):
        raise InputError(f"The option '{name}' is unknown, or applies only to a file.")
