"""Commands that search a table of texts."""

from __future__ import annotations

from typing import Any

import click

from lexdb import Database
from lexdb.core.cli import main
from lexdb.core.cli_options import lexicon_option, prints_rows, together
from lexdb.core.cli_tables import given_reading, table_options
from lexdb.core.output import Rows
from lexdb.text.search import Texts

_texts = together(
    click.argument("file", required=False),
    click.option("--table", help="Search a table of the database instead of a FILE."),
    click.option("--text-column", "--column", metavar="COLUMN", help="The column that holds the texts."),
    table_options,
    lexicon_option,
)


def _source(file: str | None, table: str | None, column: str | None) -> tuple[Texts, str | None]:
    reading = given_reading(any_file=file)
    if table is not None and file is None:
        return table, column
    if table is None and file is not None:
        from lexdb.loaders.tables.columns import read_texts

        return read_texts(file, column, **reading)
    raise click.UsageError("Give either a FILE or --table.")


@main.command("nearest-texts")
@click.argument("query")
@_texts
@click.option("-k", "--k", default=10, show_default=True, help="How many texts.")
@click.option("--candidates", type=int, help="How many to score; more find more.  [default: 400 + 10 k]")
@prints_rows
def nearest_texts(
    db: Database, query: str, file: str | None, table: str | None, text_column: str | None, **options: Any
) -> Rows:
    """Find the texts most like a query.

    FILE is a table, or a .txt file with a text on each line.

    \b
    Examples:
      lexdb nearest-texts "Storm closes the airport" headlines.txt
      lexdb nearest-texts "a dog that hunts" --table synsets --column definition
    """
    texts, column = _source(file, table, text_column)
    return db.nearest_texts(query, texts, text_column=column, **options)


@main.command("near-duplicates")
@_texts
@click.option("--threshold", default=0.8, show_default=True, help="The least score of a pair.")
@prints_rows
def near_duplicates(
    db: Database, file: str | None, table: str | None, text_column: str | None, **options: Any
) -> Rows:
    """Find the pairs of texts that say nearly the same.

    FILE is a table, or a .txt file with a text on each line.

    \b
    Example:
      lexdb near-duplicates tickets.csv --column subject --threshold 0.9
    """
    texts, column = _source(file, table, text_column)
    return db.near_duplicates(texts, text_column=column, **options)
