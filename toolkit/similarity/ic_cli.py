"""Commands for models of information content."""

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb.core.cli import export, load
from lexdb.core.cli_options import db_option, lexicon_option, replace_option
from lexdb.core.cli_tables import given_reading, table_options


@load.command("ic")
@click.argument("source", required=False)
@click.option("--name", required=True, help="What to call the model.")
@click.option("--corpus", help="Count a loaded corpus, in place of reading a SOURCE.")
@click.option("--counts", help="Use a loaded set of sense frequencies, in place of reading a SOURCE.")
@click.option(
    "--share/--whole",
    default=None,
    help="Each sense gets a share of a word's count, or all.  [default: share]",
)
@click.option(
    "--smoothing", type=float, help="What to add to each synset's count.  [default: 1, or 0 for a table]"
)
@table_options
@lexicon_option
@replace_option
@db_option
def load_ic(
    source: str | None, name: str, lexicon: str | None, replace: bool, db: Path, **counting: Any
) -> None:
    """Add an IC model: one of Pedersen's files, or counts of nodes, of a corpus or of senses.

    \b
    Examples:
      lexdb load ic nltk:wordnet_ic/ic-brown.dat --name brown
      lexdb load ic annotations.tsv --name human --lexicon go
      lexdb load ic --corpus news --name news
    """
    given = {option: value for option, value in counting.items() if value is not None}
    if given.keys() - {"smoothing"} if source else not given:
        raise click.UsageError(
            "Give either a SOURCE, or --corpus or --counts. --share and --whole are for a corpus."
        )
    reading = given_reading(any_file=source)
    if source:
        lexdb.load_ic(db, source, name=name, lexicon=lexicon, replace=replace, **given, **reading)
    else:
        lexdb.count_ic(db, name=name, lexicon=lexicon, replace=replace, **given)


@export.command("ic")
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--ic", help="Which IC model.  [default: tags]")
@lexicon_option
@db_option
def export_ic(target: Path, ic: str | None, lexicon: str | None, db: Path) -> None:
    """Write an IC model in Pedersen's format, which NLTK and WordNet::Similarity read.

    \b
    Example:
      lexdb export ic ic-seco.dat --ic seco
    """
    with lexdb.open(db) as database:
        database.export_ic(target, ic=ic, lexicon=lexicon)
