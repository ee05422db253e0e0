"""Maps from the Collaborative Interlingual Index to offsets: `i46360 <tab> 02084071-n` on each line.

The maps to versions before 3.0 add a confidence. Those in Turtle have a triple on each line.
"""

import logging
import re

import pyarrow as pa

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_ILI = re.compile(r"\bi\d+\b", re.IGNORECASE)
_SYNSET = re.compile(
    r"\b[1-4]?(\d{8})-([nvasr])\b", re.IGNORECASE
)  # 3.1 in RDF puts a digit for the pos first
_CONFIDENCE = re.compile(r"[\s,;\"]+(\d*[.,]?\d+(?:e-?\d+)?)[\s,;\"]*", re.IGNORECASE)
_TITLE_LINES = 10


def read(file: File) -> pa.Table:
    """One row per (ili, pos, byte_offset, confidence)."""
    rows = []
    for number, line in enumerate(file.text().splitlines(), 1):
        ili, synset = _ILI.search(line), _SYNSET.search(line)
        if not re.match(r"[^\w#@]*\w", line):
            continue
        if ili and synset:
            given = _CONFIDENCE.fullmatch(line, max(ili.end(), synset.end()))
            pos, confidence = (
                synset[2].lower().replace("s", "a"),
                float(given[1].replace(",", ".")) if given else 1.0,
            )
            rows.append(
                {"ili": ili[0].lower(), "byte_offset": int(synset[1]), "pos": pos, "confidence": confidence}
            )
        elif ili or synset or rows or number > _TITLE_LINES:
            raise InputError(
                f"{file.label}, line {number}: expected an ILI id and a synset, as in i46360 02084071-n."
            )
    if not rows:
        raise InputError(f"{file.label} is not an ILI map, whose lines are like i46360 02084071-n.")
    return pa.Table.from_pylist(rows)


def surest(ids: pa.Table, source: str) -> pa.Table:
    """The rows that no surer one contradicts, with another synset for their id or id for their synset."""
    rows = ids.to_pandas()
    for key in (["ili"], ["pos", "byte_offset"]):
        rows = rows[rows["confidence"] == rows.groupby(key)["confidence"].transform("max")]
    if len(rows) < len(ids):
        log.warning("%s: left out %d rows that surer ones overrule.", source, len(ids) - len(rows))
    return ids.take(rows.index.to_numpy())
