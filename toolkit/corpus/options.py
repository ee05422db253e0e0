"""The options of association, lists and concordances. Their defaults stand in the macros' signatures."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class Corpus(TypedDict, total=False):
    corpus: Annotated[str | None, Option("Which corpus; by default the first loaded.")]


class Context(Corpus, total=False):
    context: Annotated[str, Option("What is counted: sentence, document, window, adjacent or distance2.")]
    width: Annotated[int, Option("The words on each side of a window.")]


class Measure(TypedDict, total=False):
    measure: Annotated[
        str,
        Option(
            "yule_q, yule_y, odds_ratio, pmi, npmi, ppmi, log_likelihood, chi_squared, phi, t_score, "
            "z_score, dice, log_dice, jaccard or fisher."
        ),
    ]


class Scoring(Measure, Context, total=False):
    pass


class Limit(TypedDict, total=False):
    k: Annotated[int | None, Option("How many rows; NULL, None or -k 0 gives all.", short="-k")]


class Filters(TypedDict, total=False):
    pos: Annotated[str | None, Option("Only words that are mostly this part of speech: n, v, a or r.")]
    lexicon: Annotated[str | None, Option("Whose tag counts say so; by default the first loaded.")]
    min_count: Annotated[int, Option("The least count.")]


class Keywords(Limit, Measure, Filters, total=False):
    pass


class Ranking(Keywords, Context, total=False):
    min_expected: Annotated[
        float | None,
        Option("The least count by chance; by default 1 for Yule's, odds_ratio and the PMIs, else 0."),
    ]


class Concordance(Corpus, Limit, total=False):
    width: Annotated[int, Option("How many words on each side.")]


class Other(TypedDict, total=False):
    """An argument by position in Python and on the command line."""

    other: Annotated[str | None, Option("Only in sentences that also hold this word.")]
