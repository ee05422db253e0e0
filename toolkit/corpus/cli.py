"""Commands that load and divide corpora."""

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb.core.cli import load, main
from lexdb.core.cli_options import (
    db_option,
    lexicon_option,
    replace_option,
    together,
)
from lexdb.core.cli_tables import encoding_option, given_reading, table_options

_corpus_arguments = together(
    click.argument("sources", nargs=-1, required=True, metavar="SOURCE..."),
    click.option("--name", required=True, help="What to call the corpus."),
    click.option("--append", is_flag=True, help="Add to the corpus of this name, if there is one."),
    replace_option,
    click.option("--licence", help="The terms of the source, to be recorded."),
    db_option,
)

_word_options = together(
    click.option(
        "--tokenized", is_flag=True, default=None, help="One sentence a line, words between spaces."
    ),
    click.option("--fold-case/--keep-case", default=None, help="[default: fold, unless tokenized]"),
    click.option("--punctuation/--no-punctuation", default=None, help="[default: none, unless tokenized]"),
    click.option("--lemmatize", is_flag=True, default=None, help="Count each word as its likeliest lemma."),
    click.option("--phrases", is_flag=True, default=None, help="Join multi-word lemmas: new_york."),
    lexicon_option,
    click.option("--order", type=click.IntRange(3, 5), help="The longest n-grams.  [default: 3]"),
)

_reading_options = together(
    click.option(
        "--input-format",
        type=click.Choice(["text", "csv", "jsonl", "parquet", "xlsx", "conllu"]),
        help="[default: by each file's ending]",
    ),
    click.option("--column", help="The column of a table that holds the text.  [default: text]"),
    table_options,
    click.option(
        "--documents",
        type=click.Choice(["file", "paragraph", "line"]),
        help="What a document is, in plain text.  [default: file]",
    ),
)

_cluster_options = together(
    click.option("--cluster", metavar="ADDRESS", help="Count on the Dask cluster that has this scheduler."),
    click.option("--shared", metavar="FOLDER", help="Where work is kept.  [default: beside the database]"),
    click.option("--shard-words", type=int, help="Words in one task.  [default: as memory allows]"),
)


@load.command()
@_corpus_arguments
@_word_options
@_reading_options
@_cluster_options
def corpus(db: Path, sources: tuple[str, ...], name: str, **options: Any) -> None:
    """Count the words, n-grams and co-occurrences of texts.

    A SOURCE is a file, folder, pattern or archive, - for standard input, or nltk:NAME.

    \b
    Examples:
      lexdb load corpus nltk:reuters --name news
      lexdb load corpus speeches.tar.xz --name un --lemmatize
      lexdb load corpus 'reviews/*.csv.gz' --column body --name reviews
    """
    lexdb.load_corpus(db, sources, name=name, **options, **given_reading())


@load.command()
@_corpus_arguments
@encoding_option
@click.option("--fold-case/--keep-case", default=None, help="[default: keep]")
def counts(db: Path, sources: tuple[str, ...], name: str, **options: Any) -> None:
    """Load ready-made n-gram counts, in SRILM's or Google Books' form.

    \b
    Example:
      lexdb load counts 'googlebooks-eng-*.gz' --name books --fold-case
    """
    lexdb.load_counts(db, sources, name=name, **options, **given_reading())


_drawing_options = together(
    click.option("--seed", default=0, show_default=True, help="The same seed gives the same result."),
    click.option(
        "--by",
        type=click.Choice(["document", "sentence"]),
        default="document",
        show_default=True,
        help="What is kept whole.",
    ),
    replace_option,
    db_option,
)


def _shares(_context: click.Context, _parameter: click.Parameter, parts: tuple[str, ...]) -> dict[str, float]:
    try:
        shares = {name: float(share) for name, share in (part.rsplit("=", 1) for part in parts)}
    except ValueError:
        raise click.BadParameter("write each part as NAME=SHARE, such as train=0.9.") from None
    if len(shares) < len(parts):
        raise click.BadParameter("each part needs a name of its own.")
    return shares


@main.command()
@click.argument("corpus")
@click.argument("parts", nargs=-1, required=True, metavar="NAME=SHARE...", callback=_shares)
@_drawing_options
def split(db: Path, corpus: str, parts: dict[str, float], **options: Any) -> None:
    """Deal a corpus into new ones, at random.

    \b
    Example:
      lexdb split news train=0.9 test=0.1 --seed 1
    """
    lexdb.split_corpus(db, corpus, parts, **options)


@main.command()
@click.argument("corpus")
@click.option("--name", required=True, help="What to call the sample.")
@click.option("--fraction", type=float, help="Its share of the corpus.")
@click.option("--words", type=int, help="Or about how many words it should have.")
@_drawing_options
def sample(db: Path, corpus: str, **options: Any) -> None:
    """Draw a random part of a corpus as a new one.

    \b
    Example:
      lexdb sample news --name small --words 100000
    """
    lexdb.sample_corpus(db, corpus, **options)
