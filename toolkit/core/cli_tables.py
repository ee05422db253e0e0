"""The options of commands that read users' tables."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from lexdb.core.cli_options import together
from lexdb.core.output import Rows

if TYPE_CHECKING:
    import pandas as pd


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta.setdefault(__name__, {})[option.name] = value


_reading_option = partial(click.option, expose_value=False, callback=_remember, default=None)

encoding_option = _reading_option("--encoding", help="The encoding of the files.  [default: utf-8]")
table_options = together(
    _reading_option(
        "--separator", metavar="CHAR", help="What parts a table's cells: a character, tab, space or none."
    ),
    _reading_option("--header/--no-header", help="Whether a row of the table names its columns."),
    encoding_option,
)


def given_reading(*, any_file: object = True) -> dict[str, Any]:
    """Those of `table_options` that the running command was given. They are an error if it reads no file."""
    given: dict[str, Any] = click.get_current_context().meta.get(__name__, {})
    if given and not any_file:
        raise click.UsageError(f"--{min(given)} applies only to a file.")
    return given


columns_option = click.option("--columns", nargs=2, metavar="A B", help="The two columns that hold the pair.")
pair_arguments = together(
    click.argument("a", required=False),
    click.argument("b", required=False),
    click.option("--pairs", metavar="FILE", help="Score each row of a table; - is standard input."),
    columns_option,
    table_options,
)


def one_or_many(
    a: str | None,
    b: str | None,
    pairs: str | None,
    columns: tuple[str, str] | None,
    *,
    one: Callable[[str, str], float | None],
    many: Callable[..., pd.DataFrame],
) -> Rows:
    """Serve `pair_arguments`: `one(a, b)` gives a score, and `many(frame, columns=...)` a scored frame."""
    rows: Rows
    reading = given_reading(any_file=pairs)
    if a is not None and b is not None and pairs is None:
        score = one(a, b)
        rows, unscored = [{"a": a, "b": b, "score": score}], int(score is None)
    elif a is None and pairs is not None:
        from lexdb.loaders.tables.columns import read_pairs

        frame, columns = read_pairs(pairs, columns, **reading)
        rows = many(frame, columns=columns)
        unscored = int(rows["score"].isna().sum())
    else:
        raise click.UsageError("Give either A and B, or --pairs FILE.")
    if unscored:
        click.echo(f"No score for {unscored:,} of {len(rows):,} pairs: unknown, or undefined.", err=True)
    return rows
