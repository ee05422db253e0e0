"""A user's taxonomy: a table of child, parent and words, and optionally pos and definition.

Headings name the columns where they can. The cells show which holds the ids that the parents use.
"""

import hashlib
import logging
import re
from functools import partial
from itertools import permutations
from pathlib import PurePosixPath

import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from lexdb.loaders.sources import File
from lexdb.loaders.tables.headers import Expected, mostly_numbers, name_key
from lexdb.loaders.tables.read import Table, read_table
from lexdb.loaders.wordnet import paths, terms
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

FORMATS = (
    "Princeton's database files, WN-LMF, OMW tab files, OBO, SKOS, OWL, a list of paths, "
    "or one table with the columns child, parent and words"
)

_HEADINGS = {
    "child": "child|node|id|concept|synset|hyponym|narrower|code|category|term|name",
    "parent": "parent|hypernym|broader",
    "words": "word|lemma|synonym",
    "label": "label|term|name|title",
    "pos": "pos|part of speech",
    "definition": "definition|gloss|description",
}
_MOST_COLUMNS = 30
"""Every pair of so many columns is tried as child and parent."""
_NO_PARENT = ["", "-", "0", "-1", "na", "n/a", "nan", "none", "null", "\\n"]


def read(source: File | Table, language: str) -> Lexicon:
    expected = Expected([_HEADINGS["child"], _HEADINGS["parent"]], least=2)
    table = source if isinstance(source, Table) else read_table(source, expected)
    name = "taxonomy" if isinstance(source, Table) else PurePosixPath(source.name).stem
    frame, label = pd.DataFrame({column: table.text(column) for column in table.names}), table.label
    frame = frame.apply(lambda column: column.str.replace("\N{NO-BREAK SPACE}", " "))
    told = isinstance(source, File) and source.options.get("header") is False
    if not told and all(re.fullmatch(r"column\d+", each) for each in table.names):
        frame = _under_headings(frame)
    if frame.empty:
        raise InputError(f"{label} has no rows.")
    if "parent" not in _roles(list(frame.columns)) and (listed := _path_rows(frame)):
        [lexicon] = terms.lexicons(paths.facts(listed, label), name, label, _checksum(frame), language)
        return lexicon
    frame = _by_role(frame, label)
    rows = pa.Table.from_pandas(frame.rename_axis("line").reset_index())
    return Lexicon(name, name, language, _checksum(frame), partial(_stage, rows, label))


def _checksum(frame: pd.DataFrame) -> str:
    return hashlib.sha256(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes()).hexdigest()


def _under_headings(frame: pd.DataFrame) -> pd.DataFrame:
    """Without a header that the table reader did not know for one: a first row that links to nothing."""
    first = frame.iloc[0].tolist()
    roles = _roles(first)
    if {"child", "parent"} <= roles.keys():
        headed = True
    elif _path_rows(frame):
        headed = frame.shape[1] > 1 and not re.search(r"[\d>]", "".join(first))
    elif pair := _linked_columns(frame.iloc[1:], {}):
        children, parents = (_keys(frame.iloc[:, place]) for place in pair)
        alone = (
            not pd.concat([children, parents])
            .iloc[1:]
            .drop(frame.index[0])
            .isin([children.iloc[0], parents.iloc[0]])
            .any()
        )
        # Where roots have rows, or ids have digits, so would the first row's.
        numbered = children.str.contains(r"\d")
        odd = parents.isin(_NO_PARENT).any() or (numbered.iloc[1:].all() and not numbered.iloc[0])
        headed = alone and parents.iloc[0] not in _NO_PARENT and bool(roles or odd)
    else:
        headed = False
    return frame.iloc[1:].set_axis(first, axis="columns") if headed else frame


def _path_rows(frame: pd.DataFrame) -> list[paths.Row]:
    """The cells of a column of paths, if there is one, with the ids of a first column beside it."""
    for place in range(frame.shape[1]):
        if paths.are_paths((cells := frame.iloc[:, place]).head(500)):
            with_ids = place > 0 and frame.iloc[:, 0].str.contains(r"\d").all()
            ids = frame.iloc[:, 0].tolist() if with_ids else [None] * len(frame)
            return list(zip(frame.index, ids, cells, strict=True))
    return []


def _by_role(frame: pd.DataFrame, label: str) -> pd.DataFrame:
    """The columns of _HEADINGS."""
    headings = list(map(str, frame.columns))
    roles = _roles(headings)
    pair = _linked_columns(frame, roles)
    if pair and pair != (roles.get("child"), roles.get("parent")):
        log.info("%s: the ids are in %s, and the parents in %s.", label, *(headings[place] for place in pair))
        roles = _roles(headings, child=pair[0], parent=pair[1])
    elif not pair and "parent" in roles and len(headings) > 2:
        parents = _keys(frame.iloc[:, roles["parent"]])
        given = parents[~parents.isin(_NO_PARENT)]
        if len(given) < len(parents) and given.nunique() > 1 and given.str.contains(r"\d").all():
            raise InputError(
                f"{label}, line {given.index[0]}: no column has the id '{given.iloc[0]}', "
                "nor any other parent's. Write the parents as the ids are written."
            )
    if not {"child", "parent"} <= roles.keys():
        raise InputError(f"{label} is not a wordnet. Give {FORMATS}.")
    numbered = [it for it, name in enumerate(headings) if re.fullmatch(r"parent( id)? ?\d", name_key(name))]
    spare = [place for place in range(len(headings)) if place not in {*roles.values(), *numbered}]
    textual = [place for place in spare if not mostly_numbers(frame.iloc[:200, place])]
    if textual and not {"words", "label"} & roles.keys():
        if headings[textual[0]] == "column3" and len(headings) == 3:
            roles["words"] = textual[0]
        elif frame.iloc[:, roles["child"]].str.contains(r"\d").mean() > 0.5:  # ids, which are no words
            roles["label"] = max(textual, key=lambda place: frame.iloc[:, place].nunique() > len(frame) / 2)
    if unused := [headings[place] for place in spare if place not in roles.values()]:
        log.info("%s: left out the columns %s.", label, ", ".join(unused))
    columns = pd.DataFrame({role: frame.iloc[:, roles[role]] if role in roles else "" for role in _HEADINGS})
    further = (columns.assign(parent=frame.iloc[:, place]) for place in numbered if place != roles["parent"])
    return pd.concat([columns, *further])


def _linked_columns(frame: pd.DataFrame, roles: dict[str, int]) -> tuple[int, int] | None:
    """The column of ids and the one that refers to them. Of several, the pair with most parents."""
    if frame.shape[1] == 2 and {"child", "parent"} <= roles.keys():
        return None
    places = sorted({*range(min(frame.shape[1], _MOST_COLUMNS)), *roles.values()})
    keys = {place: _keys(frame.iloc[:, place]) for place in places}
    headed = [place for place in places if "parent" in _roles([str(frame.columns[place])])]
    no_ids = {roles.get(role) for role in ("words", "pos", "definition")} | set(headed)
    scores = {}
    for child, parent in permutations(places, 2):
        if child in no_ids or parent not in (headed or places) or (keys[child] == "").mean() > 0.5:
            continue
        named = keys[parent].str.replace(r"\s*[;|].*", "", regex=True)
        given = named[~named.isin(_NO_PARENT) & (named != keys[child])]
        found = given[given.isin(keys[child].unique())]
        # With no heading to go by, a bare list of links may name few of its parents; a wider table may not.
        sure = "parent" in roles or (
            (2 * len(found) > len(given) or (child, parent) == (0, 1))
            and not _mostly_cyclic(keys[child][found.index], found)
        )
        if len(found) and sure:
            rooted = len(given) < len(frame)
            scores[child, parent] = (
                rooted,
                found.nunique(),
                keys[child].nunique(),
                child == roles.get("child"),
            )
    return max(scores, key=scores.__getitem__, default=None)


def _keys(cells: pd.Series) -> pd.Series:
    return cells.str.lower().str.replace("_", " ").str.replace(r"^(-?\d+)\.0$", r"\1", regex=True)


def _mostly_cyclic(children: pd.Series, parents: pd.Series) -> bool:
    """As when the supposed parents are ranks, or the other halves of pairs."""
    if children.empty:
        return False
    codes, nodes = pd.factorize(pd.concat([children, parents]))
    below, above = codes.reshape(2, -1)
    graph = csr_array(([True] * len(below), (below, above)), shape=(len(nodes), len(nodes)))
    _, component = connected_components(graph, connection="strong")
    return bool((component[below] == component[above]).mean() > 0.1)


def _roles(headings: list[str], **roles: int) -> dict[str, int]:
    """The place of each role that a heading names, besides those that are given."""
    keys = [name_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)) for heading in headings]
    for role, names in _HEADINGS.items():
        ending = "( .+|id)?" if role == "parent" else "( (id|name|code))?"
        places = (
            place
            for before in (["", ".+ "] if role == "label" else [""])
            for name in names.split("|")
            for place, key in enumerate(keys)
            if re.fullmatch(f"{before}{name}s?{ending}", key)
            and place not in roles.values()
            and (role == "parent" or not key.startswith("parent"))
        )
        if role not in roles and (place := next(places, None)) is not None:
            roles[role] = place
    return roles


def _stage(rows: pa.Table, label: str, session: Session) -> None:
    for line, cause in session.rows("wordnet/build/taxonomy/table", lx_rows=rows):
        raise InputError(f"{label}, line {line}: {cause}.")
    terms.stage_facts(session, label)
