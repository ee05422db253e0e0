"""The command that finds proxy words."""

from typing import Any

import click

from lexdb import Database
from lexdb.core.cli import main
from lexdb.core.cli_options import corpus_option, ic_option, lexicon_option, prints_rows
from lexdb.core.output import Rows
from lexdb.lm.proxies import SELECTORS


@main.command(context_settings={"show_default": True})
@click.argument("word")
@corpus_option
@click.option("-k", "--k", type=click.IntRange(min=1), default=5, help="How many proxies.")
@click.option("--min-count", type=click.IntRange(min=0), default=50, help="The least count of a proxy.")
@click.option(
    "--selector", type=click.Choice(SELECTORS), default="wordnet", help="What rates the candidates."
)
@click.option("--measure", "-m", default="res", help="The similarity that the wordnet selector uses.")
@click.option("--senses", default="weighted", help="max or weighted.")
@ic_option
@lexicon_option
@click.option("--seed", default=0, help="For the random selector.")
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
