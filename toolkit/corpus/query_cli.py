"""Commands that look into a corpus, and say which words go together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import export, main
from lexdb.core.cli_options import (
    Command,
    corpus_option,
    db_option,
    macro_options,
    prints_rows,
    together,
)
from lexdb.core.cli_tables import one_or_many, pair_arguments
from lexdb.core.output import Rows, check_target, whole_file
from lexdb.corpus.options import Concordance, Context, Keywords, Ranking, Scoring

_k_option = click.option(
    "-k",
    "--k",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    callback=lambda _context, _parameter, k: k or None,
    help="How many rows; 0 gives all.",
)


def _list_options(macro: str, options: type) -> Callable[[Command], Command]:
    return together(_k_option, macro_options(macro, options, without=("k",)))


def _require_words(db: Database, corpus: str | None, *words: str | None) -> None:
    for word in words:
        if word is not None and not db.has_word(word, corpus=corpus):
            raise lexdb.InputError(f"'{word}' does not occur in the corpus.")


@main.command()
@corpus_option
@_k_option
@prints_rows
def frequencies(db: Database, corpus: str | None, k: int | None) -> Rows:
    """List a corpus's words, with counts, document frequencies and idf.

    \b
    Example:
      lexdb frequencies --corpus news -k 0 -o words.csv
    """
    return db.word_frequencies(corpus=corpus, k=k)


@main.command()
@click.argument("n", type=int)
@corpus_option
@_k_option
@prints_rows
def ngrams(db: Database, n: int, corpus: str | None, k: int | None) -> Rows:
    """List the most frequent runs of N words.

    \b
    Example:
      lexdb ngrams 3 --corpus news
    """
    return db.ngrams(n, corpus=corpus, k=k)


@main.command()
@click.argument("word")
@click.argument("other", required=False)
@_list_options("concordance", Concordance)
@prints_rows
def concordance(db: Database, word: str, other: str | None, **options: Any) -> Rows:
    """Show a word in its sentences; with OTHER, in those that hold both.

    \b
    Example:
      lexdb concordance oil gas --corpus news
    """
    _require_words(db, options["corpus"], word, other)
    return db.concordance(word, other, **options)


def _explained(rows: Rows) -> Rows:
    if len(rows) == 0:
        click.echo(
            "Nothing passes the filters. In a small corpus, try --min-count 1 --min-expected 0.", err=True
        )
    return rows


@main.command()
@pair_arguments
@macro_options("association", Scoring)
@prints_rows
def assoc(
    db: Database,
    a: str | None,
    b: str | None,
    pairs: str | None,
    columns: tuple[str, str] | None,
    **options: Any,
) -> Rows:
    """Score how strongly two words go together in a corpus.

    \b
    Examples:
      lexdb assoc oil gas --corpus news
      lexdb assoc --pairs pairs.csv --measure pmi --context window
    """
    return one_or_many(
        a, b, pairs, columns, one=partial(db.association, **options), many=partial(db.associations, **options)
    )


@main.command()
@click.argument("a")
@click.argument("b")
@macro_options("contingency", Context)
@prints_rows
def contingency(db: Database, a: str, b: str, **options: Any) -> Rows:
    """Show the 2x2 table of two words, with the counts that chance would give.

    \b
    Example:
      lexdb contingency oil gas
    """
    _require_words(db, options["corpus"], a, b)
    cells = db.contingency(a, b, **options) or {}
    held = {"11": "both", "12": f"only {a}", "21": f"only {b}", "22": "neither"}
    return [
        {"cell": name, "observed": cells[f"o{cell}"], "expected": cells[f"e{cell}"]}
        for cell, name in held.items()
    ]


@main.command()
@click.argument("word")
@_list_options("collocates", Ranking)
@prints_rows
def collocates(db: Database, word: str, **options: Any) -> Rows:
    """List the words most associated with a word.

    \b
    Example:
      lexdb collocates oil --pos n --measure log_dice
    """
    rows = db.collocates(word, **options)
    _require_words(db, options["corpus"], word)
    return _explained(rows if rows["side"].notna().any() else rows.drop(columns="side"))


@main.command("top-pairs")
@_list_options("top_pairs", Ranking)
@prints_rows
def top_pairs(db: Database, **options: Any) -> Rows:
    """List the most associated pairs of a corpus.

    \b
    Example:
      lexdb top-pairs --pos n --measure yule_q --min-expected 5
    """
    return _explained(db.top_pairs(**options))


@main.command()
@click.argument("corpus")
@click.argument("reference")
@_list_options("keywords", Keywords)
@prints_rows
def keywords(db: Database, corpus: str, reference: str, **options: Any) -> Rows:
    """List the words most typical of a corpus, as against a reference corpus.

    \b
    Example:
      lexdb keywords news brown --pos n
    """
    return db.keywords(corpus, reference, **options)


@export.command()
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--measure", help="A measure of association, in place of counts.")
@macro_options("top_pairs", Ranking, without=("measure", "k", "min_count", "min_expected"))
@click.option("--min-count", default=1, show_default=True, help="The least count.")
@db_option
def cooccurrences(db: Path, target: Path, **options: Any) -> None:
    """Write a sparse matrix of counts, or of a measure, for scipy.sparse.load_npz.

    The words of its rows and columns go beside it, one a line, in TARGET.words.

    \b
    Example:
      lexdb export cooccurrences nouns.npz --pos n --measure ppmi
    """
    from scipy import sparse

    check_target(target, "npz")
    with lexdb.open(db) as database:
        matrix, words = database.cooccurrence_matrix(**options)
    with whole_file(target) as draft, whole_file(Path(f"{target}.words")) as listed, draft.open("wb") as file:
        sparse.save_npz(file, matrix, compressed=False)
        listed.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
