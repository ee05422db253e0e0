"""The options of tagging, and of what a tagged corpus shows."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class TaggerOptions(TypedDict, total=False):
    lexicon: Annotated[str | None, Option("Whose tagger and senses; by default the first lexicon's.")]
