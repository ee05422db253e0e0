"""The options of commands that read users' tables."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from lexdb.core.cli_options import together
from lexdb.core.output import Rows

if TYPE_CHECKING:
    import pandas as pd

pair_arguments = together(
    click.argument("a", required=False),
    click.argument("b", required=False),
    click.option("--pairs", metavar="FILE", help="Score each row of a table; - is standard input."),
    click.option("--columns", nargs=2, metavar="A B", help="The two columns that hold the pair."),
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
    if a is not None and b is not None and pairs is None:
        score = one(a, b)
        rows, unscored = [{"a": a, "b": b, "score": score}], int(score is None)
    elif a is None and pairs is not None:
        from lexdb.loaders.tables import read_pairs

        frame, columns = read_pairs(pairs, columns)
        rows = many(frame, columns=columns)
        unscored = int(rows["score"].isna().sum())
    else:
        raise click.UsageError("Give either A and B, or --pairs FILE.")
    if unscored:
        click.echo(f"No score for {unscored:,} of {len(rows):,} pairs: unknown, or undefined.", err=True)
    return rows
