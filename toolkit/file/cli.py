"""Commands about the file as a whole."""

import sys
import textwrap
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import export, main
from lexdb.core.cli_options import db_option, lexicon_option, prints_rows, replace_option, together
from lexdb.core.cli_tables import given_reading, table_options
from lexdb.core.output import Rows

_BRIEF = 70


def _query(text: str) -> str:
    return sys.stdin.read() if text == "-" else text


@main.command()
@click.argument("query")
@prints_rows
def sql(db: Database, query: str) -> Rows:
    """Run a query; - reads it from standard input.

    \b
    Example:
      lexdb sql "FROM senses WHERE lemma = 'dog'"
    """
    return db.sql(_query(query))


@main.command()
@click.option("--full", is_flag=True, help="Add settings and checksums, and give long licences whole.")
@prints_rows
def info(db: Database, full: bool) -> Rows:
    """Show what is loaded, from where, and under which licence.

    \b
    Example:
      lexdb info
    """
    contents = db.info()
    if contents["holds"].str.contains("full text").any():
        click.echo(
            "Whoever has this file can read the full text of its corpora. "
            "`lexdb export file --no-sentences` makes a copy without it.",
            err=True,
        )
    if full:
        return contents
    licences = contents["licence"].map(
        lambda text: textwrap.shorten(text, _BRIEF, placeholder="..."), "ignore"
    )
    return contents.drop(columns=["settings", "checksum"]).assign(licence=licences)


@main.command()
@click.option("--all", "everything", is_flag=True, help="List the checks that pass, too.")
@prints_rows
def check(db: Database, everything: bool) -> Rows:
    """Verify the file's blocks, keys, closure, count totals and stored SQL.

    \b
    Example:
      lexdb check --db team.duckdb
    """
    checks = db.check()
    failed = checks[checks["problems"] > 0]
    click.echo(f"{len(checks) - len(failed)} of {len(checks)} checks pass.", err=True)
    if len(failed):
        click.get_current_context().call_on_close(lambda: sys.exit(1))
    return checks if everything else failed


@main.command()
@db_option
def upgrade(db: Path) -> None:
    """Bring a file from an earlier lexdb up to date, and restore its stored SQL.

    \b
    Example:
      lexdb upgrade --db team.duckdb
    """
    lexdb.upgrade(db)


@main.command()
@click.argument("words", nargs=-1, required=True, metavar="[KIND] NAME")
@lexicon_option
@db_option
def drop(words: tuple[str, ...], lexicon: str | None, db: Path) -> None:
    """Remove something from the file. KIND is wordnet, ic, senses, corpus, lm or table.

    \b
    Example:
      lexdb drop corpus news
    """
    if len(words) > 2:
        raise click.UsageError("Give one KIND and one NAME.")
    lexdb.drop(db, *reversed(words), lexicon=lexicon)


@main.command()
@click.argument("source", required=False)
@click.option("--name", required=True, help="What to call the table.")
@click.option("--query", help="Save this query's result, in place of a SOURCE; - is standard input.")
@table_options
@replace_option
@db_option
def save(source: str | None, name: str, query: str | None, replace: bool, db: Path) -> None:
    """Save a table of your own in the file, from CSV, Parquet, JSON Lines, xlsx or a query.

    \b
    Examples:
      lexdb save pairs.csv --name my_pairs
      lexdb save --name scored --query "SELECT *, word_similarity(a, b) AS score FROM my_pairs"
    """
    lexdb.save_table(db, name, source, query=query and _query(query), replace=replace, **given_reading())


_subset_options = together(
    click.argument("target", type=click.Path(path_type=Path)),
    click.option(
        "--lexicon", "lexicons", multiple=True, help="Keep this lexicon; repeatable.  [default: all]"
    ),
    click.option("--corpus", "corpora", multiple=True, help="Keep this corpus; repeatable.  [default: all]"),
    click.option("--no-lexicons", is_flag=True, help="Keep no lexicon."),
    click.option("--no-corpora", is_flag=True, help="Keep no corpus."),
    click.option("--sentences/--no-sentences", default=True, help="Keep the corpora's text, or only counts."),
    click.option(
        "--rare-phrases",
        is_flag=True,
        help="With --no-sentences, keep the n-grams that only one document has, though they give text away.",
    ),
    click.option("--users-tables", is_flag=True, help="Keep what users have added, too."),
    db_option,
)


def _subset(no_lexicons: bool, no_corpora: bool, **options: Any) -> dict[str, Any]:
    """Naming none of a kind means all of them, unless the flag says none."""
    lexicons, corpora = options["lexicons"], options["corpora"]
    return options | {
        "lexicons": lexicons if lexicons or no_lexicons else None,
        "corpora": corpora if corpora or no_corpora else None,
    }


@export.command("file")
@_subset_options
def export_file(db: Path, **options: Any) -> None:
    """Write a smaller lexdb file with some of this one's lexicons and corpora.

    \b
    Example:
      lexdb export file share.duckdb --corpus news --no-sentences
    """
    lexdb.export_file(db, **_subset(**options))


@export.command("parquet")
@_subset_options
def export_parquet(db: Path, **options: Any) -> None:
    """Write a folder with a Parquet file for each view.

    \b
    Example:
      lexdb export parquet wordnet-tables --no-corpora
    """
    lexdb.export_parquet(db, **_subset(**options))


@main.command()
@db_option
def demo(db: Path) -> None:
    """Build the file, load the Reuters news corpus, and show the main queries.

    \b
    Example:
      lexdb demo
    """
    from lexdb.file.demo import run_demo

    run_demo(db)
