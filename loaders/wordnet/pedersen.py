"""The information content files of Pedersen's WordNet::Similarity, which NLTK also reads.

After a first line that names the WordNet, each line has an offset joined to a part of speech, that synset's
count with all below it, and ROOT if it has no hypernym. Offset 0 holds the total of a part of speech, which
is otherwise the sum of its roots.
"""

import math
import re
from collections.abc import Iterator

import pandas as pd

from lexdb.schema.errors import InputError

_LINE = re.compile(r"(\d{1,9})([nvar])\s+(\d+\.?\d*(?:e[-+]?\d{1,2})?)(\s+root)?", re.IGNORECASE | re.ASCII)

_VERSIONS = {"wnver::eOS9lXC6GvMWznF1wkZofDdtbBU": "3.0"}
"""The first line holds a hash of the WordNet that the file was made from."""


def is_ic_file(start: str) -> bool:
    """Whether its first line is one of the format's own."""
    first = next((line for line in map(str.strip, start.splitlines()) if line and line[0] != "#"), "wnver::")
    return first.lower().startswith("wnver::") or bool(_LINE.fullmatch(first))


def read(text: str, label: str) -> tuple[pd.DataFrame, str | None]:
    """Rows of pos, byte_offset, count and total, and the version of WordNet if the file makes it known."""
    counts: dict[tuple[str, int], float] = {}
    totals: dict[str, float] = {}
    version = None
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#") or line.lower().startswith("wnver::"):
            version = _VERSIONS.get(line, version)
        elif found := _LINE.fullmatch(line):
            pos, offset, count = found[2].lower(), int(found[1]), float(found[3])
            if counts.setdefault((pos, offset), count) != count:
                raise InputError(f"{label}, line {number}: {offset}{pos} is given a second, different count.")
            totals[pos] = totals.get(pos, 0) + (count if found[4] else 0)
        else:
            raise InputError(
                f"{label}, line {number}: expected a line like '1740n 1915712 ROOT', not {line[:40]!r}."
            )
    totals |= {pos: counts.pop((pos, 0)) for pos in totals if (pos, 0) in counts}
    if not counts:
        raise InputError(f"{label} has no counts. It should have lines like '1740n 1915712 ROOT'.")
    for (pos, offset), count in counts.items():
        if count > totals[pos]:
            raise InputError(
                f"{label}: {offset}{pos} has a greater count than the ROOT lines. Is one missing?"
            )
    rows = [(pos, offset, count, totals[pos]) for (pos, offset), count in counts.items()]
    return pd.DataFrame(rows, columns=["pos", "byte_offset", "count", "total"]), version


def lines(rows: pd.DataFrame, wordnet: str) -> Iterator[str]:
    """The file for rows of pos, byte_offset, count, total and is_root."""
    yield f"wnver::{'_'.join(wordnet.split())}\n"
    for pos, offset, count, is_root in rows[["pos", "byte_offset", "count", "is_root"]].to_numpy():
        yield f"{offset}{pos} {count:.15g}{' ROOT' if is_root else ''}\n"
    for pos, part in rows.groupby("pos"):
        # A verb under two roots is in both their counts, so the sum of the roots can exceed the total.
        total = part["total"].max()
        if not math.isclose(total, part["count"][part["is_root"]].sum(), rel_tol=1e-13):
            yield f"0{pos!s} {total:.15g}\n"
