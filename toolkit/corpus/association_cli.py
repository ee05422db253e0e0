"""Commands about which words go together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import export, main
from lexdb.core.cli_options import Command, corpus_option, db_option, lexicon_option, prints_rows, together
from lexdb.core.cli_tables import one_or_many, pair_arguments
from lexdb.core.output import Rows, whole_file
from lexdb.corpus.cli import k_option, require_words


def _measure_option(default: str | None) -> Callable[[Command], Command]:
    return click.option(
        "--measure",
        default=default,
        show_default=True,
        help="yule_q, yule_y, odds_ratio, pmi, npmi, ppmi, log_likelihood, chi_squared, phi, t_score, "
        "z_score, dice, log_dice, jaccard or fisher.",
    )


def _filter_options(min_count: int) -> Callable[[Command], Command]:
    return together(
        click.option("--pos", help="Only words that are mostly n, v, a or r."),
        lexicon_option,
        click.option("--min-count", default=min_count, show_default=True, help="The least count."),
    )


_context_options = together(
    corpus_option,
    click.option(
        "--context",
        default="sentence",
        show_default=True,
        help="sentence, document, window, adjacent or distance2.",
    ),
    click.option("--width", default=5, show_default=True, help="The words on each side of a window."),
)

_ranking_options = together(
    k_option,
    _measure_option("log_likelihood"),
    _context_options,
    _filter_options(min_count=3),
    click.option(
        "--min-expected",
        type=float,
        help="The least count by chance.  [default: 1 for Yule's, odds_ratio and the PMIs, else 0]",
    ),
)


def _explained(rows: Rows) -> Rows:
    if len(rows) == 0:
        click.echo(
            "Nothing passes the filters. In a small corpus, try --min-count 1 --min-expected 0.", err=True
        )
    return rows


@main.command()
@pair_arguments
@_measure_option("yule_q")
@_context_options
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
@_context_options
@prints_rows
def contingency(db: Database, a: str, b: str, **options: Any) -> Rows:
    """Show the 2x2 table of two words, with the counts that chance would give.

    \b
    Example:
      lexdb contingency oil gas
    """
    require_words(db, options["corpus"], a, b)
    cells = db.contingency(a, b, **options) or {}
    held = {"11": "both", "12": f"only {a}", "21": f"only {b}", "22": "neither"}
    return [
        {"cell": name, "observed": cells[f"o{cell}"], "expected": cells[f"e{cell}"]}
        for cell, name in held.items()
    ]


@main.command()
@click.argument("word")
@_ranking_options
@prints_rows
def collocates(db: Database, word: str, **options: Any) -> Rows:
    """List the words most associated with a word.

    \b
    Example:
      lexdb collocates oil --pos n --measure log_dice
    """
    rows = db.collocates(word, **options)
    require_words(db, options["corpus"], word)
    return _explained(rows if rows["side"].notna().any() else rows.drop(columns="side"))


@main.command("top-pairs")
@_ranking_options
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
@k_option
@_measure_option("log_likelihood")
@_filter_options(min_count=3)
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
@_measure_option(None)
@_context_options
@_filter_options(min_count=1)
@db_option
def cooccurrences(db: Path, target: Path, **options: Any) -> None:
    """Write a sparse matrix of counts, or of a measure, for scipy.sparse.load_npz.

    The words of its rows and columns go beside it, one a line, in TARGET.words.

    \b
    Example:
      lexdb export cooccurrences nouns.npz --pos n --measure ppmi
    """
    from scipy import sparse

    with lexdb.open(db) as database:
        matrix, words = database.cooccurrence_matrix(**options)
    with whole_file(target) as draft, whole_file(Path(f"{target}.words")) as listed, draft.open("wb") as file:
        sparse.save_npz(file, matrix, compressed=False)
        listed.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
