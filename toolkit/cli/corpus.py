"""Commands that load, divide and look into corpora."""

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb.cli.frame import load
from lexdb.cli.options import db_option, lexicon_option, replace_option, together

_corpus_arguments = together(
    click.argument("sources", nargs=-1, required=True, metavar="SOURCE..."),
    click.option("--name", required=True, help="What to call the corpus."),
    click.option("--append", is_flag=True, help="Add to the corpus of this name, if there is one."),
    replace_option,
    click.option("--encoding", help="The encoding of the files.  [default: utf-8]"),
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
        type=click.Choice(["text", "csv", "jsonl", "parquet", "conllu"]),
        help="[default: by each file's ending]",
    ),
    click.option("--column", help="The column of a table that holds the text.  [default: text]"),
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
    lexdb.load_corpus(db, sources, name=name, **options)
