"""Running a query over many pairs of texts in bounded memory, parsing them on the way if need be."""

import itertools
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexdb.loaders.spacy_parses import read_parses
from lexdb.queries import Session

# A query holds some 150 bytes for each byte of text, and costs 50 ms however little it is given.
_BYTES = 3_000_000
_BYTES_PER_ROW = 20


class Batches(Session):
    """A session for `score_pairs` that hands its query the pairs a part at a time."""

    def __init__(self, session: Session, *, parse: bool) -> None:
        super().__init__(session.connection)
        self._session, self._parse = session, parse

    def arrow(self, query: str, /, **values: Any) -> pa.Table:
        pairs = values.pop("lx_pairs")
        results = []
        for start, stop in itertools.pairwise(_bounds(pairs)):
            part = _placed(pairs[start:stop], np.arange(stop - start))
            rows = self._session.arrow(query, lx_pairs=with_parses(part) if self._parse else part, **values)
            results.append(_placed(rows, rows["position"].to_numpy() + start))
        return pa.concat_tables(results)


def with_parses(pairs: pa.Table) -> pa.Table:
    parses = read_parses(pairs["a"].to_pylist() + pairs["b"].to_pylist())
    return pairs.append_column("parse_a", parses[: len(pairs)]).append_column("parse_b", parses[len(pairs) :])


def _bounds(pairs: pa.Table) -> list[int]:
    sizes = sum(pc.binary_length(pairs[side]).fill_null(0).to_numpy() for side in "ab") + _BYTES_PER_ROW
    return [0, *(np.flatnonzero(np.diff(np.cumsum(sizes) // _BYTES)) + 1).tolist(), len(pairs)]


def _placed(rows: pa.Table, positions: Any) -> pa.Table:
    return rows.drop_columns("position").append_column("position", pa.array(positions))
