"""Commands that train, query and export language models."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import main
from lexdb.core.cli_options import (
    corpus_option,
    db_option,
    ic_option,
    lexicon_option,
    macro_options,
    prints_rows,
    replace_option,
    together,
)
from lexdb.core.cli_tables import given_reading, table_options
from lexdb.core.output import Rows
from lexdb.lm.arpa import THRESHOLD
from lexdb.lm.estimate import METHODS
from lexdb.lm.options import ModelOptions, NextWordOptions, ProxyOptions

model_option = macro_options("lm_score", ModelOptions)
text_arguments = together(
    click.argument("texts", nargs=-1, metavar="[TEXT]..."),
    click.option("--file", metavar="FILE", help="Score each line of a file; - is standard input."),
    table_options,
)


def given_texts(texts: tuple[str, ...], file: str | None) -> list[str]:
    """Serve `text_arguments`."""
    if bool(texts) == (file is not None):
        raise click.UsageError("Give either TEXT, or --file FILE.")
    reading = given_reading(any_file=file)
    if file is None:
        return list(texts)
    from lexdb.loaders.tables.columns import read_lines

    return read_lines(file, **reading)


@main.group()
def lm() -> None:
    """Train n-gram language models, score text with them, and export them."""


@lm.command()
@corpus_option
@click.option(
    "--method", type=click.Choice(METHODS), default="combined", show_default=True, help="The estimator."
)
@click.option("--order", type=click.IntRange(1, 3), default=3, show_default=True, help="The longest n-gram.")
@click.option("--name", help="What to call it.  [default: CORPUS_METHOD_ORDER]")
@ic_option
@lexicon_option
@replace_option
@db_option
def train(db: Path, **options: Any) -> None:
    """Train a model on a corpus and keep it in the file.

    \b
    Examples:
      lexdb lm train --corpus news
      lexdb lm train --corpus news --method kneser_ney --order 2 --name bigrams
    """
    click.echo(f"Trained '{lexdb.train_lm(db, **options)}'.", err=True)


@lm.command("list")
@prints_rows
def list_models(db: Database) -> Rows:
    """List the file's language models.

    \b
    Example:
      lexdb lm list
    """
    return db.language_models()


@lm.command()
@click.argument("word")
@click.argument("context", default="")
@model_option
@prints_rows
def prob(db: Database, word: str, context: str, model: str | None) -> Rows:
    """Give the probability that WORD follows CONTEXT.

    \b
    Example:
      lexdb lm prob oil "the price of"
    """
    return [{"context": context, "word": word, "probability": db.lm_probability(word, context, model=model)}]


@lm.command("next")
@click.argument("context", default="")
@macro_options("lm_next_words", NextWordOptions)
@prints_rows
def next_words(db: Database, context: str, k: int | None, model: str | None) -> Rows:
    """List the likeliest words after CONTEXT. Begin it with <s> for the start of a sentence.

    \b
    Example:
      lexdb lm next "the price of" -k 5
    """
    return db.lm_next_words(context, k=k, model=model)


@lm.command()
@text_arguments
@click.option("--words", is_flag=True, help="Show the probability of each word of one text.")
@model_option
@prints_rows
def score(db: Database, texts: tuple[str, ...], file: str | None, words: bool, model: str | None) -> Rows:
    """Give the natural log probability and the perplexity of each text.

    \b
    Examples:
      lexdb lm score "Oil prices rose." "Rose prices oil."
      lexdb lm score --file hypotheses.txt -o scores.csv
    """
    if not words:
        return db.lm_scores(given_texts(texts, file), model=model)
    if len(texts) != 1 or file:
        raise click.UsageError("--words takes one TEXT.")
    return db.lm_word_scores(texts[0], model=model)


@lm.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@model_option
@click.option("--column", help="The column that holds the text, in a table.  [default: text]")
@table_options
@prints_rows
def perplexity(db: Database, sources: tuple[str, ...], **options: Any) -> Rows:
    """Give the perplexity of text, and its rate of unknown words.

    A SOURCE is whatever `lexdb load corpus` takes. It is cut into words as the model's corpus was.

    \b
    Example:
      lexdb lm perplexity held-out.txt --model bigrams
    """
    return [asdict(db.lm_file_perplexity(sources, **options, **given_reading()))]


@lm.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@model_option
@click.option("--corpus", help="Estimate a model from this corpus, without storing it.")
@click.option("--method", type=click.Choice(METHODS), help="That model's estimator.  [default: combined]")
@click.option("--order", type=click.IntRange(1, 3), help="That model's longest n-gram.  [default: 3]")
@click.option(
    "--threshold",
    default=THRESHOLD,
    show_default=True,
    help="The least probability from pool and proxies for which a combined model lists an unseen bigram.",
)
@prints_rows
def export(db: Database, file: Path, **options: Any) -> Rows:
    """Write a model as an ARPA file, and report its size and what pruning lost.

    \b
    Examples:
      lexdb lm export news.arpa
      lexdb lm export news.arpa --corpus news --method kneser_ney
    """
    return [asdict(db.export_arpa(file, **options))]


@main.command()
@click.argument("word")
@macro_options("proxies", ProxyOptions)
@prints_rows
def proxies(db: Database, word: str, **options: Any) -> Rows:
    """List a corpus's common nouns that best stand in for a word.

    \b
    Examples:
      lexdb proxies blizzard --corpus news
      lexdb proxies drought --selector kl -k 10
    """
    rows = db.proxies(word, **options)
    if rows.empty:
        lack = "a noun of the lexicon" if options["selector"] == "wordnet" else "in the corpus"
        click.echo(
            f"No proxies: '{word}' is not {lack}, or no other noun occurs {options['min_count']} times.",
            err=True,
        )
    return rows
