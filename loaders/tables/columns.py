"""What a table's columns hold: pairs, texts, words or numbers."""

import logging
import re
from collections.abc import Sequence
from typing import Unpack

import pandas as pd
import pyarrow as pa

from lexdb.loaders.options import TableOptions
from lexdb.loaders.sources import File, one_file, opened
from lexdb.loaders.tables.delimited import SAMPLE_ROWS
from lexdb.loaders.tables.headers import TEXT_NAMES, WORD_NAMES, Expected, are_sentences, name_key, named_pair
from lexdb.loaders.tables.read import FORMATS, Table, place_of, read_table
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)

Pair = tuple[str, str]

_WHOLE = r"-?(?:0|[1-9]\d{0,17})"
_PLAIN_NUMBER = r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?(?:[eE][-+]?\d\d?)?"


def read_pairs(
    source: PathLike, columns: Pair | None = None, **options: Unpack[TableOptions]
) -> tuple[pd.DataFrame, Pair]:
    """A file's rows, and the names of the two columns that hold its pairs."""
    with one_file(source, **options) as file:
        table, pair = pairs_in(file, columns)
    return table.frame().assign(**{name: _missing_if_empty(table.text(name)) for name in pair}), pair


def pairs_in(file: File, columns: Pair | None) -> tuple[Table, Pair]:
    """`columns` are names, or numbers from 1.

    By default they are the two that are named as a pair, else the first two of sentences, else of text.
    """
    table = read_table(file, Expected(list(map(str, columns or ())), least=2))
    names = table.names
    if len(names) < 2:
        raise InputError(
            f"{file.label} has only one column. Name what parts the two of a pair with --separator."
        )
    if columns:
        first, second = (names[place_of(str(name), names, file.label)] for name in columns)
        return table, (first, second)
    textual = [
        it for it in names if not table.holds_numbers(it) and not re.search(r"\b(id|key)\b", name_key(it))
    ]
    if named := named_pair([name for name in textual if not re.fullmatch(r"column\d+", name)]):
        return table, named
    sentences = [name for name in textual if are_sentences(table.text(name, SAMPLE_ROWS).tolist())]
    first, second = next(each for each in (sentences, textual, names) if len(each) > 1)[:2]
    if len(textual) > 2:
        log.info("%s: the pairs are in %s and %s; --columns names others.", file.label, first, second)
    return table, (first, second)


def read_texts(
    source: PathLike, column: str | None = None, **options: Unpack[TableOptions]
) -> tuple[pd.DataFrame, str]:
    """A file's rows, and the name of the column that holds the texts. A .txt file has one on each line."""
    with one_file(source, **options) as file:
        if file.ending == ".txt" and not _told_of_columns(file, column):
            lines = pd.Series(file.text().split("\n"), dtype="str").str.strip()
            return pd.DataFrame({"text": _missing_if_empty(lines)}), "text"
        table, name = _one_column(file, column, TEXT_NAMES)
    return table.frame().assign(**{name: _missing_if_empty(table.text(name))}), name


def read_lines(source: PathLike, **options: Unpack[TableOptions]) -> list[str]:
    """The texts of a table, or else the lines of a file. Blank ones are left out."""
    return _items(source, TEXT_NAMES, options)


def read_words(source: PathLike, **options: Unpack[TableOptions]) -> list[str]:
    """The distinct words of a table or of a list with one a line, in their order."""
    if words := list(dict.fromkeys(_items(source, WORD_NAMES, options))):
        return words
    raise InputError(f"{source} has no words. Give one a line.")


def read_typed(source: PathLike, **options: Unpack[TableOptions]) -> pa.Table:
    """A table whose columns of plain numbers are numeric, unless that would lose something."""
    with one_file(source, **options) as file:
        table = read_table(file, Expected(header=True))
    if table.typed:
        return table.rows
    return pa.table([_numbers_or_text(table, name) for name in table.names], names=table.names)


def _numbers_or_text(table: Table, name: str) -> pa.Array:
    cells = _missing_if_empty(table.text(name))
    spellings = cells.dropna().drop_duplicates()
    if len(spellings) and spellings.str.fullmatch(_WHOLE).all():
        return pa.array(cells).cast(pa.int64())
    if table.holds_numbers(name):
        odd = spellings[~spellings.str.fullmatch(_PLAIN_NUMBER)]
        if odd.empty:
            digits = spellings.str.replace(r"[eE].*|\D", "", regex=True).str.strip("0").str.len()
            odd = spellings[spellings.astype(float).duplicated() | (digits > 17)]
        if odd.empty:
            return pa.array(cells).cast(pa.float64())
        cause = "%s, line %d: %r would not survive as a number, so the column %s stays text."
        log.info(cause, table.label, odd.index[0], odd.iloc[0][:40], name)
    return table.rows[name]


def _items(source: PathLike, names: str, options: TableOptions) -> list[str]:
    items: list[str] = []
    with opened(source, **options) as files:
        for file in files:
            if file.ending in FORMATS or _told_of_columns(file, None):
                table, name = _one_column(file, None, names, named=False)
                items += table.text(name).tolist()
            else:
                items += map(str.strip, file.text().split("\n"))
    return list(filter(None, items))


def _told_of_columns(file: File, column: str | None) -> bool:
    return bool(column or file.options.get("separator") or file.options.get("header"))


def _one_column(file: File, column: str | None, usual: str, *, named: bool = True) -> tuple[Table, str]:
    """The column that is named, else the only one of text, else the one with a `usual` name."""
    table = read_table(file, Expected([column or usual]))
    names: Sequence[str] = table.names
    if column:
        return table, names[place_of(column, names, file.label)]
    textual = [name for name in names if not table.holds_numbers(name)] or names
    for keys in (usual.split("|")[:1], usual.split("|"), list(map(name_key, textual))):
        if len(found := [name for name in names if name_key(name) in keys]) == 1:
            return table, found[0]
    how = "Name it with --column" if named else f"Head it '{usual.partition('|')[0]}'"
    raise InputError(
        f"Which column of {file.label} is meant: {', '.join(names[:20])}? {how}, "
        "or pass --separator none to take whole lines."
    )


def _missing_if_empty(cells: pd.Series) -> pd.Series:
    return cells.where(cells != "")
