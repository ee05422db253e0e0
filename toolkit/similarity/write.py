"""Loading models of information content."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from lexdb.core.writer import Writer, writing
from lexdb.loaders import sources
from lexdb.loaders.wordnet import pedersen
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.similarity.index import Model, add_ancestry, refuse_built_in
from lexdb.wordnet.offsets import synsets_at

log = logging.getLogger(__name__)

__all__ = ["load_ic"]


@dataclass(frozen=True)
class _Place:
    """Where a new model's rows go."""

    lexicon_id: int
    taxonomy_id: int
    model_id: int


def load_ic(
    path: PathLike,
    source: PathLike,
    *,
    name: str,
    lexicon: str | None = None,
    encoding: str | None = None,
    replace: bool = False,
) -> None:
    """Load one of Pedersen's IC files, such as 'nltk:wordnet_ic/ic-brown.dat', as it is."""
    with sources.one_file(source, encoding=encoding) as file:
        given, version = pedersen.read(file.text(), file.label)
        model = Model(name, str(source), checksum=sources.checksum([file]))
    with new_model(path, model, lexicon, replace) as (writer, place):
        found = synsets_at(writer, place.taxonomy_id, given, file.label, version=version)
        if odd := writer.value(
            "similarity/build/ic/from_file", lx_given=given, lx_found=found, **vars(place)
        ):
            raise InputError(
                f"{source} counts {odd} more often than its hypernym, whose count must include it."
            )


@contextmanager
def new_model(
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
        add_ancestry(writer, taxonomy_id, model_id=model_id)
    log.info("Added the IC model '%s'.", model.name)
