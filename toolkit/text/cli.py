"""Commands that compare and search texts."""

from functools import partial
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import evaluate, main
from lexdb.core.cli_options import (
    db_option,
    lexicon_option,
    macro_options,
    plot_option,
    prints_rows,
    together,
)
from lexdb.core.cli_tables import given_reading, one_or_many, pair_arguments, table_options
from lexdb.core.options import declared
from lexdb.core.output import Rows
from lexdb.similarity.evaluation_cli import rated_files
from lexdb.text.api import Texts
from lexdb.text.options import Duplicates, Nearest, Scoring, Search

_method_options = macro_options("text_similarities", Scoring)
_texts = together(
    click.argument("file", required=False),
    click.option("--table", help="Search a table of the database instead of a FILE."),
    click.option("--text-column", "--column", metavar="COLUMN", help=declared(Search)["text_column"].help),
    table_options,
)


@main.command()
@pair_arguments
@_method_options
@click.option("--explain", is_flag=True, help="Show which word matched which, how, and with what weight.")
@plot_option("the explanation")
@prints_rows
def textsim(
    db: Database,
    a: str | None,
    b: str | None,
    pairs: str | None,
    columns: tuple[str, str] | None,
    explain: bool,
    plot: str | None,
    **options: Any,
) -> Rows:
    """Score how alike two texts are.

    \b
    Examples:
      lexdb textsim "A man plays a guitar." "Someone is playing an instrument." --explain
      lexdb textsim --pairs pairs.csv --method idf -o scored.csv
    """
    if not explain and plot is None:
        one, many = partial(db.text_similarity, **options), partial(db.text_similarities, **options)
        return one_or_many(a, b, pairs, columns, one=one, many=many)
    if a is None or b is None or pairs is not None:
        raise click.UsageError("--explain and --plot take one pair, A and B.")
    from lexdb.text.explanation import TOTALS, headline

    rows = db.explain_texts(a, b, plot=plot, **options)
    click.echo(headline(rows), err=True)
    return rows.drop(columns=TOTALS, errors="ignore")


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
@macro_options("nearest_texts", Nearest, without=("text_column",))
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
@macro_options("near_duplicates", Duplicates, without=("text_column",))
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


@evaluate.command("sentences")
@rated_files
@_method_options
@plot_option("scores against ratings")
@prints_rows
def evaluate_sentences(db: Database, files: tuple[str, ...], **options: Any) -> Rows:
    """Correlate text similarity with rated pairs of sentences.

    It reads SemEval's STS files, SICK and STS Benchmark as published. --method all tries every method.

    \b
    Example:
      lexdb evaluate sentences 2014.*.tsv --method all
    """
    return db.evaluate_sentences(files, **options, **given_reading())


@main.command("fit-sentences")
@rated_files
@lexicon_option
@prints_rows
def fit_sentences(db: Database, files: tuple[str, ...], **options: Any) -> Rows:
    """Refit one lexicon's weights of the default text similarity, and store them.

    Prints each file's Pearson correlation before the fit, after it, and when it is held out of the fit.
    `lexdb reset-sentences` undoes it.

    \b
    Example:
      lexdb fit-sentences 2013.*.tsv 2014.*.tsv
    """
    db.close()
    return lexdb.fit_sentences(db.path, files, **options, **given_reading())


@main.command("reset-sentences")
@lexicon_option
@db_option
def reset_sentences(db: Path, lexicon: str | None) -> None:
    """Undo fit-sentences: give a lexicon lexdb's own weights again.

    \b
    Example:
      lexdb reset-sentences
    """
    lexdb.reset_sentences(db, lexicon=lexicon)


@main.command()
@click.argument("pairs", metavar="FILE")
@click.option("--columns", nargs=2, metavar="A B", help="The two columns that hold the texts.")
@table_options
@prints_rows
def parse(db: Database, pairs: str, columns: tuple[str, str] | None) -> Rows:
    """Add spaCy's parses to pairs of texts, so that SQL can score them by any method.

    \b
    Example:
      lexdb parse pairs.csv -o parsed.parquet
    """
    from lexdb.loaders.tables.columns import read_pairs

    frame, names = read_pairs(pairs, columns, **given_reading())
    return db.parse_pairs(frame, columns=names)


@main.command("fetch-parser")
def fetch_parser() -> None:
    """Fetch spaCy's English model from conda-forge, unless this machine has it.

    \b
    Example:
      lexdb fetch-parser
    """
    from lexdb.loaders.spacy_parses import fetch_model

    fetch_model()
