"""Commands about the file as a whole."""

import sys

import click

from lexdb import Database
from lexdb.cli.frame import main
from lexdb.cli.options import prints_rows
from lexdb.export import Rows


@main.command()
@click.argument("query")
@prints_rows
def sql(db: Database, query: str) -> Rows:
    """Run a query; - reads it from standard input.

    \b
    Example:
      lexdb sql "FROM senses WHERE lemma = 'dog'"
    """
    return db.sql(sys.stdin.read() if query == "-" else query)
