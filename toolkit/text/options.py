"""The options of the calls that compare and search texts."""

from typing import Annotated

from lexdb.core.options import Option
from lexdb.wordnet.options import LexiconOptions

DEFAULT_METHOD = "alignment"
"""The method of the macros `text_similarity` and `text_alignment`, which take no other."""


class Scoring(LexiconOptions, total=False):
    method: Annotated[str | None, Option("alignment, conceptual, idf, entities, graph or combined.")]
    corpus: Annotated[str | None, Option("Where idf takes its idf from, and graph its trigrams.")]
    ic: Annotated[str | None, Option("The IC model of conceptual, idf and graph, if not the first.")]


class Search(LexiconOptions, total=False):
    text_column: Annotated[str | None, Option("The column that holds the texts.", metavar="COLUMN")]


class Nearest(Search, total=False):
    k: Annotated[int | None, Option("How many texts.", short="-k")]
    candidates: Annotated[int | None, Option("How many texts to score, if not 400 + 10 k. More find more.")]


class Duplicates(Search, total=False):
    threshold: Annotated[float, Option("The least score of a pair.")]


def is_default(options: Scoring) -> bool:
    """Whether the options ask for no more than the macro `text_similarity` takes."""
    given = {name for name, value in options.items() if value is not None}
    return given <= {"method", "lexicon"} and options.get("method") in (None, DEFAULT_METHOD)
