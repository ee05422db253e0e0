"""Maps from the Collaborative Interlingual Index to offsets: `i46360 <tab> 02084071-n` on each line."""

import re

import pyarrow as pa

from lexdb.loaders.sources import Member
from lexdb.schema.errors import InputError

_ROW = re.compile(r"\W*(i\d+)\W+(\d{8})-([nvasr])\b", re.IGNORECASE)
_TITLE_LINES = 10


def read(member: Member) -> pa.Table:
    """One row per (ili, pos, byte_offset)."""
    rows = []
    for number, line in enumerate(member.text().splitlines(), 1):
        if found := _ROW.match(line):
            rows.append({"ili": found[1].lower(), "byte_offset": int(found[2]), "pos": found[3].lower()})
        elif re.match(r"[^\w#]*\w", line) and (rows or number > _TITLE_LINES or re.match(r"i\d", line)):
            raise InputError(
                f"{member.label}, line {number}: expected an ILI id and a synset, as in i46360 02084071-n."
            )
    if not rows:
        raise InputError(f"{member.label} is not an ILI map, whose lines are like i46360 02084071-n.")
    return pa.Table.from_pylist(rows)
