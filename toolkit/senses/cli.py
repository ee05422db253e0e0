"""Commands that train the tagger, run it and score it, and that read a tagged corpus."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import evaluate, main
from lexdb.core.cli_options import db_option, lexicon_option, macro_options, prints_rows, replace_option
from lexdb.core.output import Rows
from lexdb.senses.options import ConceptOptions, KeyConceptOptions, SketchOptions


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
@click.argument("text", required=False)
@click.option("--explain", metavar="WORD", help="Show each sense of this word, and the evidence for it.")
@click.option("--corpus", help="Tag this corpus, and keep the tags in the file.")
@click.option("--cluster", metavar="ADDRESS", help="Tag it on the cluster of this Dask scheduler.")
@click.option("--shared", metavar="FOLDER", help="Where work is kept; by default beside the database.")
@lexicon_option
@prints_rows
def tag(
    db: Database, text: str | None, explain: str | None, lexicon: str | None, **stored: Any
) -> Rows | None:
    """Give each word of TEXT, or of a corpus, its part of speech, lemma and sense.

    \b
    Examples:
      lexdb tag "She sat on the river bank."
      lexdb tag "She sat on the river bank." --explain bank
      lexdb tag --corpus news
    """
    if stored["corpus"] is not None and text is None and explain is None:
        db.close()
        lexdb.tag_corpus(click.get_current_context().params["db"], lexicon=lexicon, **stored)
        return None
    if text is None or any(stored.values()):
        raise click.UsageError("Give either TEXT, which --explain goes with, or --corpus NAME.")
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


@main.command("sense-frequencies")
@macro_options("sense_frequencies", ConceptOptions)
@prints_rows
def sense_frequencies(db: Database, **options: Any) -> Rows:
    """List the commonest concepts of a tagged corpus.

    \b
    Example:
      lexdb sense-frequencies --corpus news --by lexfile --pos n
    """
    return db.sense_frequencies(**options)


@main.command("key-concepts")
@macro_options("key_concepts", KeyConceptOptions)
@prints_rows
def key_concepts(db: Database, **options: Any) -> Rows:
    """List the concepts most typical of a tagged corpus, or of a part.

    \b
    Example:
      lexdb key-concepts --corpus un --within country=IND --by hypernym
    """
    return db.key_concepts(**options)


@main.command()
@click.argument("word")
@macro_options("word_sketch", SketchOptions)
@prints_rows
def sketch(db: Database, word: str, **options: Any) -> Rows:
    """List a word's typical modifiers, verbs, objects and coordinated words.

    \b
    Example:
      lexdb sketch peace --corpus un
    """
    return db.word_sketch(word, **options)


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
