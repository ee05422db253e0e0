"""The row that a corpus gets in lx_corpora, and what goes with it."""

import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Self

import pyarrow as pa
import sqlalchemy as sa

from lexdb.corpus.counting.pieces import Settings
from lexdb.queries import Session
from lexdb.queries.cascade import execute
from lexdb.schema.errors import InputError
from lexdb.schema.tables import metadata

log = logging.getLogger(__name__)

_FILE = pa.struct({"name": pa.string(), "checksum": pa.string()})


@dataclass(frozen=True)
class Record:
    corpus_id: int
    name: str
    source: str
    licence: str | None
    settings: Settings
    options: Mapping[str, Any] = field(default_factory=dict)
    """How it was read or drawn, which is recorded but binds no later text."""
    sense_lexicon: str | None = None

    @classmethod
    def find(cls, session: Session, name: str | None) -> Self:
        [row] = session.records("corpus/build/find", corpus=name)
        recorded = json.loads(row["settings"])
        settings = Settings(**{each.name: recorded.pop(each.name, None) for each in fields(Settings)})
        return cls(
            row["corpus_id"],
            row["name"],
            row["source"],
            row["licence"],
            settings,
            recorded,
            row["sense_lexicon"],
        )

    def extended(self, source: str, licence: str | None, asked: Mapping[str, Any]) -> Self:
        """The record once more is appended, which must not ask for other settings."""
        for option, value in asdict(self.settings).items():
            if asked.get(option) not in {None, value}:
                raise InputError(
                    f"'{self.name}' was loaded with {option}={value}, which holds for all that is added. "
                    "Leave that option out, or choose another name."
                )
        licences = " ".join(dict.fromkeys(filter(None, [self.licence, licence])))
        return replace(self, source=f"{self.source}, {source}", licence=licences or None)

    def save(self, writer: Session, files: Iterable[tuple[str, str]]) -> None:
        """Complete a corpus whose words and counts are in place."""
        read = pa.Table.from_struct_array(pa.array(list(files), _FILE))
        settings = asdict(self.settings)
        values = vars(self) | settings | {"settings": json.dumps(settings | dict(self.options))}
        [(tokens, types)] = writer.rows("corpus/build/corpus", lx_files_read=read, **values)
        _share_blocks(writer, self.corpus_id)
        log.info("The corpus '%s' has %s words, %s of them distinct.", self.name, f"{tokens:,}", f"{types:,}")


def _share_blocks(writer: Session, corpus_id: int) -> None:
    """Write a small corpus again together with the small ones before it, whose blocks are then free.

    Each write takes a new block of 256 KB in every table that it adds to, however few its rows.
    """
    ids = [each for (each,) in writer.rows("corpus/build/small/neighbours", corpus_id=corpus_id)]
    if len(ids) > 1:
        keys = (key for table in metadata.tables.values() for key in table.foreign_keys)
        corpora = metadata.tables["lx_corpora"]
        owned = [key.parent.table for key in keys if key.references(corpora) and key.ondelete == "CASCADE"]
        for table in (corpora, *owned):
            rows = writer.arrow("corpus/build/small/rows", table=table.name, ids=ids)
            execute(writer, table.delete().where(table.c.corpus_id.in_(list(map(sa.literal, ids)))))
            writer.append(table.name, rows)
