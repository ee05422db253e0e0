"""Commands that load and export wordnets."""

from pathlib import Path

import click

import lexdb
from lexdb.cli.frame import main
from lexdb.cli.options import db_option


@main.command()
@click.option("--wordnet", metavar="SOURCE", default="nltk:wordnet", show_default=True, help="What to load.")
@db_option
def build(wordnet: str, db: Path) -> None:
    """Make the file and load WordNet into it.

    \b
    Example:
      lexdb build --wordnet nltk:wordnet31
    """
    lexdb.build(db, wordnet)
