"""Pairs that people have rated, in the files that their authors publish."""

import logging
import os
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from lexdb.loaders.tables import find_column, holds_numbers, read_pairs, source_name
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)

_RATING_NAMES = ("gold|human", "score|rating|mean|similarity|relatedness")
_NOT_RATINGS = r"(?:^|[\W_])(?:id|index|no|sd|std|stdev)(?:$|[\W_])"
_UNRATED = ["", "na", "n/a", "#n/a", "nan", "null"]


def read_golds(
    files: PathLike | Iterable[PathLike], columns: tuple[str, str] | None = None, rating: str | None = None
) -> dict[str, pd.DataFrame]:
    """`read_gold` of each file, under its name, or its whole path if two files have one name."""
    sources = {
        source_name(each): each for each in ([files] if isinstance(files, str | os.PathLike) else files)
    }
    if not sources:
        raise InputError("Give at least one file of rated pairs.")
    clash = len({Path(name).name for name in sources}) < len(sources)
    return {
        name if clash else Path(name).name: read_gold(each, columns, rating) for name, each in sources.items()
    }


def read_gold(
    source: PathLike, columns: tuple[str, str] | None = None, rating: str | None = None
) -> pd.DataFrame:
    """One row per rated pair: a, b and gold, indexed by line. Incomplete rows are left out.

    `rating` names or numbers the column of ratings. By default it is the column of numbers that is named
    like one, else the first after the pair, else the last before it.
    """
    frame, (first, second) = read_pairs(source, columns)
    column = find_column(frame, rating, source) if rating else _rating_column(frame, (first, second), source)
    cells = frame[column].astype("str").fillna("").str.strip()
    rated = ~cells.str.lower().isin(_UNRATED) & (frame[[first, second]].fillna("") != "").all(axis="columns")
    if not rated.all():
        log.info(
            "%s: left out %d rows that lack a rating or half of the pair.",
            source_name(source),
            (~rated).sum(),
        )
    gold = _numbers(cells[rated], source)
    return pd.DataFrame({"a": frame[first][rated], "b": frame[second][rated], "gold": gold})


def without_tags(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs without the part of speech that some sets, such as MEN, add to every word: `gull-n`."""
    tag = r"-[nvjar]$"
    if not all(pairs[side].str.contains(tag, case=False).all() for side in "ab"):
        return pairs
    return pairs.assign(**{side: pairs[side].str.slice(stop=-2) for side in "ab"})


def _rating_column(frame: pd.DataFrame, pair: tuple[str, str], source: PathLike) -> str:
    names = list(frame.columns)
    place = names.index(pair[0])
    numeric = [
        name
        for name in names[place:] + names[:place][::-1]
        if name not in pair and holds_numbers(frame[name]) and not re.search(_NOT_RATINGS, name.lower())
    ]
    if not numeric:
        raise InputError(
            f"{source_name(source)} has no column of ratings. Each row needs a pair and a number; "
            "--rating names the column."
        )
    named = (name for pattern in _RATING_NAMES for name in numeric if re.search(pattern, name.lower()))
    chosen = next(named, numeric[0])
    if len(numeric) > 1:
        log.info("%s: the ratings are in %s; --rating names another column.", source_name(source), chosen)
    return chosen


def _numbers(cells: pd.Series, source: PathLike) -> pd.Series:
    """A comma is a decimal mark, unless some rating has a point: no scale runs to thousands."""
    plain = cells if cells.str.contains(".", regex=False).any() else cells.str.replace(",", ".")
    numbers = pd.to_numeric(plain.str.replace("−", "-"), errors="coerce").astype(float)
    bad = cells[~np.isfinite(numbers)]
    if len(bad):
        raise InputError(
            f"{source_name(source)}, line {bad.index[0]}: the rating {bad.iloc[0][:40]!r} is not a number "
            "like the others. Correct it, or leave it empty."
        )
    return numbers
