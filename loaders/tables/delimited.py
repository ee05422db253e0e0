"""Text with separators, as batches of cells. Arrow parses it; this module keeps Arrow from guessing.

Arrow drops misplaced quotes and lets an open one swallow the rest of the file, so quotes are checked first.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, groupby, islice
from statistics import mode
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

ENDINGS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
MAX_COLUMNS = 20_000
MAX_ROW = 1 << 28
"""The most characters in a row."""
SAMPLE_ROWS = 200

_BLOCK = 1 << 20
_NONE = "\x1f"  # Arrow needs some separator, even for whole lines
_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "none": _NONE}
_EXCEL_HINT = re.compile(r'"?sep=([\t,;|])"?\n')
_QUOTED = r'"(?:[^"]++|"")*+"'


@dataclass(frozen=True)
class Batch:
    """Some rows: the line that each starts on, how many cells it has, and those cells, padded with ''."""

    lines: Any
    widths: Any
    cells: list[pa.Array]

    def only(self, kept: Any) -> "Batch":
        if kept.all():
            return self
        return Batch(self.lines[kept], self.widths[kept], [column.filter(kept) for column in self.cells])


@dataclass(frozen=True)
class Dialect:
    separator: str
    padded: bool = False
    """Whether spaces after a separator belong to it."""
    quoted: bool = True
    width: int = 1
    """How many cells most rows seem to have. Others are read too, but more slowly."""

    @cached_property
    def quoted_cell(self) -> re.Pattern[str]:
        edge = re.escape(self.separator)
        return re.compile(rf'"(?<![^\n{edge}{" " * self.padded}]"){_QUOTED[1:]}(?![^\n{edge}])')

    def well_quoted(self, text: str) -> int:
        """How far the text runs before a cell that opens with a quote and does not close with one."""
        within = rf'(?<=[^\n{re.escape(self.separator)}{" " * self.padded}])"'
        found = re.match(rf'(?:[^"]++|{self.quoted_cell.pattern}|{within})*+', text)
        return found.end() if found and self.quoted else len(text)


def dialect_of(file: File, is_header: Callable[[Sequence[str]], bool], least: int) -> Dialect:
    """The user's separator, else the one that the rows agree on. The reader needs `least` columns."""
    sample = _sample(file)
    hint = _EXCEL_HINT.match(file.start())
    given = file.options.get("separator") or (hint and hint[1])
    separator = _NAMED.get(given, given) if given else _separator(file, sample, is_header, least)
    if len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0':
        raise InputError(f"Unknown separator {given!r}. Give one ASCII character, or tab, space or none.")
    width = mode([len(row) for row in _cut(sample, separator)] or [1])
    if separator in {"\t", _NONE}:
        return Dialect(separator, quoted=separator == "\t" and _quotes_its_cells(file), width=width)
    rows = [row for row in _cut(sample, separator) if any(row[1:])]
    starts = {cell[:1] for row in rows if len(row) == len(rows[-1]) for cell in row[1:]}
    return Dialect(separator, padded=separator == " " or starts - {"", "_"} == {" "}, width=width)


def _sample(file: File) -> list[str]:
    """The first filled rows, with _ for a quote and for all in quotes that may pass for a separator."""
    with file.decoded() as stream:
        text = stream.read(_BLOCK) + stream.readline(_BLOCK)
        cut_short = bool(stream.read(1))
    cell = rf'"(?<![^\s,;|]")(?:[^"]++|"")*+(?:"(?![^\s,;|]){"|$" * cut_short})'
    bare = re.sub(cell, lambda found: re.sub(r'^(?=.)|[\s,;|"]', "_", found[0][1:-1][:50]), text)
    return list(islice((line for line in bare.split("\n") if line.strip(' \t,;|"')), SAMPLE_ROWS))


def _cut(sample: list[str], separator: str) -> list[list[str]]:
    return [line.split(None if separator == " " else separator) for line in sample]


def _separator(file: File, sample: list[str], is_header: Callable[[Sequence[str]], bool], least: int) -> str:
    usual = ENDINGS.get(file.ending, ",")
    tables = {each: _cut(sample, each) for each in dict.fromkeys(f"{usual}\t,;|")}
    agreement = {each: _agreeing_rows(rows) for each, rows in tables.items()}
    headers = [
        (len(row) == 1, place, -len(row), each)
        for each, rows in tables.items()
        for place, row in enumerate(rows[:30])
        if is_header(row) and (not place or (_agreeing_rows(rows[place:]) and len(rows) > place + 1))
    ]
    if headers:
        return min(headers, key=lambda header: header[:3])[3]
    if agreement[";"] + agreement["|"] and not re.search(r"(?<!\d),|,(?!\d)", "\n".join(sample)):
        agreement[","] = 0  # decimal commas
    best = [each for each in tables if agreement[each] == max(agreement.values()) > 0]
    if agreement["\t"] and 2 * sum(len(row) > 1 for row in tables["\t"]) > len(tables["\t"]):
        best = ["\t"]  # the others also turn up inside cells
    if not best and file.ending not in ENDINGS and _agreeing_rows(words := _cut(sample, " ")):
        best = [" "] if least > 1 else [" ", _NONE] if len(set(map(len, words))) == 1 else []
    elif len(best) == 1 and least == 1 and best[0] not in {usual, "\t"} and best[0] not in sample[0]:
        # The first line may be a title above a table, or the name of a column of texts.
        below = list(dropwhile(lambda row: len(row) == 1, tables[best[0]]))
        if any(len(row) == 1 for row in below[:-1]):
            best = []
        elif sample[0].isidentifier() or sample[0].islower() or below[0][1][:1] == " ":
            best.append(usual)
    if len(best) > 1:
        names = {character: name for name, character in reversed(_NAMED.items())}
        choices = " or ".join(f"--separator {names.get(each, repr(each))}" for each in best)
        raise InputError(f"{file.label} can be cut into columns in more than one way. Pass {choices}.")
    return best[0] if best else usual


def _agreeing_rows(rows: list[list[str]]) -> int:
    """How many rows are cut alike; 0 unless most are cut, or the last few are, as below a long title."""
    widths = [len(row) for row in rows]
    cut = Counter(width for width in widths if width > 1)
    if 2 * cut.total() > len(rows) or (cut.total() > 1 and 1 not in widths[-cut.total() :]):
        return max(cut.values())
    return 0


def _quotes_its_cells(file: File) -> bool:
    """Tab-separated text is often written with no quoting, and then a cell may well start with a quote."""
    dialect, widths, spans_lines = Dialect("\t"), set[int](), False
    try:
        for line, block in _blocks(file, dialect):
            if len(widths) < 2:
                rows = block[block.find("\t") :] if line == 1 else block  # past any title
                widths |= {row.count("\t") for row in rows.split("\n") if row.strip()}
                spans_lines |= any("\n" in cell for cell in dialect.quoted_cell.findall(block))
    except InputError:
        return False
    # If every line is a whole row, a cell of several lines is the rows between two stray quotes.
    return not (spans_lines and len(widths) == 1 and widths != {0})


def _blocks(file: File, dialect: Dialect) -> Iterator[tuple[int, str]]:
    """Runs of whole rows, each with the number of its first line."""
    line, rest = 1, ""
    with file.decoded() as stream:
        while block := rest + (more := stream.read(max(_BLOCK, len(rest))) + stream.readline(MAX_ROW)):
            if line == 1 and (hint := _EXCEL_HINT.match(block)):
                line, block = 2, block[hint.end() :]
            if len(block) > MAX_ROW:
                raise InputError(f"{file.label}, line {line}: a row of over {MAX_ROW:,} characters.")
            end = dialect.well_quoted(block)
            if end == len(block):
                yield line, block if block.endswith("\n") else f"{block}\n"
                line, rest = line + block.count("\n"), ""
                continue
            closed = re.compile(_QUOTED).match(block, end)
            if closed or not more:
                line += block.count("\n", 0, end)
                cause = "closed inside a cell" if closed else "never closed"
                raise InputError(
                    f"{file.label}, line {line}: a quote is {cause}. "
                    "Put the cell in double quotes and double those within it, or pass the right --separator."
                )
            rest = block


def batches(file: File, dialect: Dialect) -> Iterator[Batch]:
    for line, block in _blocks(file, dialect):
        if dialect.padded:
            edge = re.escape(dialect.separator)
            spaces = rf"(?<![^\n{edge}]) +" + (r"| +(?=\n)" if dialect.separator == " " else "")
            block = re.sub(rf"({dialect.quoted_cell.pattern})|{spaces}", r"\1", block)
        table, widths = _parsed(block, dialect.width, dialect, file)
        cells = [column.fill_null("").combine_chunks() for column in table.columns]
        spans = np.ones(len(table), int)
        if len(table) < block.count("\n"):
            spans += sum(pc.count_substring(column, "\n").to_numpy() for column in cells)
        yield Batch(line + np.cumsum(spans) - spans, widths, cells)


def check_size(file: File, widths: Any, width: int = 0) -> None:
    """Rows are padded to one width, which a few very long ones would make exhaust the memory."""
    width = max(width, np.max(widths, initial=0))
    if width > MAX_COLUMNS:
        raise InputError(f"{file.label} has {width:,} columns, and the limit is {MAX_COLUMNS:,}.")
    if len(widths) * width > 10**7 + 20 * np.sum(widths):
        raise InputError(f"{file.label} has {width:,} columns, and most of its rows have far fewer. Mend it.")


def _parsed(text: str, width: int, dialect: Dialect, file: File) -> tuple[pa.Table, Any]:
    """The rows, and how many cells each has. Arrow takes one width at a time."""
    check_size(file, [width])
    others: list[tuple[int, int, str]] = []

    def set_aside(row: Any) -> str:
        others.append((row.actual_columns, row.number - 1, row.text))
        return "skip"

    names, content = list(map(str, range(width))), text.encode(errors="replace")
    table = csv.read_csv(
        pa.BufferReader(content),
        csv.ReadOptions(column_names=names, use_threads=False, block_size=len(content) + 1),
        csv.ParseOptions(
            delimiter=dialect.separator,
            quote_char=dialect.quoted and '"',
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False),
    )
    widths = np.full(len(table) + len(others), width)
    if not others:
        return table, widths
    widths[[place for _, place, _ in others]] = [size for size, _, _ in others]
    check_size(file, widths)
    parts, places = [table], np.flatnonzero(widths == width).tolist()
    for size, group in groupby(sorted(others), key=lambda row: row[0]):
        _, numbers, texts = zip(*group, strict=True)
        parts.append(_parsed("\n".join(texts) + "\n", size, dialect, file)[0])
        places += numbers
    return pa.concat_tables(parts, promote_options="default").take(np.argsort(places)), widths
