"""The row that a corpus gets in lx_corpora, and what goes with it."""

import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Self

import pyarrow as pa

from lexdb.counting.pieces import Settings
from lexdb.counting.workspace import Workspace
from lexdb.queries import Session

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

    @classmethod
    def find(cls, session: Session, name: str | None) -> Self:
        [row] = session.records("corpus/build/find", corpus=name)
        recorded = json.loads(row["settings"])
        settings = Settings(**{each.name: recorded.pop(each.name) for each in fields(Settings)})
        return cls(row["corpus_id"], row["name"], row["source"], row["licence"], settings, recorded)

    def save(self, writer: Session, workspace: Workspace, files: Iterable[tuple[str, str]]) -> None:
        """Complete a corpus whose words and counts are in place."""
        read = pa.Table.from_struct_array(pa.array(list(files), _FILE))
        writer.run("corpus/build/files", corpus_id=self.corpus_id, lx_files_read=read)
        writer.run("corpus/build/rewrites", corpus_id=self.corpus_id, **workspace.rewrites)
        settings = asdict(self.settings)
        values = vars(self) | settings | {"settings": json.dumps(settings | dict(self.options))}
        [(tokens, types)] = writer.rows("corpus/build/corpus", **values)
        log.info("The corpus '%s' has %s words, %s of them distinct.", self.name, f"{tokens:,}", f"{types:,}")
