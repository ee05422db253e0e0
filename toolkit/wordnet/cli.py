"""Commands that load and export wordnets."""

from pathlib import Path

import click

import lexdb
from lexdb.core.cli import export, load, main
from lexdb.core.cli_options import db_option, lexicon_option, replace_option
from lexdb.core.cli_tables import encoding_option, given_reading, table_options

_sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)


@main.command()
@click.option("--wordnet", metavar="SOURCE", help="What to load.  [default: nltk:wordnet, which is 3.0]")
@click.option("--replace", is_flag=True, help="Load the lexicon 'wordnet' afresh if the file has it.")
@db_option
def build(wordnet: str | None, replace: bool, db: Path) -> None:
    """Make the file and load WordNet into it.

    An existing file keeps all that it holds.

    \b
    Example:
      lexdb build --wordnet nltk:wordnet31
    """
    lexdb.build(db, wordnet, replace=replace)


@load.command("wordnet")
@_sources
@click.option("--name", help="What to call it; further lexicons become NAME:ID.  [default: its own id]")
@click.option("--taxonomy", metavar="LEXICON", help="Whose hypernyms to borrow, if it has none.")
@click.option("--language", default="en", show_default=True, help="The language of a table's words.")
@table_options
@replace_option
@db_option
def load_wordnet(
    sources: tuple[str, ...], name: str | None, taxonomy: str | None, language: str, replace: bool, db: Path
) -> None:
    """Add a wordnet, or a taxonomy of your own.

    A SOURCE is Princeton's database files, WN-LMF or OMW tab files, plain, compressed, in a folder or in an
    archive; or a table with the columns child, parent and words.

    \b
    Examples:
      lexdb load wordnet nltk:wordnet31 --name wn31
      lexdb load wordnet english-wordnet-2024.xml.gz --name oewn
      lexdb load wordnet nltk:omw-1.4/fra --name french
      lexdb load wordnet products.csv --name products
    """
    lexdb.load_wordnet(
        db, sources, name, taxonomy=taxonomy, language=language, replace=replace, **given_reading()
    )


@load.command("ili")
@_sources
@click.option("--name", "--lexicon", help="The lexicon that gets the ids.  [default: the first loaded]")
@encoding_option
@db_option
def load_ili(sources: tuple[str, ...], name: str | None, db: Path) -> None:
    """Give a lexicon its ILI ids, so that others can link to it.

    \b
    Example:
      lexdb load ili ili-map-pwn30.tab --name wordnet
    """
    lexdb.load_ili(db, sources, name, **given_reading())


@load.command("senses")
@_sources
@click.option("--name", required=True, help="What to call this set of counts.")
@lexicon_option
@table_options
@replace_option
@db_option
def load_senses(sources: tuple[str, ...], name: str, lexicon: str | None, replace: bool, db: Path) -> None:
    """Add sense frequencies, for the weighted measures and IC.

    A SOURCE is SemCor, a cntlist or index.sense file, or a table of sense keys and counts.

    \b
    Example:
      lexdb load senses nltk:semcor --name semcor
    """
    lexdb.load_senses(db, sources, name, lexicon=lexicon, replace=replace, **given_reading())


@export.command("wordnet")
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@lexicon_option
@db_option
def export_wordnet(output: Path, lexicon: str | None, db: Path) -> None:
    """Write a lexicon as WN-LMF 1.4, compressed if OUTPUT ends in .gz, .xz or .bz2.

    \b
    Example:
      lexdb export wordnet wordnet.xml.gz --lexicon wordnet
    """
    with lexdb.open(db) as database:
        database.export_wordnet(output, lexicon=lexicon)
