"""Commands that run the studies, and score a sentence's coherence."""

import re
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
    together,
)
from lexdb.core.output import Rows
from lexdb.lm.cli import given_texts, text_arguments
from lexdb.studies.options import CoherenceOptions

_study_options = together(
    corpus_option,
    click.option("--out", required=True, type=click.Path(path_type=Path), help="The folder to write to."),
    click.option("--seed", default=0, show_default=True, help="Fixes every random choice."),
    ic_option,
    lexicon_option,
    click.option("--counts", help="Which set of sense frequencies.  [default: the lexicon's own]"),
    db_option,
)


@main.group()
def study() -> None:
    """Repeat Hoberman and Rosenfeld's experiments on your corpus."""


def _sizes(context: click.Context, option: click.Parameter, text: str | None) -> list[int]:
    sizes = []
    for size in text.split(",") if text else ():
        if not (found := re.fullmatch(r"(\d{1,15}(?:\.\d+)?)([km]?)", size.strip().lower())):
            raise click.BadParameter(f"'{size}' is not a number of words, such as 500k or 2M.")
        sizes.append(round(float(found[1]) * {"": 1, "k": 1e3, "m": 1e6}[found[2]]))
    return sizes


@study.command()
@click.option(
    "--sizes", callback=_sizes, help="Training words, such as 500k,1M.  [default: doubling from 1M]"
)
@_study_options
def proxies(db: Path, out: Path, **options: Any) -> None:
    """Measure how much proxies lower perplexity after rare nouns.

    \b
    Example:
      lexdb study proxies --corpus news --out proxy-study
    """
    with lexdb.open(db) as database:
        click.echo(f"Wrote {database.study_proxies(out, **options).report}")


@study.command("coherence")
@_study_options
def coherence_study(db: Path, out: Path, **options: Any) -> None:
    """Measure how well WordNet predicts which nouns share sentences.

    \b
    Example:
      lexdb study coherence --corpus news --out coherence-study
    """
    with lexdb.open(db) as database:
        click.echo(f"Wrote {database.study_coherence(out, **options).report}")


@main.command()
@text_arguments
@macro_options("sentence_coherence", CoherenceOptions)
@prints_rows
def coherence(db: Database, texts: tuple[str, ...], file: str | None, **options: Any) -> Rows:
    """Score how well the nouns of each sentence belong together.

    --measure may also be yule_q, for their association in a corpus.

    \b
    Example:
      lexdb coherence "Wheat and corn filled the barn." "Wheat and justice filled the piano."
    """
    rows = db.sentence_coherences(given_texts(texts, file), **options)
    if unscored := rows["score"].isna().sum():
        click.echo(f"No score for {unscored:,} of {len(rows):,} texts: it takes two known nouns.", err=True)
    return rows
