"""Commands that load and divide corpora, and give their text back."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import lexdb
from lexdb.core.cli import load, main
from lexdb.core.cli_options import db_option, declared_options, prints_rows, together
from lexdb.core.cli_tables import encoding_option, given_reading, table_options
from lexdb.core.output import Rows
from lexdb.corpus.load_options import CorpusOptions, Drawing, Naming
from lexdb.corpus.options import Part

if TYPE_CHECKING:
    import pandas as pd

_corpus_arguments = together(
    click.argument("sources", nargs=-1, required=True, metavar="SOURCE..."),
    click.option("--name", required=True, help="What to call the corpus."),
    db_option,
)


@load.command()
@_corpus_arguments
@declared_options(CorpusOptions)
@table_options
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
@declared_options(Naming)
@encoding_option
@click.option("--fold-case/--keep-case", default=None, help="[default: keep]")
def counts(db: Path, sources: tuple[str, ...], name: str, **options: Any) -> None:
    """Load ready-made n-gram counts, in SRILM's or Google Books' form.

    \b
    Example:
      lexdb load counts 'googlebooks-eng-*.gz' --name books --fold-case
    """
    lexdb.load_counts(db, sources, name=name, **options, **given_reading())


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
@declared_options(Drawing)
@db_option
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
@declared_options(Drawing)
@db_option
def sample(db: Path, corpus: str, **options: Any) -> None:
    """Draw a random part of a corpus as a new one.

    \b
    Example:
      lexdb sample news --name small --words 100000
      lexdb sample news --name grain --within category=grain
    """
    lexdb.sample_corpus(db, corpus, **options)


@main.command()
@declared_options(Part)
@click.option("--text", is_flag=True, help="With each document's text, as written.")
@prints_rows
def documents(db: lexdb.Database, **options: Any) -> Rows:
    """List a corpus's documents, with their sizes and a column for each key of their metadata.

    \b
    Example:
      lexdb documents --corpus news --within category=cocoa --text -o cocoa.jsonl
    """
    return with_meta_columns(db.documents(**options))


def with_meta_columns(rows: "pd.DataFrame") -> "pd.DataFrame":
    """The rows with a column for each key of `meta`. A key that is named like a column gains `_meta`."""
    import pandas as pd

    others, meta = rows.drop(columns="meta"), pd.DataFrame(rows["meta"].tolist())
    return others.join(meta.rename(columns={name: f"{name}_meta" for name in others}))


@main.command()
@declared_options(Part)
@prints_rows
def tokens(db: lexdb.Database, **options: Any) -> Rows:
    """List a corpus's tokens in order, with their lemmas, tags and senses.

    \b
    Example:
      lexdb tokens --corpus news --within document=test/14826
    """
    return db.tokens(**options)
