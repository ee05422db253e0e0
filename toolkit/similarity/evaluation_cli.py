"""The command that compares measures of word similarity with people's ratings."""

from typing import Any

import click

from lexdb import Database
from lexdb.core.cli import evaluate
from lexdb.core.cli_options import plot_option, prints_rows, together
from lexdb.core.cli_tables import columns_option, given_reading, table_options
from lexdb.core.output import Rows
from lexdb.similarity.cli import scoring_options

rated_files = together(
    click.argument("files", metavar="FILE...", nargs=-1, required=True),
    columns_option,
    click.option("--rating", metavar="COLUMN", help="The column that holds the ratings."),
    table_options,
)


@evaluate.command("words")
@rated_files
@scoring_options
@plot_option("a scatter plot")
@prints_rows
def evaluate_words(db: Database, files: tuple[str, ...], **options: Any) -> Rows:
    """Correlate word similarity with rated pairs of words.

    Gives coverage, and Pearson's and Spearman's correlations with 95% intervals. spearman_all counts
    unscored pairs as the least similar. It reads RG-65, WS-353, SimLex, SimVerb, MEN and their like as they
    are published. --measure takes one name, several with commas, or all.

    \b
    Examples:
      lexdb evaluate words EN-RG-65.txt EN-MC-30.txt --measure all
      lexdb evaluate words ratings.xlsx --measure default,lin --plot scatter.png
    """
    return db.evaluate_words(files, **options, **given_reading())
