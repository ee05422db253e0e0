"""What every wordnet reader gives: a description of a lexicon, and a way to stage its rows."""

from collections.abc import Callable
from dataclasses import dataclass

import pyarrow as pa

from lexdb.queries import Session


@dataclass(frozen=True)
class Lexicon:
    """`stage` fills the tables of wordnet/build/staging.sql. `name` is used if the user gives none.

    `extends` is the WN-LMF id and version of a lexicon that must be in the file already. `offsets`, with
    columns pos and byte_offset, are the synsets of WordNet 3.0 that the staged ones stand for. `needs` are
    the ids and versions of the lexicons of the same load that it refers to.
    """

    name: str
    label: str
    language: str
    checksum: str
    stage: Callable[[Session], None]
    version: str | None = None
    licence: str | None = None
    identifier: str | None = None
    attributes: str | None = None
    extends: tuple[str, str] | None = None
    offsets: pa.Table | None = None
    needs: frozenset[tuple[str, str | None]] = frozenset()
