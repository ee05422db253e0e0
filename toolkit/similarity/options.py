"""The options of word and synset similarity."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class Scoring(TypedDict, total=False):
    measure: Annotated[
        str | None,
        Option("One of `lexdb measures`. With none, a default that suits any two words.", short="-m"),
    ]
    senses: Annotated[
        str | None,
        Option("The best pair of senses, or the weighted mean over all pairs.", metavar="max|weighted"),
    ]
    pos: Annotated[
        str | None, Option("One part of speech. With none, the best that the words share.", metavar="n|v|a|r")
    ]
    ic: Annotated[str | None, Option("The IC model, if not `tags`.")]
    lexicon: Annotated[str | None, Option("The lexicon, if not the first loaded.")]
    other_lexicon: Annotated[
        str | None, Option("The lexicon of the second word, to compare across languages.")
    ]
    counts: Annotated[str | None, Option("Sense frequencies to weight by, in place of the lexicon's own.")]


class Searching(TypedDict, total=False):
    k: Annotated[int | None, Option("How many.", short="-k")]
    among: Annotated[list[str] | None, Option("The words or synsets to choose from, if not all.")]
