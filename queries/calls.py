"""The statement that calls a stored macro or reads a view, so that no such call needs a file of its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from lexdb.queries.stored import stored_objects
from lexdb.schema.errors import InputError

_FORMS = {"VIEW": "FROM {};", "MACRO": "SELECT {}({});", "MACRO TABLE": "FROM {}({});"}


class ForEach(list[str | None]):
    """As the first argument of a table macro: call it for each, which becomes a column `query`."""


def call(name: str, arguments: Sequence[Any], options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The SQL, and the values of its parameters. A frame is passed as the name of a table."""
    target = stored_objects()[name]
    defaults = target.parameters
    given = dict(zip(list(defaults)[: len(arguments)], arguments, strict=True))
    choices = [key for key in defaults if key not in given]
    if unknown := options.keys() - choices:
        raise InputError(
            f"{name} has no option '{min(unknown)}'. Choose from: {', '.join(choices) or 'none'}."
        )
    # A NULL that only repeats the default is left out, so that the statement reads as one would type it.
    chosen = {key: value for key, value in options.items() if value is not None or defaults[key] != "NULL"}
    values = given | chosen
    for key, value in list(values.items()):
        if hasattr(value, "__arrow_c_stream__"):
            values |= {key: f"lx_your_{key}", f"lx_your_{key}": value}
    listed = ", ".join([f"${key}" for key in given] + [f"{key} := ${key}" for key in chosen])
    if arguments and isinstance(arguments[0], ForEach):
        first, _, others = listed.partition(",")
        return f"FROM unnest({first}::VARCHAR[]) AS asked (query), {name}(query,{others});", values
    return _FORMS[target.kind].format(name, listed), values
