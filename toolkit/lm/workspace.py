"""Models and samples that last only as long as a piece of work.

DuckDB looks among a connection's temporary tables before the file's. A workspace makes temporary tables
named like the file's, so the SQL that trains and scores a stored model does the same for a passing one, on
part of a corpus, in a file that is open read-only.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from lexdb.queries import Session
from lexdb.schema.file import cursor

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa


class Workspace(Session):
    def __init__(self, parent: Session) -> None:
        super().__init__(cursor(parent.connection), parent._on_sql)
        self.forget_models()

    def forget_models(self) -> None:
        self.run("lm/build/workspace")

    def sample(self, corpus_id: int, parts: pd.DataFrame) -> None:
        """See only these parts of the corpus's sentences."""
        self.run("lm/build/sample", corpus_id=corpus_id, lx_parts=parts)

    def recount(self, corpus_id: int, order: int) -> None:
        """See only the sample's words and n-grams."""
        self.run("lm/build/recount", corpus_id=corpus_id, order=order)

    def events(self, after: Sequence[int] | None = None) -> pa.Table:
        """The sample's trigrams with their counts, or only those whose middle word is among `after`."""
        return self.arrow("lm/build/events", after=after)


@contextmanager
def workspace(parent: Session) -> Iterator[Workspace]:
    space = Workspace(parent)
    with closing(space.connection):
        yield space


def shuffled_parts(session: Session, corpus_id: int, seed: int) -> pd.DataFrame:
    """A corpus's documents, or runs of sentences if it has few, in random order: `part` and `words`."""
    return session.frame("lm/build/parts", corpus_id=corpus_id, seed=seed)


def split(parts: pd.DataFrame, words: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The first parts, the last of them cut short so that they hold `words` words, and the other parts."""
    wanted = words - (parts["words"].cumsum() - parts["words"])
    return parts.assign(words=parts["words"].clip(upper=wanted))[wanted > 0], parts[wanted <= 0]
