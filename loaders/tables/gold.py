"""Pairs that people have rated, in the files that their authors publish."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Unpack

import numpy as np
import pandas as pd

from lexdb.loaders.options import TableOptions
from lexdb.loaders.sources import File, Sources, one_file, opened
from lexdb.loaders.tables.columns import Pair, pairs_in
from lexdb.loaders.tables.read import Table, place_of
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_RATING_NAMES = ("gold|human", "score|rating|mean|similarity|relatedness")
_NOT_RATINGS = r"(?:^|[\W_])(?:id|index|no|sd|std|stdev)(?:$|[\W_])"
_UNRATED = ["", "na", "n/a", "#n/a", "nan", "null"]
_NOT_DATA = re.compile(r"readme|licen[cs]e|\.pl$")
# SemEval's STS tasks keep the pairs in STS.input.NAME.txt, and the ratings line for line in STS.gs.NAME.txt.
_STS = re.compile(r"(.*\bSTS\d*\.)(input|gs)(\.[^/]*)", re.IGNORECASE)


def read_golds(
    sources: Sources, columns: Pair | None = None, rating: str | None = None, **options: Unpack[TableOptions]
) -> dict[str, pd.DataFrame]:
    """For each file, by name, one row per rated pair: a, b and gold. Incomplete rows are left out.

    `rating` names or numbers the column of ratings. By default it is the column of numbers that is named
    like one, else the first after the pair, else the last before it.
    """
    golds = {}
    with opened(sources, **options) as files:
        for file in [each for each in files if not _NOT_DATA.search(each.base)] or files:
            if sts := _STS.fullmatch(file.label):
                label = _sts_label(sts, "input")
                if sts[2].lower() == "input":
                    golds[label] = _semeval(file, _sts_label(sts, "gs"), files, columns, rating)
                elif label not in [each.label for each in files]:
                    raise InputError(f"{file.label} holds only ratings. Name {label}, which has their pairs.")
            else:
                table, pair = pairs_in(file, columns)
                cells = table.text(_rating_column(table, pair, rating))
                golds[file.label] = _rated(table, pair, cells, file.label)
    uses = Counter(PurePosixPath(label).name for label in golds)
    return {name if uses[name := PurePosixPath(label).name] == 1 else label: golds[label] for label in golds}


def without_tags(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs without the part of speech that some sets, such as MEN, add to every word: `gull-n`."""
    tag = r"-[nvjar]$"
    if not all(pairs[side].str.contains(tag, case=False).all() for side in "ab"):
        return pairs
    return pairs.assign(**{side: pairs[side].str.slice(stop=-2) for side in "ab"})


def _sts_label(sts: re.Match[str], kind: str) -> str:
    return sts[1] + (kind.upper() if sts[2].isupper() else kind) + sts[3]


def _semeval(
    file: File, label: str, files: Sequence[File], columns: Pair | None, rating: str | None
) -> pd.DataFrame:
    if given := [each for each in files if each.label == label]:
        ratings = given[0].text()
    elif Path(label).exists():
        with one_file(label, **file.options) as beside:
            ratings = beside.text()
    else:
        raise InputError(f"The ratings of {file.label} are in {label}, which is missing.")
    table, pair = pairs_in(replace(file, options={**file.options, "header": False}), columns or ("1", "2"))
    cells = pd.Series([line.split("\t")[0].strip() for line in ratings.splitlines()], dtype="str")
    cells.index += 1
    if max(cells.index[cells != ""], default=0) > table.lines[-1] or len(cells) < table.lines[-1]:
        raise InputError(f"{label} and {file.label} must match line for line, and they differ in length.")
    if len(cells.index[cells != ""].difference(table.lines)) or rating:
        raise InputError(
            f"{label} must hold a rating or nothing for each line of {file.label}, and only that."
        )
    return _rated(table, pair, cells[table.lines], label)


def _rated(table: Table, pair: Pair, cells: pd.Series, label: str) -> pd.DataFrame:
    a, b = map(table.text, pair)
    rated = ~cells.str.lower().isin(_UNRATED) & (a != "") & (b != "")
    if not rated.all():
        log.info("%s: left out %d rows that lack a rating or half of the pair.", table.label, (~rated).sum())
    return pd.DataFrame({"a": a[rated], "b": b[rated], "gold": _numbers(cells[rated], label)})


def _rating_column(table: Table, pair: Pair, wanted: str | None) -> str:
    names = table.names
    if wanted:
        return names[place_of(str(wanted), names, table.label)]
    place = names.index(pair[0])
    numeric = [
        name
        for name in names[place:] + names[:place][::-1]
        if name not in pair and table.holds_numbers(name) and not re.search(_NOT_RATINGS, name.lower())
    ]
    if not numeric:
        raise InputError(
            f"{table.label} has no column of ratings. Each row needs a pair and a number; "
            "--rating names the column."
        )
    named = (name for pattern in _RATING_NAMES for name in numeric if re.search(pattern, name.lower()))
    chosen = next(named, numeric[0])
    if len(numeric) > 1:
        log.info("%s: the ratings are in %s; --rating names another column.", table.label, chosen)
    return chosen


def _numbers(cells: pd.Series, label: str) -> pd.Series:
    """A comma is a decimal mark, unless some rating has a point: no scale runs to thousands."""
    plain = cells if cells.str.contains(".", regex=False).any() else cells.str.replace(",", ".")
    numbers = pd.to_numeric(plain.str.replace("−", "-"), errors="coerce").astype(float)
    bad = cells[~np.isfinite(numbers)]
    if len(bad):
        raise InputError(
            f"{label}, line {bad.index[0]}: the rating {bad.iloc[0][:40]!r} is not a number "
            "like the others. Correct it, or leave it empty."
        )
    return numbers
