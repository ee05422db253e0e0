"""A user's taxonomy: a table of child, parent and words, and optionally pos and definition."""

import hashlib
import logging
import re
from functools import partial
from pathlib import PurePosixPath

import pandas as pd
import pyarrow as pa

from lexdb.loaders.sources import File
from lexdb.loaders.tables.headers import Expected, name_key
from lexdb.loaders.tables.read import Table, read_table
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_HEADINGS = {
    "child": "child|node|id|concept|synset|hyponym|narrower|code|category|term|name",
    "parent": "parent|hypernym|broader",
    "words": "word|lemma|synonym|label|term|name",
    "pos": "pos|part of speech",
    "definition": "definition|gloss|description",
}


def read(source: File | Table, language: str) -> Lexicon:
    expected = Expected([_HEADINGS["child"], _HEADINGS["parent"]], least=2)
    table = source if isinstance(source, Table) else read_table(source, expected)
    name = "taxonomy" if isinstance(source, Table) else PurePosixPath(source.name).stem
    frame, label = pd.DataFrame({column: table.text(column) for column in table.names}), table.label
    frame = _by_role(frame, label).apply(lambda column: column.str.replace("\N{NO-BREAK SPACE}", " "))
    digest = hashlib.sha256(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes())
    rows = pa.Table.from_pandas(frame.rename_axis("line").reset_index())
    return Lexicon(name, name, language, digest.hexdigest(), partial(_stage, rows, label))


def _by_role(frame: pd.DataFrame, label: str) -> pd.DataFrame:
    """The columns of _HEADINGS: by their headings, or the first three in order if there are none."""
    roles = _roles(list(frame.columns))
    if not roles and len(frame) and (roles := _roles(frame.iloc[0].tolist())):
        frame = frame.iloc[1:]
    if frame.empty:
        raise InputError(f"{label} has no rows.")
    if not roles and not _looks_like_links(frame):
        raise InputError(
            f"{label} is not a wordnet. Give Princeton's database files, WN-LMF, an OMW tab file, "
            "or a table with the columns child, parent and words."
        )
    roles = roles or dict(zip(_HEADINGS, range(frame.shape[1]), strict=False))
    if unused := [str(name) for place, name in enumerate(frame.columns) if place not in roles.values()]:
        log.info("%s: left out the columns %s.", label, ", ".join(unused))
    return pd.DataFrame({role: frame.iloc[:, roles[role]] if role in roles else "" for role in _HEADINGS})


def _looks_like_links(frame: pd.DataFrame) -> bool:
    """Without headings, only a parent that is also a child tells a taxonomy from any other table."""
    return frame.shape[1] in {2, 3} and bool(frame.iloc[:, 1].isin(set(frame.iloc[:, 0]) - {""}).any())


def _roles(headings: list[str]) -> dict[str, int]:
    keys = list(map(name_key, headings))
    roles: dict[str, int] = {}
    for role, names in _HEADINGS.items():
        places = (
            place
            for name in names.split("|")
            for place, key in enumerate(keys)
            if re.fullmatch(f"{name}s?( (id|name|code))?", key) and place not in roles.values()
        )
        if (place := next(places, None)) is not None:
            roles[role] = place
    return roles if {"child", "parent"} <= roles.keys() else {}


def _stage(rows: pa.Table, label: str, session: Session) -> None:
    for line, cause in session.rows("wordnet/build/taxonomy/nodes", lx_rows=rows):
        raise InputError(f"{label}, line {line}: {cause}.")
    [(count, first)] = session.rows("wordnet/build/taxonomy/stage")
    if count:
        log.warning("%s: parents with no row became roots (%d, such as '%s').", label, count, first)
