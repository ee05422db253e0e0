"""Commands that train the tagger, run it and score it."""

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import evaluate, main
from lexdb.core.cli_options import db_option, lexicon_option, prints_rows, replace_option
from lexdb.core.output import Rows


@main.group()
def tagger() -> None:
    """Train the model that gives words their parts of speech, lemmas and senses."""


@tagger.command()
@lexicon_option
@click.option(
    "--senses", multiple=True, metavar="SOURCE", help="Files in SemCor's format.  [default: nltk:semcor]"
)
@click.option(
    "--tagged",
    multiple=True,
    metavar="SOURCE",
    help="Text with Brown's word/tag or Penn's word_TAG.  [default: nltk:brown and nltk:masc_tagged]",
)
@replace_option
@db_option
def train(db: Path, senses: tuple[str, ...], tagged: tuple[str, ...], **options: Any) -> None:
    """Train a lexicon's tagger and keep it in the file.

    The default sources are used only for an English lexicon.

    \b
    Example:
      lexdb tagger train
    """
    lexdb.train_tagger(db, senses=senses or None, tagged=tagged or None, **options)
    click.echo("Trained the tagger.", err=True)


@tagger.command("list")
@prints_rows
def list_taggers(db: Database) -> Rows:
    """List the file's taggers, with their sources and what they lack.

    \b
    Example:
      lexdb tagger list
    """
    return db.taggers()


@main.command()
@click.argument("text")
@click.option("--explain", metavar="WORD", help="Show each sense of this word, and the evidence for it.")
@lexicon_option
@prints_rows
def tag(db: Database, text: str, explain: str | None, lexicon: str | None) -> Rows:
    """Give each word of TEXT its part of speech, lemma and sense.

    \b
    Examples:
      lexdb tag "She sat on the river bank."
      lexdb tag "She sat on the river bank." --explain bank
    """
    if explain is None:
        return db.tag_text(text, lexicon=lexicon)
    rows = db.explain_senses(text, lexicon=lexicon)
    chosen = rows[
        rows["word"].str.lower().map(lambda word: explain.lower() in [word, *word.split()]).astype(bool)
    ]
    if chosen.empty:
        known = ", ".join(rows["word"].unique()) or "none"
        raise lexdb.InputError(f"'{explain}' has no sense in this text. The words that have one: {known}.")
    return chosen


@evaluate.command("senses")
@click.argument("files", nargs=-1, required=True, metavar="FILE.data.xml...")
@click.option("--bands", is_flag=True, help="Give the accuracy in each band of confidence.")
@lexicon_option
@prints_rows
def evaluate_senses(db: Database, files: tuple[str, ...], **options: Any) -> Rows:
    """Score the tagger by F1, beside the first sense and NLTK's lesk.

    The files are in the format of Raganato et al. (2017), each with its FILE.gold.key.txt beside it.

    \b
    Example:
      lexdb evaluate senses semeval2007.data.xml senseval3.data.xml
    """
    return db.evaluate_senses(files, **options)
