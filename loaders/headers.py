"""Telling the header of a table from the titles above it and the rows below it."""

import re
from collections.abc import Iterable, Sequence
from itertools import permutations

Row = Sequence[str]

_TITLE_ROWS = 30
_NUMBER = re.compile(r"[-+−]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][-+]?\d+)?")
_NO_NUMBER = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
_SPOILT_NUMBER = re.compile(r"\d[.,．]\d|^#.*[!?]$|^[-+]?inf(inity)?$", re.IGNORECASE)

_ITEM = "word|term|lemma|synset|sense|concept|noun|verb|sentence|sent|text|question|item"
_FIRST = re.compile(rf"(.*[a-z]) ?1|(.+) (?:a|one|left)|({_ITEM})a|(?:first|left) ({_ITEM})")
_SECOND = re.compile(rf"(.*[a-z]) ?2|(.+) (?:b|two|right)|({_ITEM})b|(?:second|right) ({_ITEM})")
_UNMISTAKABLE = re.compile(rf"(?:{_ITEM}) ?[12ab]")
# These are words too, so they make a header only at the top of a table, with no number beside them.
_PLAIN_PAIRS = {
    ("a", "b"),
    ("x", "y"),
    ("first", "second"),
    ("left", "right"),
    ("word", "other"),
    ("source", "target"),
    ("cue", "target"),
    ("prime", "target"),
    ("cue", "response"),
    ("premise", "hypothesis"),
}


def header_place(top: Sequence[Row], names: Sequence[str]) -> int | None:
    """Which of the first rows holds all the names, else names a pair, else has words over numbers."""
    wanted = {name_key(name) for name in names if not name.isdigit()}
    for place, row in enumerate(top[:_TITLE_ROWS]):
        if wanted and wanted <= set(map(name_key, row)):
            return place
    first = title_rows(top)
    for place, row in enumerate(top[:_TITLE_ROWS]):
        below = top[place + 1 :]
        if _has_number(row):
            if place >= first and _filled(row) > 2:
                break
        elif _names_a_pair(row, below, at_top=place == first) or _heads_numbers(
            row, below, at_top=place <= first
        ):
            return place
    return None


def title_rows(top: Sequence[Row]) -> int:
    """How many rows of one cell, or comments, stand above rows of several."""
    rows = enumerate(top[:_TITLE_ROWS])
    return next((place for place, row in rows if _filled(row) > 1 and not row[0].startswith("# ")), 0)


def named_pair(names: Sequence[str]) -> tuple[str, str] | None:
    """Two names such as word1 and word2, or sentence_A and sentence_B."""
    keys = {name: name_key(name) for name in names if len(name) < 30 and not re.search(r"\.\w\.\d", name)}
    firsts = {found.groups(): name for name, key in keys.items() if (found := _FIRST.fullmatch(key))}
    seconds = {found.groups(): name for name, key in keys.items() if (found := _SECOND.fullmatch(key))}
    pairs = [(name, seconds[stem]) for stem, name in firsts.items() if stem in seconds]
    pairs += [(a, b) for a, b in permutations(keys, 2) if (keys[a], keys[b]) in _PLAIN_PAIRS]
    return pairs[0] if pairs else None


def name_key(name: str) -> str:
    """A column's name without its letter case and punctuation."""
    return re.sub(r"[\s_.#-]+", " ", name.casefold()).strip()


def mostly_numbers(cells: Iterable[str]) -> bool:
    filled = [cell for cell in cells if cell.lower() not in _NO_NUMBER]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) > len(filled)


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _has_number(row: Row) -> bool:
    return any(map(_NUMBER.fullmatch, row))


def _names_a_pair(row: Row, below: Sequence[Row], *, at_top: bool) -> bool:
    pair = named_pair([cell for cell in row if at_top or _UNMISTAKABLE.fullmatch(name_key(cell))])
    if pair is None:
        return False
    # Above w3 and w4, or c and d, a row of w1 and w2, or a and b, is data.
    place = row.index(pair[0])
    return 2 * sum(_shape(other[place]) == _shape(pair[0]) for other in below) <= len(below)


def _shape(cell: str) -> str:
    return re.sub(r"\d+|^\w$", "#", cell)


def _heads_numbers(row: Row, below: Sequence[Row], *, at_top: bool) -> bool:
    """Whether the row has a name over a column of numbers that starts in the next row."""
    if not below or not _has_number(below[0]) or _filled(row) < (2 if at_top else max(2, _filled(below[0]))):
        return False
    return any(
        cell.lower() not in _NO_NUMBER and not _SPOILT_NUMBER.search(cell) and mostly_numbers(column)
        for cell, column in zip(row, zip(*below, strict=True), strict=True)
    )
