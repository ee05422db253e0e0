"""Maps from the Collaborative Interlingual Index to offsets: `i46360 <tab> 02084071-n` on each line."""

import re

import pyarrow as pa

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

_ILI = re.compile(r"\bi\d+\b", re.IGNORECASE)
_SYNSET = re.compile(r"\b(\d{8})-([nvasr])\b", re.IGNORECASE)
_TITLE_LINES = 10


def read(file: File) -> pa.Table:
    """One row per (ili, pos, byte_offset)."""
    rows = []
    for number, line in enumerate(file.text().splitlines(), 1):
        ili, synset = _ILI.search(line), _SYNSET.search(line)
        if not re.match(r"[^\w#]*\w", line):
            continue
        if ili and synset:
            rows.append({"ili": ili[0].lower(), "byte_offset": int(synset[1]), "pos": synset[2].lower()})
        elif ili or synset or rows or number > _TITLE_LINES:
            raise InputError(
                f"{file.label}, line {number}: expected an ILI id and a synset, as in i46360 02084071-n."
            )
    if not rows:
        raise InputError(f"{file.label} is not an ILI map, whose lines are like i46360 02084071-n.")
    return pa.Table.from_pylist(rows)
