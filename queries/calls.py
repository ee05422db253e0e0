"""The statement that calls a stored macro or reads a view, so that no such call needs a file of its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from lexdb.queries.stored import stored_objects
from lexdb.schema.errors import InputError


def call(name: str, arguments: Sequence[Any], options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The SQL, and the values of its parameters. A frame is passed as the name of a table."""
    target = stored_objects()[name]
    if target.kind == "VIEW":
        return f"FROM {name};", {}
    names = list(target.parameters)
    if unknown := options.keys() - names[len(arguments) :]:
        choices = ", ".join(names[len(arguments) :])
        raise InputError(f"{name} has no option '{min(unknown)}'. Choose from: {choices}.")
    given = dict(zip(names, arguments, strict=False))
    chosen = {
        key: value for key, value in options.items() if value is not None or target.parameters[key] != "NULL"
    }
    values = given | chosen
    for key, value in (given | chosen).items():
        if hasattr(value, "__arrow_c_stream__"):
            values |= {key: f"lx_your_{key}", f"lx_your_{key}": value}
    listed = [f"${key}" for key in given] + [f"{key} := ${key}" for key in chosen]
    return f"{'SELECT' if target.kind == 'MACRO' else 'FROM'} {name}({', '.join(listed)});", values
