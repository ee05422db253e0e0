"""What the measures derive from a lexicon, and the IC models that every taxonomy has."""

import json
import logging
from dataclasses import asdict, dataclass

from lexdb.core.writer import Writer
from lexdb.queries.cascade import delete_where
from lexdb.schema.errors import InputError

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
    """Fill this subject's tables for one lexicon, replacing any rows that it had."""
    log.info("Indexing for similarity")
    if writer.names("lx_lexicons", lexicon_id=lexicon_id, taxonomy_id=lexicon_id):
        _derive_built_in_models(writer, lexicon_id)
        add_ancestry(writer, lexicon_id)
    else:  # it may have had a taxonomy of its own until now
        delete_where(writer, "lx_ic_models", lexicon_id=lexicon_id)
    _add_feature_vectors(writer, lexicon_id)


def add_ancestry(writer: Writer, taxonomy_id: int, model_id: int | None = None) -> None:
    """List each node's ancestors under one of the taxonomy's models, or all."""
    for (each,) in writer.rows("similarity/build/landmarks", taxonomy_id=taxonomy_id):
        if model_id in {None, each}:
            writer.run("similarity/build/ancestry", model_id=each)
    writer.run("similarity/build/store_ancestry")


def _add_feature_vectors(writer: Writer, lexicon_id: int) -> None:
    for step in (
        "similarity/build/relatedness/glosses",
        "similarity/build/relatedness/links",
        "similarity/build/relatedness/synset_vectors",
        "similarity/build/relatedness/keep_drafts",
        "similarity/build/relatedness/blends",
        "similarity/build/relatedness/keep_drafts",
    ):
        writer.run(step, lexicon_id=lexicon_id)
    for (borrower_id,) in writer.rows("similarity/build/relatedness/store", lexicon_id=lexicon_id):
        _add_feature_vectors(writer, borrower_id)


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
