"""Loading models of information content."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Unpack

from lexdb.core.frames import Frame, to_arrow
from lexdb.core.writer import Writer, writing
from lexdb.loaders import sources
from lexdb.loaders.options import TableOptions, refuse_reading
from lexdb.loaders.tables.headers import Expected
from lexdb.loaders.tables.read import Table, read_table, refuse_options
from lexdb.loaders.wordnet import node_counts, pedersen
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.similarity.index import Model, add_ancestry, refuse_built_in
from lexdb.wordnet.offsets import synsets_at

log = logging.getLogger(__name__)

__all__ = ["load_ic"]

_MOST_SMOOTHING = 1e9


@dataclass(frozen=True)
class _Place:
    """Where a new model's rows go."""

    lexicon_id: int
    taxonomy_id: int
    model_id: int


def load_ic(
    path: PathLike,
    source: PathLike | Frame,
    *,
    name: str,
    smoothing: float = 0,
    lexicon: str | None = None,
    replace: bool = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Load one of Pedersen's IC files, such as 'nltk:wordnet_ic/ic-brown.dat', or a table of node and count.

    A table has each node's own count, to which `smoothing` and the counts of the nodes below it are added.
    """
    check_smoothing(smoothing)
    settings = json.dumps({"smoothing": smoothing})
    if isinstance(source, str | os.PathLike):
        with sources.one_file(source, **reading) as file:
            checksum = sources.checksum([file])
            if pedersen.is_ic_file(file.start()):
                if smoothing:
                    raise InputError(f"{file.label} is taken as it is, so --smoothing does not apply.")
                _load_summed(path, file, Model(name, str(source), checksum=checksum), lexicon, replace)
                return
            table = read_table(file, Expected(["count|frequency"], least=2))
        model = Model(name, str(source), settings, checksum)
    else:
        refuse_reading(reading)
        table, model = Table.of(to_arrow(source)), Model(name, "DataFrame", settings)
    given = node_counts.read(table)
    if not any(given["count"].to_numpy()):
        raise InputError(f"{table.label} has no count above 0.")
    with new_model(path, model, lexicon, replace) as (writer, place):
        [(unknown, example, share)] = writer.rows(
            "similarity/build/ic/node_counts", lx_given=given, lexicon=lexicon, **vars(place)
        )
        cause = (
            f"{unknown:,} nodes that the lexicon lacks, such as '{example}', with {share:.0%} of the counts"
        )
        if share > 0.5:
            raise InputError(f"{table.label} has {cause}. Name another --lexicon, or mend the ids.")
        if unknown:
            log.warning("%s: left out %s.", table.label, cause)
        writer.run("similarity/build/ic/from_counts", smoothing=smoothing, **vars(place))


def check_smoothing(smoothing: float) -> None:
    if not 0 <= smoothing <= _MOST_SMOOTHING:
        raise InputError(f"Smoothing must be from 0 to {_MOST_SMOOTHING:.0e}, not {smoothing}.")


def _load_summed(
    path: PathLike, file: sources.File, model: Model, lexicon: str | None, replace: bool
) -> None:
    refuse_options(file, "separator", "header")
    given, version = pedersen.read(file.text(), file.label)
    with new_model(path, model, lexicon, replace) as (writer, place):
        found = synsets_at(writer, place.taxonomy_id, given, file.label, version=version)
        if odd := writer.value(
            "similarity/build/ic/from_file", lx_given=given, lx_found=found, **vars(place)
        ):
            raise InputError(
                f"{model.source} counts {odd} more often than its hypernym, whose count must include it."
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
