"""Commands that compare sentences."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import evaluate, main
from lexdb.core.cli_options import Command, lexicon_option, prints_rows, together
from lexdb.core.cli_tables import given_reading, one_or_many, pair_arguments, table_options
from lexdb.core.output import Rows
from lexdb.similarity.evaluation_cli import rated_files
from lexdb.text.api import DEFAULT_METHOD

_method_options = together(
    click.option(
        "--method",
        default=DEFAULT_METHOD,
        show_default=True,
        help="alignment, conceptual, idf, entities, graph or combined.",
    ),
    click.option("--corpus", help="Where idf takes its idf from, and graph its trigrams."),
    click.option("--ic", help="The IC model of conceptual, idf and graph.  [default: the first]"),
    lexicon_option,
)


def _plot_option(what: str) -> Callable[[Command], Command]:
    return click.option("--plot", type=click.Path(dir_okay=False), help=f"Draw {what}: .png, .svg or .pdf.")


@main.command()
@pair_arguments
@_method_options
@click.option("--explain", is_flag=True, help="Show which word matched which, how, and with what weight.")
@_plot_option("the explanation")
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
    from lexdb.text.summary import TOTALS, headline

    rows = db.explain_texts(a, b, plot=plot, **options)
    click.echo(headline(rows), err=True)
    return rows.drop(columns=TOTALS, errors="ignore")


@evaluate.command("sentences")
@rated_files
@_method_options
@_plot_option("scores against ratings")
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
    """Refit the weights of the default text similarity, and store them.

    Prints each file's Pearson correlation before the fit, after it, and when it is held out of the fit.

    \b
    Example:
      lexdb fit-sentences 2013.*.tsv 2014.*.tsv
    """
    db.close()
    return lexdb.fit_sentences(db.path, files, **options, **given_reading())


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
