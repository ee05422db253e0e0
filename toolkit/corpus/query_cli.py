"""Commands that look into a corpus, and say which words go together."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database
from lexdb.core.cli import export, main
from lexdb.core.cli_options import Command, db_option, macro_options, prints_rows, together
from lexdb.core.cli_tables import one_or_many, pair_arguments
from lexdb.core.output import Rows, check_target, picture_format, save_figure, whole_file
from lexdb.corpus.cli import with_meta_columns
from lexdb.corpus.options import (
    Collocates,
    Concordance,
    Context,
    Distribution,
    Frequencies,
    Keywords,
    Ranking,
    Scoring,
    Search,
    Terms,
)
from lexdb.queries.stored import stored_objects


def _stop_words(_context: click.Context, _option: click.Parameter, given: str | None) -> Iterable[str] | None:
    if given is None or given == "english":
        return given
    from lexdb.loaders.tables.columns import read_words

    return [] if given == "none" else read_words(given)


def _stop_option(macro: str) -> Callable[[Command], Command]:
    default = stored_objects()[macro].parameters["stop_words"]
    return click.option(
        "--stop-words",
        metavar="english|none|FILE",
        default=None if default == "NULL" else default.strip("'"),
        show_default=True,
        callback=_stop_words,
        help="Words to leave out: English function words, or those of a file, one a line.",
    )


def _list_options(macro: str, options: type) -> Callable[[Command], Command]:
    return together(macro_options(macro, options, without=("stop_words",)), _stop_option(macro))


_plot_option = click.option(
    "--plot",
    metavar="FILE",
    callback=lambda _context, _option, path: path and picture_format(path) and path,
    help="Draw it too, to a .png, .svg or .pdf file.",
)


def _require_hits(db: Database, corpus: str | None, *queries: str | None) -> None:
    """Say why there are no rows, if it is that a query is nowhere in the corpus."""
    for query in filter(None, queries):
        if not db.has_word(query, corpus=corpus) and db.concordance(query, corpus=corpus, k=1).empty:
            hint = " A phrase takes no double quotes." if re.fullmatch(r'"[^"]* [^"]*"', query) else ""
            raise lexdb.InputError(f"'{query}' does not occur in the corpus.{hint}")


@main.command()
@_list_options("frequencies", Frequencies)
@prints_rows
def frequencies(db: Database, **options: Any) -> Rows:
    """List a corpus's words, with counts, document frequencies and idf.

    \b
    Examples:
      lexdb frequencies --corpus news -k 0 -o words.csv
      lexdb frequencies --within year=1990..1999 --by lemma --pos v
    """
    return db.word_frequencies(**options)


@main.command()
@click.argument("n", type=int)
@_list_options("ngram_frequencies", Frequencies)
@prints_rows
def ngrams(db: Database, n: int, **options: Any) -> Rows:
    """List the most frequent runs of N words.

    \b
    Example:
      lexdb ngrams 3 --corpus news --stop-words english
    """
    return db.ngrams(n, **options)


@main.command()
@_list_options("terms", Terms)
@prints_rows
def terms(db: Database, **options: Any) -> Rows:
    """List a corpus's terms of two to five words, by C-value.

    \b
    Example:
      lexdb terms --corpus un --within year=2000.. --pos n
    """
    return db.terms(**options)


@main.command()
@click.argument("query")
@click.argument("other", required=False)
@macro_options("concordance", Concordance)
@prints_rows
def concordance(db: Database, query: str, other: str | None, **options: Any) -> Rows:
    """Show a word, phrase or CQL query in context; with OTHER, in sentences that hold both.

    \b
    Examples:
      lexdb concordance oil gas --corpus news
      lexdb concordance 'climat* change' --within year=..1990 --context document
      lexdb concordance '[pos="ADJ"] "peace"' --sort match,year -k 50 --seed 1
    """
    rows = db.concordance(query, other, **options)
    if rows.empty:
        _require_hits(db, options["corpus"], query, other)
    click.echo(f"{len(rows):,} of {max(rows['total'], default=0):,} hits.", err=True)
    return with_meta_columns(rows.drop(columns=["line", "total"]))


@main.command()
@click.argument("queries", nargs=-1, required=True, metavar="QUERY...")
@macro_options("distribution", Distribution)
@_plot_option
@prints_rows
def distribution(db: Database, queries: tuple[str, ...], plot: str | None, **options: Any) -> Rows:
    """Count queries for each value of a metadata key, with rates per million words.

    \b
    Example:
      lexdb distribution 'climat*' 'terroris*' --per year --plot trend.png
    """
    import pandas as pd

    rates = {query: db.distribution(query, **options) for query in queries}
    if plot:
        from lexdb.corpus.pictures import draw_rates

        save_figure(draw_rates(rates, options["per"]), plot)
    return pd.concat(rates, names=["query"]).reset_index("query", drop=len(rates) == 1).reset_index(drop=True)


@main.command()
@click.argument("queries", nargs=-1, required=True, metavar="QUERY...")
@macro_options("dispersion", Distribution)
@_plot_option
@prints_rows
def dispersion(db: Database, queries: tuple[str, ...], plot: str | None, **options: Any) -> Rows:
    """Say how evenly queries are spread: range, Gries's DP and Juilland's D.

    \b
    Example:
      lexdb dispersion peace apartheid --per country --plot strips.png
    """
    rows = [{"query": query} | db.dispersion(query, **options) for query in queries]
    if plot:
        save_figure(
            db.draw_dispersion(*queries, **{name: options[name] for name in Search.__annotations__}), plot
        )
    return rows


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
    if not (cells := db.contingency(a, b, **options)):
        absent = [word for word in (a, b) if not db.has_word(word, corpus=options["corpus"])]
        raise lexdb.InputError(
            f"'{absent[0]}' does not occur in the corpus as a word."
            if absent
            else f"'{a}' or '{b}' does not occur in that part."
        )
    held = {"11": "both", "12": f"only {a}", "21": f"only {b}", "22": "neither"}
    return [
        {"cell": name, "observed": cells[f"o{cell}"], "expected": cells[f"e{cell}"]}
        for cell, name in held.items()
    ]


@main.command()
@click.argument("query")
@_list_options("collocates", Collocates)
@prints_rows
def collocates(db: Database, query: str, **options: Any) -> Rows:
    """List the words most associated with a word, a phrase or a CQL query.

    \b
    Examples:
      lexdb collocates oil --pos n --measure log_dice
      lexdb collocates 'climate change' --left 3 --right 0 --by lemma --within year=2000..
    """
    rows = db.collocates(query, **options)
    if rows.empty:
        _require_hits(db, options["corpus"], query)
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
@click.argument("reference", required=False)
@_list_options("keywords", Keywords)
@_plot_option
@prints_rows
def keywords(db: Database, corpus: str, reference: str | None, plot: str | None, **options: Any) -> Rows:
    """List the words most typical of a corpus or a part, as against another corpus or the rest.

    \b
    Examples:
      lexdb keywords news brown --pos n
      lexdb keywords un --within country=IND -n 2 --plot india.png
    """
    rows = db.keywords(corpus, reference, **options)
    if plot:
        from lexdb.corpus.pictures import draw_keywords

        save_figure(draw_keywords(rows, options["measure"]), plot)
    return rows


@export.command()
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--measure", help="A measure of association, in place of counts.")
@macro_options(
    "top_pairs", Ranking, without=("measure", "k", "min_count", "min_expected", "by", "stop_words")
)
@_stop_option("top_pairs")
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
