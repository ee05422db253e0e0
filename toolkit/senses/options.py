"""The options of tagging, and of what a tagged corpus shows."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class TaggerOptions(TypedDict, total=False):
    lexicon: Annotated[str | None, Option("Whose tagger and senses; by default the first lexicon's.")]


class Tagged(TypedDict, total=False):
    corpus: Annotated[str | None, Option("Which corpus; by default the first loaded.")]
    pos: Annotated[str | None, Option("Only this part of speech: n, v, a or r.")]


class Sure(Tagged, total=False):
    min_confidence: Annotated[float | None, Option("The least confidence of a sense that counts.")]


class ConceptOptions(Sure, total=False):
    by: Annotated[str, Option("synset, lexfile, or hypernym to roll the counts up the hierarchy.")]
    within: Annotated[str | None, Option("Only documents with this metadata: 'country=IND year=1990..1999'.")]
    k: Annotated[int | None, Option("How many concepts.", short="-k")]


class KeyConceptOptions(ConceptOptions, total=False):
    reference: Annotated[str | None, Option("The corpus to compare with; by default the rest of this one.")]
    reference_within: Annotated[str | None, Option("Only this part of the reference.")]


class SenseOptions(Sure, total=False):
    k: Annotated[int | None, Option("How many examples of each sense.", short="-k")]


class SketchOptions(Tagged, total=False):
    k: Annotated[int | None, Option("How many words in each relation.", short="-k")]
    min_count: Annotated[int, Option("The least count.")]
