"""The indexes behind the taxonomy measures, and the IC models that every taxonomy has."""

import json
import logging
from dataclasses import asdict, dataclass

from lexdb.core.writer import Writer
from lexdb.queries.cascade import delete_where
from lexdb.schema.errors import InputError
from lexdb.similarity import relatedness_index

log = logging.getLogger(__name__)

TAGS = "tags"
INTRINSIC = ("seco", "zhou", "sanchez")


@dataclass(frozen=True)
class Model:
    """The record of an IC model."""

    name: str
    source: str
    settings: str = "{}"
    checksum: str | None = None
    licence: str | None = None
    built_in: bool = False

    def add(self, writer: Writer, taxonomy_id: int) -> int:
        return int(writer.value("similarity/build/ic/add_model", taxonomy_id=taxonomy_id, **asdict(self)))


def refuse_built_in(name: str) -> None:
    if name in (TAGS, *INTRINSIC):
        raise InputError(f"'{name}' is an IC model that every lexicon has; it cannot be replaced or dropped.")


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    index_sense_counts(writer, lexicon_id)
    relatedness_index.index_lexicon(writer, lexicon_id)


def index_sense_counts(writer: Writer, lexicon_id: int) -> None:
    """Index a lexicon's words. If it owns a taxonomy, redo that and the lexicons that borrow it."""
    log.info("Indexing for similarity")
    users = dict(writer.rows("similarity/build/taxonomy_users", lexicon_id=lexicon_id))
    taxonomy_id = users[lexicon_id]
    if taxonomy_id == lexicon_id:
        _derive_built_in_models(writer, taxonomy_id)
    else:  # it may have had a taxonomy of its own until now
        delete_where(writer, "lx_ic_models", lexicon_id=lexicon_id)
    for each in users if taxonomy_id == lexicon_id else [lexicon_id]:
        writer.run("similarity/build/terms", lexicon_id=each)
    add_profiles(writer, taxonomy_id, lexicon_id=None if taxonomy_id == lexicon_id else lexicon_id)


def add_profiles(
    writer: Writer, taxonomy_id: int, *, lexicon_id: int | None = None, model_id: int | None = None
) -> None:
    """Profile the terms of one lexicon, or all, under one of the taxonomy's models, or all."""
    writer.run("similarity/build/bearings", taxonomy_id=taxonomy_id)
    for (each,) in writer.rows("similarity/build/shapes", taxonomy_id=taxonomy_id, lexicon_id=lexicon_id):
        if model_id in {None, each}:
            writer.run("similarity/build/profiles", model_id=each)
            writer.run("similarity/build/landmarks", model_id=each)
    writer.run("similarity/build/store_profiles")


def _derive_built_in_models(writer: Writer, taxonomy_id: int) -> None:
    present = dict(writer.rows("similarity/build/ic/clear_built_in", taxonomy_id=taxonomy_id))
    writer.wasteful |= bool(present)

    def id_of(model: Model) -> int:
        return int(present.get(model.name) or model.add(writer, taxonomy_id))

    model_id = id_of(Model(TAGS, "the lexicon's tag counts", json.dumps({"smoothing": 1}), built_in=True))
    writer.run("similarity/build/ic/tag_counts", lexicon_id=taxonomy_id, counts=None)
    writer.run("similarity/build/ic/from_counts", taxonomy_id=taxonomy_id, model_id=model_id, smoothing=1)
    for method in INTRINSIC:
        model_id = id_of(Model(method, "the shape of the taxonomy", built_in=True))
        writer.run("similarity/build/ic/intrinsic", taxonomy_id=taxonomy_id, model_id=model_id, method=method)
