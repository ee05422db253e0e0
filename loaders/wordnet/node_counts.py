"""A table of how often each node of a taxonomy is used, as gene annotations or a catalogue give."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa

from lexdb.loaders.tables.read import Table
from lexdb.schema.errors import InputError

_MOST = 1e15


def read(table: Table) -> pa.Table:
    """One row per (key, count). Ids may be numbers too, so only a heading makes the first column counts."""
    headed = [name for name in table.names if re.search("count|freq", name, re.IGNORECASE)]
    numeric = [name for name in table.names if table.holds_numbers(name)]
    counts = [name for name in headed if name in numeric] or [
        name for name in numeric if name != table.names[0]
    ]
    others = [name for name in table.names if name not in counts]
    if len(counts) != 1 or not others:
        raise InputError(f"{table.label} needs one column of nodes and one of counts. Head them node, count.")
    named = (
        name for name in others if re.search(r"(\b|_)(id|node|term|synset|concept)\b", name, re.IGNORECASE)
    )
    keys, cells = table.text(next(named, others[0])), table.text(counts[0])
    numbers = pd.to_numeric(cells, errors="coerce").astype(float)
    for line, cell in cells[~(np.isfinite(numbers) & numbers.between(0, _MOST))].items():
        raise InputError(
            f"{table.label}, line {line}: '{cell}' is not a count. Write a plain number from 0 up."
        )
    totals = numbers.groupby(keys).sum()
    return pa.table({"key": pa.array(totals.index, pa.string()), "count": totals.to_numpy()})
