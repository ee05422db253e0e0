"""What every wordnet reader gives: a description of a lexicon, and a way to stage its rows."""

from collections.abc import Callable
from dataclasses import dataclass

from lexdb.queries import Session


@dataclass(frozen=True)
class Lexicon:
    """`stage` fills the tables of wordnet/build/staging.sql. `name` is used if the user gives none."""

    name: str
    label: str
    language: str
    checksum: str
    stage: Callable[[Session], None]
    version: str | None = None
    licence: str | None = None
    identifier: str | None = None
    attributes: str | None = None
