"""The options of looking words and synsets up."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class LexiconOptions(TypedDict, total=False):
    lexicon: Annotated[str | None, Option("Which lexicon; by default the first loaded.")]


class SearchOptions(LexiconOptions, total=False):
    examples: Annotated[bool, Option("Search the examples too.")]


class LookupOptions(SearchOptions, total=False):
    pos: Annotated[str | None, Option("Only this part of speech: n, v, a or r, or its name or tag.")]
    exact: Annotated[bool, Option("Only the word itself: no inflection, no loose spelling.")]
    counts: Annotated[str | None, Option("A set of sense frequencies; by default the lexicon's own.")]
    depth: Annotated[int | None, Option("The most links to follow; by default any number.")]
    k: Annotated[int | None, Option("How many lemmas.", short="-k")]
