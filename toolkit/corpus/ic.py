"""Making a model of information content from counts."""

import json

from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.similarity.index import Model
from lexdb.similarity.write import check_smoothing, new_model


def count_ic(
    path: PathLike,
    *,
    name: str,
    corpus: str | None = None,
    counts: str | None = None,
    share: bool = True,
    smoothing: float = 1,
    lexicon: str | None = None,
    replace: bool = False,
) -> None:
    """Make an IC model from a loaded `corpus`, a set of sense `counts`, or else the lexicon's tag counts.

    A corpus word's count is shared equally among its senses, or without `share` goes whole to each.
    `smoothing` is added to every synset's own count; with none, unseen synsets have no IC.
    """
    if corpus is not None and counts is not None:
        raise InputError("Make the model from either a corpus or sense counts, not both.")
    check_smoothing(smoothing)
    source = f"corpus {corpus}" if corpus is not None else f"sense counts {counts or 'of the lexicon'}"
    settings = {"smoothing": smoothing} | ({} if corpus is None else {"share": share})
    with new_model(path, Model(name, source, json.dumps(settings)), lexicon, replace) as (writer, place):
        if corpus is None:
            writer.run("similarity/build/ic/tag_counts", counts=counts, **vars(place))
        elif not writer.value("corpus/build/synset_counts", corpus=corpus, share=share, **vars(place)):
            raise InputError(f"The corpus '{corpus}' has no word that the lexicon knows.")
        writer.run("similarity/build/ic/from_counts", smoothing=smoothing, **vars(place))
