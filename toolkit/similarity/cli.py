"""Commands for word and synset similarity."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import Any

import click

from lexdb import Database
from lexdb.core.cli import main
from lexdb.core.cli_options import macro_options, prints_rows
from lexdb.core.cli_tables import given_reading, one_or_many, pair_arguments, table_options
from lexdb.core.output import Rows, save_figure
from lexdb.similarity.options import Scoring, Searching

scoring_options = macro_options("word_similarity", Scoring)


@main.command()
@pair_arguments
@scoring_options
@prints_rows
def sim(
    db: Database,
    a: str | None,
    b: str | None,
    pairs: str | None,
    columns: tuple[str, str] | None,
    **options: Any,
) -> Rows:
    """Score two words or two synsets, or each pair in a file.

    \b
    Examples:
      lexdb sim car bus
      lexdb sim dog.n.01 cat.n.01 --measure wup
      lexdb sim --pairs pairs.csv --measure lin --senses weighted -o scored.csv
    """
    # In a file, a synset among words is a word with that one sense.
    one, many = functools.partial(_score_one, db, options), functools.partial(db.word_similarities, **options)
    return one_or_many(a, b, pairs, columns, one=one, many=many)


def _score_one(db: Database, options: dict[str, Any], a: str, b: str) -> float | None:
    both = _are_synsets(db, [a, b], options) and not options.get("other_lexicon")
    return (db.synset_similarity if both else db.word_similarity)(a, b, **options)


def _are_synsets(db: Database, texts: list[str], options: dict[str, Any]) -> bool:
    if all(map(str.isalpha, texts)):
        return False  # with no query, so that the commonest call starts quickly
    return bool(db.session.value("lx_are_synsets", texts, options.get("lexicon")))


@main.command()
@click.argument("words", nargs=-1, metavar="WORD...")
@click.option("--words", "listed", metavar="FILE", help="More words, one a line.")
@macro_options("nearest_words", Searching, without=("among",))
@click.option("--among", metavar="FILE", help="Choose from these words, one a line.")
@table_options
@macro_options("nearest_words", Scoring)
@prints_rows
def nearest(
    db: Database, words: tuple[str, ...], listed: str | None, k: int | None, among: str | None, **options: Any
) -> Rows:
    """List the words most like a word, or the synsets most like a synset.

    \b
    Examples:
      lexdb nearest blizzard
      lexdb nearest dog.n.01 --measure wup -k 5
    """
    queries = [*words, *(_words_in(listed) if listed else ())]
    if not queries:
        raise click.UsageError("Give a WORD, or --words FILE.")
    find = db.nearest_synsets if _are_synsets(db, queries, options) else db.nearest_words
    found = find(queries, k, among=_words_in(among) if among else None, **options)
    if unanswered := sorted(set(queries) - set(found["query"])):
        click.echo(
            f"Nothing for {len(unanswered):,} of {len(queries):,}, such as '{unanswered[0]}'.", err=True
        )
    return found if len(queries) > 1 or listed else found.drop(columns="query")


@main.command()
@click.argument("words")
@click.argument("other_words", required=False)
@scoring_options
@table_options
@prints_rows
def matrix(db: Database, words: str, other_words: str | None, **options: Any) -> Rows:
    """Score each word of a file against each word of another, or of the same file.

    \b
    Example:
      lexdb matrix nouns.txt --measure lin -o matrix.parquet
    """
    scores = db.similarity_matrix(
        _words_in(words), _words_in(other_words) if other_words else None, **options
    )
    return scores.reset_index(names="", allow_duplicates=True)


@main.command()
@click.argument("a")
@click.argument("b")
@click.option(
    "-k", "--k", type=click.IntRange(min=1), default=3, show_default=True, help="Pairs of senses to show."
)
@click.option(
    "--picture", type=click.Path(dir_okay=False, path_type=Path), help="Draw them to a PNG, SVG or PDF."
)
@scoring_options
@prints_rows
def explain(db: Database, a: str, b: str, k: int, picture: Path | None, **options: Any) -> Rows:
    """Show the senses, the subsumer and the path behind a score.

    \b
    Example:
      lexdb explain brazil pecan --measure lin --picture why.png
    """
    rows = db.explain_similarity(a, b, **options).head(k)
    if rows.empty:
        click.echo(f"'{a}' and '{b}' have no score: unknown, or undefined.", err=True)
    elif picture:
        save_figure(db.draw_similarity(a, b, k, **options), picture)
    paths = [_path_text(up, down) for up, down in zip(rows["path_a"], rows["path_b"], strict=True)]
    return rows.drop(columns=["path_a", "path_b"]).assign(path=paths)


def _path_text(up: Any, down: Any) -> str:
    if not hasattr(up, "__len__"):  # the two have no common ancestor
        return ""
    return " < ".join([" > ".join(up), *reversed(down[:-1])])


@main.command()
@prints_rows
def measures(db: Database) -> Rows:
    """List the measures of word and synset similarity.

    \b
    Example:
      lexdb measures
    """
    return db.measures()


def _words_in(source: str) -> list[str]:
    from lexdb.loaders.tables.columns import read_words

    return read_words(source, **given_reading())
