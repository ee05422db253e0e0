"""Loading models of information content."""

import json
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from lexdb.loaders import pedersen, sources
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.writes.offsets import synsets_at
from lexdb.writes.similarity import Model, add_profiles, refuse_built_in
from lexdb.writes.writer import Writer, writing

log = logging.getLogger(__name__)

_MOST_SMOOTHING = 1e9


@dataclass(frozen=True)
class _Place:
    """Where a new model's rows go."""

    lexicon_id: int
    taxonomy_id: int
    model_id: int


def load_ic(
    path: PathLike, source: PathLike, *, name: str, lexicon: str | None = None, replace: bool = False
) -> None:
    """Load one of Pedersen's IC files, such as 'nltk:wordnet_ic/ic-brown.dat', as it is."""
    with sources.opened([source]) as members:
        if len(members) != 1:
            raise InputError(
                f"{source} holds {len(members)} files. Name one, as in nltk:wordnet_ic/ic-brown.dat."
            )
        given, version = pedersen.read(members[0].text(), members[0].label)
        model = Model(name, str(source), checksum=sources.checksum(members))
    with _new_model(path, model, lexicon, replace) as (writer, place):
        found = synsets_at(writer, place.taxonomy_id, given, members[0].label, version=version)
        if odd := writer.value(
            "similarity/build/ic/from_file", lx_given=given, lx_found=found, **vars(place)
        ):
            raise InputError(
                f"{source} counts {odd} more often than its hypernym, whose count must include it."
            )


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
    if not (math.isfinite(smoothing) and 0 <= smoothing <= _MOST_SMOOTHING):
        raise InputError(f"Smoothing must be from 0 to {_MOST_SMOOTHING:.0e}, not {smoothing}.")
    source = f"corpus {corpus}" if corpus is not None else f"sense counts {counts or 'of the lexicon'}"
    settings = {"smoothing": smoothing} | ({} if corpus is None else {"share": share})
    with _new_model(path, Model(name, source, json.dumps(settings)), lexicon, replace) as (writer, place):
        if corpus is None:
            writer.run("similarity/build/ic/tag_counts", counts=counts, **vars(place))
        elif not writer.value("similarity/build/ic/corpus_counts", corpus=corpus, share=share, **vars(place)):
            raise InputError(f"The corpus '{corpus}' has no word that the lexicon knows.")
        writer.run("similarity/build/ic/from_counts", smoothing=smoothing, **vars(place))


@contextmanager
def _new_model(
    path: PathLike, model: Model, lexicon: str | None, replace: bool
) -> Iterator[tuple[Writer, _Place]]:
    """Record a model, let the block fill lx_ic, and index it."""
    refuse_built_in(model.name)
    with writing(path, create=False) as writer:
        [row] = writer.records("wordnet/calls/lexicon", lexicon=lexicon)
        lexicon_id, taxonomy_id = row["lexicon_id"], row["taxonomy_id"]
        writer.claim("lx_ic_models", model.name, replace=replace, lexicon_id=taxonomy_id)
        model_id = model.add(writer, taxonomy_id)
        yield writer, _Place(lexicon_id, taxonomy_id, model_id)
        add_profiles(writer, taxonomy_id, model_id=model_id)
    log.info("Added the IC model '%s'.", model.name)
