"""The options of searches, association and lists. Their defaults stand in the macros' signatures."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from lexdb.core.options import Option


class Corpus(TypedDict, total=False):
    corpus: Annotated[str | None, Option("Which corpus; by default the first loaded.")]


class Within(TypedDict, total=False):
    within: Annotated[
        str | None,
        Option("Only documents with this metadata: 'country=IND,PAK year=1990..1999'.", metavar="CONDITIONS"),
    ]


class Part(Corpus, Within, total=False):
    pass


class Limit(TypedDict, total=False):
    k: Annotated[int | None, Option("How many rows.", short="-k")]


class Search(Part, total=False):
    min_confidence: Annotated[
        float, Option("A token has no synset, for `synset` and `isa`, if the tagger was less sure than this.")
    ]


class Concordance(Search, Limit, total=False):
    width: Annotated[int, Option("How many words on each side.")]
    context: Annotated[str, Option("Where a line stops: at the ends of its sentence, or of its document.")]
    sort: Annotated[
        str | None, Option("left, match, right or a metadata key; or several, with commas between.")
    ]
    seed: Annotated[int | None, Option("Draw the k lines at random, the same for the same seed.")]


class Other(Concordance, total=False):
    """With an argument that goes by position in Python and on the command line."""

    other: Annotated[str | None, Option("Only in sentences that also hold this word or query.")]


class Distribution(Search, total=False):
    per: Annotated[str, Option("The metadata key whose values divide the corpus.", metavar="KEY")]
    step: Annotated[
        int | None, Option("Gather numbers, or dates' years, in bands this wide: 10 for decades.")
    ]


class Context(Part, total=False):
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


class Filters(Limit, Within, total=False):
    by: Annotated[str, Option("What is listed: word, lemma, pos or tag.")]
    pos: Annotated[
        str | None, Option("Only this part of speech: n, v, a or r. Of a phrase, the last word's.")
    ]
    lexicon: Annotated[
        str | None, Option("Whose tag counts say so, in an untagged corpus; by default the first loaded.")
    ]
    stop_words: Annotated[
        Iterable[str] | None, Option("Words to leave out: 'english' for its function words, or a list.")
    ]


class Frequencies(Corpus, Filters, total=False):
    pass


class Common(Filters, total=False):
    min_count: Annotated[int, Option("The least count.")]


class Terms(Corpus, Common, total=False):
    pass


class Keywords(Measure, Common, total=False):
    reference_within: Annotated[
        str | None, Option("Only these documents of the reference.", metavar="CONDITIONS")
    ]
    n: Annotated[int, Option("How many words in each: 2 to 5 for key phrases.", short="-n")]
    negative: Annotated[bool, Option("List what the part avoids.")]


class Reference(Keywords, total=False):
    """With an argument that goes by position in Python and on the command line."""

    reference: Annotated[str | None, Option("The corpus to compare with; by default the rest of the first.")]


class Ranking(Scoring, Common, total=False):
    min_expected: Annotated[
        float | None,
        Option("The least count by chance; by default 1 for Yule's, odds_ratio and the PMIs, else 0."),
    ]


class Collocates(Ranking, Search, total=False):
    left: Annotated[int | None, Option("A window of this many words before the hit, in place of `width`.")]
    right: Annotated[int | None, Option("A window of this many words after it.")]
