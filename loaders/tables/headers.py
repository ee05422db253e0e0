"""Telling the header of a table from the titles above it and the rows below it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexdb.schema.errors import InputError

Row = Sequence[str]

_TITLE_ROWS = 30
_TITLE_OR_ROW = "a title or a row. Pass --header to leave it out, or --no-header to keep every row"
_NUMBER = re.compile(r"[-+−]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][-+]?\d+)?")
_NO_NUMBER = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
_SPOILT_NUMBER = re.compile(r"\d[.,．]\d|^#.*[!?]$|^[-+]?inf(inity)?$", re.IGNORECASE)

_ITEM = "word|term|lemma|synset|sense|concept|noun|verb|sentence|sent|text|question|item|w|s|t|q"
# Names that nobody means as a pair of words, and names that may be words too.
_SURE_PAIR = re.compile(rf"({_ITEM}) ?1\t\1 ?2|({_ITEM}) ?a\t\2 ?b|first ({_ITEM})\tsecond \3|a\tb")
_LIKELY_PAIR = re.compile(
    r"(.*[a-z]) ?1\t\1 ?2|(.+) (?:a|one|left)\t\2 (?:b|two|right)|x\ty|first\tsecond|left(.*)\tright\3"
    r"|word\tother|(?:source|cue|prime)\ttarget|cue\tresponse|premise\thypothesis"
)


@dataclass(frozen=True)
class Expected:
    """What a reader knows of its table."""

    names: Sequence[str] = ()
    """A row that holds them all is the header. Each may list alternatives, as in 'word|lemma'."""
    least: int = 1
    """How many columns it needs."""
    header: bool = False
    """Whether the first row is the header unless there is a sign that it is not."""

    def is_header(self, row: Row) -> bool:
        keys = set(map(name_key, row))
        wanted = [name for name in self.names if not name.isdigit()]
        return bool(wanted) and all(keys & set(map(name_key, [name, *name.split("|")])) for name in wanted)


def top_of(
    rows: Sequence[Row], lines: Sequence[int], expected: Expected, header: bool | None, label: str
) -> tuple[int, bool]:
    """Which of the first rows the table starts at, and whether that is its header. None of them is empty."""
    if header is False:
        return 0, False
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        if expected.is_header(row):
            return place, True

    def in_doubt(place: int, choices: str) -> InputError:
        shown = ", ".join(filter(None, rows[place]))
        return InputError(f"{label}, line {lines[place]}: {shown[:60]!r} may be {choices}.")

    filled = [sum(map(bool, row)) for row in rows]
    set_off = [place > 0 and lines[place] > lines[place - 1] + 1 for place in range(len(rows))]
    start = next((n for n, row in enumerate(rows[:_TITLE_ROWS]) if filled[n] > 1 and row[0][:2] != "# "), 0)
    if start == 1 and not rows[0][0] and rows[1][0] and filled[1] == 2:
        start = 0  # a header of one name, beside the empty corner above row names
    if start and _are_rows(rows, filled, start):
        return 0, bool(header)
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        titled = place == start or max(filled[:place], default=0) < filled[place]
        named, numbered = _names_a_pair(rows, place, _SURE_PAIR), _heads_numbers(row, rows[place + 1 :])
        if place < start or (_has_number(row) and filled[place] > 2):
            continue
        if (titled and (named or numbered)) or (named and not {"a", "b"} <= set(map(name_key, row))):
            return place, True
        if set_off[place] and not _has_number(row) and rows[0][0]:
            if (titled and (header or expected.header)) or (numbered and header):
                start = place
            elif numbered and sum(set_off) == 1:
                raise in_doubt(0, _TITLE_OR_ROW)
    first, below = rows[start], rows[start + 1 :]
    if header:
        return start, True
    if max(filled) == 1 and set_off[1:2] == [True] and sum(set_off) == 1 and expected.header:
        if " " in "".join(first):
            raise in_doubt(0, "a title or the header. Remove it, or pass --header")
    elif expected.header and start and not set_off[start] and rows[0][0][:1] != "#":
        raise in_doubt(0, _TITLE_OR_ROW)
    either = "a header or a row. Pass --header or --no-header"
    columns = list(zip(first, zip(*below, strict=True), strict=False))
    if expected.header:
        numbers = [
            (cell, column) for cell, column in columns if _has_number([cell]) and mostly_numbers(column)
        ]
        if numbers and (
            not first[0] or any(_is_year(it) and not _is_year(under[0]) for it, under in numbers)
        ):
            raise in_doubt(start, either)
        return start, not numbers
    if _has_number(first):
        return start, False
    over_sentences = any(cell.isidentifier() and are_sentences(column) for cell, column in columns)
    if _names_a_pair(rows, start, _LIKELY_PAIR) and expected.least > 1:
        if not over_sentences:
            raise in_doubt(start, either)
        return start, True
    if over_sentences and all(" " not in cell for cell in first):
        raise in_doubt(start, either)
    return start, False


def named_pair(names: Sequence[str], patterns: Sequence[re.Pattern[str]] = ()) -> tuple[str, str] | None:
    """Two names such as word1 and word2, or sentence_A and sentence_B; the surest, if there are several."""
    keys = {
        name: name_key(name) for name in names[:100] if len(name) < 30 and not re.search(r"\.\w\.\d", name)
    }
    found = (
        (a, b)
        for pattern in patterns or (_SURE_PAIR, _LIKELY_PAIR)
        for a in keys
        for b in keys
        if pattern.fullmatch(f"{keys[a]}\t{keys[b]}")
    )
    return next(found, None)


def name_key(name: str) -> str:
    """A column's name without its letter case and punctuation."""
    return re.sub(r"[\s_.#-]+", " ", name.casefold()).strip() or name.strip()


def mostly_numbers(cells: Iterable[str]) -> bool:
    filled = [cell for cell in cells if cell.lower() not in _NO_NUMBER]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) > len(filled)


def are_sentences(cells: Sequence[str]) -> bool:
    return sum(cell.count(" ") for cell in cells) > 2 * len(cells)


def _are_rows(rows: Sequence[Row], filled: Sequence[int], start: int) -> bool:
    """Whether the rows of one cell above `start` are rows with gaps. Titles have capitals, or more words."""
    if _names_a_pair(rows, start, _SURE_PAIR) or _heads_numbers(rows[start], rows[start + 1 :]):
        return False
    cells = ["".join(row) for row in rows[:start]]
    longest = max(cell.count(" ") for row in rows[start:] for cell in row)
    alike = all(cell.count(" ") <= max(1, longest) and cell[0] != "#" for cell in cells)
    return alike and (
        all(cell.islower() or _has_number([cell]) for cell in cells) or filled.count(1) > max(1, start)
    )


def _has_number(row: Row) -> bool:
    return any(map(_NUMBER.fullmatch, row))


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", cell))


def _names_a_pair(rows: Sequence[Row], place: int, pattern: re.Pattern[str]) -> bool:
    row, below = rows[place], rows[place + 1 :]
    if _has_number(row) or not (pair := named_pair(row, [pattern])):
        return False
    # Above w3 and w4, or c and d, a row of w1 and w2, or a and b, is data.
    column = row.index(pair[0])
    return 2 * sum(_shape(other[column]) == _shape(pair[0]) for other in below) <= len(below)


def _shape(cell: str) -> str:
    return re.sub(r"\d+|^\w$", "#", cell)


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row is of names, with one over a column of numbers that starts in the next row."""
    if not below or _has_number(row) or sum(map(bool, row)) < min(2, len(row)):
        return False
    return any(
        cell.lower() not in _NO_NUMBER
        and not _SPOILT_NUMBER.search(cell)
        and (_has_number(column[:1]) or (column[0].lower() in _NO_NUMBER and all(row)))
        and mostly_numbers(column)
        for cell, column in zip(row, zip(*below, strict=True), strict=True)
    )
