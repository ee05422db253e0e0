"""Users' pairs and texts, as the tables that the macros read."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexdb.core import frames
from lexdb.core.progress import progress
from lexdb.loaders.spacy_parses import read_parses
from lexdb.queries import Session
from lexdb.schema.errors import InputError
from lexdb.text.options import Scoring, is_default

# A query holds some 150 bytes for each byte of text, and costs 50 ms however little it is given.
_BYTES = 3_000_000
_BYTES_PER_ROW = 20


def pair_parts(first: pa.Array, second: pa.Array, *, parse: bool) -> Iterator[pa.Table]:
    """Tables of (a, b), parsed if need be, each small enough for one query. There is always one."""
    pairs = pa.table({"a": first, "b": second})
    sizes = sum(pc.binary_length(pairs[side]).fill_null(0).to_numpy() for side in "ab") + _BYTES_PER_ROW
    ends = (np.flatnonzero(np.diff(np.cumsum(sizes) // _BYTES)) + 1).tolist()
    with progress("Comparing texts", len(pairs), "pairs") as advance:
        for start, stop in itertools.pairwise([0, *ends, len(pairs)]):
            yield _with_parses(pairs[start:stop]) if parse else pairs[start:stop]
            advance(stop - start)


def scores(session: Session, parts: Iterable[pa.Table], options: Scoring) -> frames.Scores:
    """The score of each row of `pair_parts`; NaN where there is none."""
    return np.concatenate([_part_scores(session, part, options) for part in parts])


def _part_scores(session: Session, part: pa.Table, options: Scoring) -> Any:
    if not is_default(options):
        return session.column("score", "text_similarities", part, **options).to_numpy()
    numbered = frames.in_batches(part.append_column("pair", pa.array(np.arange(len(part)))))
    found = session.arrays("text/calls/default_scores", lx_pairs=numbered, lexicon=options.get("lexicon"))
    return np.ma.filled(found["score"], np.nan)


def parsed_pairs(frame: frames.Frame, first: pa.Array, second: pa.Array) -> frames.Frame:
    """A frame beside a, b and their parses. If it has those same texts as a or b, they are not repeated."""
    parsed, given = pa.concat_tables(pair_parts(first, second, parse=True)), frames.to_arrow(frame)
    same = [n for n in "ab" if n in given.column_names and given[n].to_pylist() == parsed[n].to_pylist()]
    return frames.with_results(frame, parsed.drop_columns(same))


def _with_parses(pairs: pa.Table) -> pa.Table:
    parses = read_parses(pairs["a"].to_pylist() + pairs["b"].to_pylist())
    return pairs.append_column("parse_a", parses[: len(pairs)]).append_column("parse_b", parses[len(pairs) :])


def text_table(session: Session, texts: Any, wanted: str | None) -> tuple[str | pa.Table, str]:
    """A table to search, or its name, and the column that holds the texts."""
    if isinstance(texts, str):
        return texts, _text_column(dict(session.rows("text/calls/columns", texts=texts)), wanted)
    table = frames.to_arrow(texts) if frames.is_table(texts) else pa.table({"text": frames.texts(texts)})
    name = _text_column({field.name: frames.holds_text(field.type) for field in table.schema}, wanted)
    place = table.column_names.index(name)
    return table.set_column(place, name, frames.texts(table.column(place))), name


def _text_column(holds_text: dict[str, bool], wanted: str | None) -> str:
    """The wanted column, else the one called text, else the only one that holds text."""
    named = [name for name in holds_text if name.lower() == str("text" if wanted is None else wanted).lower()]
    textual = [name for name in holds_text if holds_text[name]]
    if named or (wanted is None and len(textual) == 1):
        return (named or textual)[0]
    cause = "Name the column that holds the texts" if wanted is None else f"Unknown column '{wanted}'"
    raise InputError(f"{cause}. Choose from: {', '.join(holds_text)}.")
