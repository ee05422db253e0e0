"""Telling the header of a table from the titles above it and the rows below it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lexdb.schema.errors import InputError

Row = Sequence[str]

TEXT_NAMES = "text|sentence|body|content|title|subject|headline|description|comment|review|question"
WORD_NAMES = "word|words|lemma|term|synset"

_TITLE_ROWS = 30
_HEADER_OR_ROW = "a header or a row. Pass --header or --no-header"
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


@dataclass(frozen=True)
class Top:
    """The first rows of a table that are not empty, with their line numbers."""

    label: str
    rows: Sequence[Row]
    lines: Sequence[int]
    expected: Expected
    header: bool | None
    """What the user said."""

    def start(self) -> tuple[int, bool]:
        """Which row the table starts at, and whether that is its header."""
        if self.header is False:
            return 0, False
        if (place := self._named_header()) is not None:
            return place, True
        rows, filled, assumed = self.rows, self._filled, self.header or self.expected.header
        full = (n for n, row in enumerate(rows[:_TITLE_ROWS]) if filled[n] >= min(2, max(filled)))
        start = next((n for n in full if not _is_comment(rows[n])), 0)
        if start == 1 and not rows[0][0] and rows[1][0] and filled[1] == 2:
            start = 0  # a header of one name, beside the empty corner above row names
        if start and self._are_rows_with_gaps(start):
            return 0, bool(self.header)
        for place in range(start, min(len(rows), _TITLE_ROWS)):
            titled = place == start or max(filled[:place]) < filled[place]
            named, numbered = self._names_a_pair(place, _SURE_PAIR), self._heads_numbers(place)
            if (titled and (named or numbered)) or (named and "a" not in map(name_key, rows[place])):
                return place, True
            if self._set_off(place) and not _has_number(rows[place]) and rows[0][0] and place > start:
                if (titled and assumed) or (numbered and self.header):
                    start = place
                elif numbered and self.lines[-1] - self.lines[place] == len(rows) - 1 - place:
                    raise self._doubt(0, _TITLE_OR_ROW)
        if self.header:
            return start, True
        return start, self._is_assumed_header(start) if assumed else self._looks_like_header(start)

    @cached_property
    def _filled(self) -> list[int]:
        return [sum(map(bool, row)) for row in self.rows]

    def _set_off(self, place: int) -> bool:
        """Whether an empty row stands above it."""
        return 0 < place < len(self.rows) and self.lines[place] > self.lines[place - 1] + 1

    def _columns(self, place: int) -> list[tuple[str, Row]]:
        """Each cell of a row, with those below it."""
        return list(zip(self.rows[place], zip(*self.rows[place + 1 :], strict=True), strict=False))

    def _doubt(self, place: int, choices: str) -> InputError:
        shown = ", ".join(filter(None, self.rows[place]))
        return InputError(f"{self.label}, line {self.lines[place]}: {shown[:60]!r} may be {choices}.")

    def _named_header(self) -> int | None:
        """The row with the expected names. A usual name may be a word, so only titles may precede it."""
        filled, usual = self._filled, any("|" in name for name in self.expected.names)
        places = [
            place
            for place, row in enumerate(self.rows[:_TITLE_ROWS])
            if self.expected.is_header(row)
            and (
                not usual
                or max(filled[:place], default=0) < filled[place]
                or (" " in self.rows[0][0] and (self._set_off(place) or _is_comment(self.rows[place - 1])))
            )
        ]
        return next((place for place in places if filled[place] > 1), places[0]) if places else None

    def _is_assumed_header(self, start: int) -> bool:
        """It is, unless it has a number above numbers."""
        first = self.rows[start]
        titled = self._set_off(start) and not "".join(self.rows[0]).islower()
        if start and not titled and not _is_comment(self.rows[0]):
            raise self._doubt(0, _TITLE_OR_ROW)
        if " " in "".join(first) and len(self.rows) > start + 1 and not _has_number(self.rows[start + 1]):
            named = name_key("".join(self.rows[start + 1])) in f"{TEXT_NAMES}|{WORD_NAMES}".split("|")
            if named or (self._set_off(start + 1) and not self._set_off(start + 2)):
                raise self._doubt(start, "a title or the header. Remove it, or pass --header")
        numeric = [(cell, below) for cell, below in self._columns(start) if mostly_numbers(below)]
        numbers = [(cell, below) for cell, below in numeric if _has_number([cell])]
        if not numbers:
            doubtful = first[0] and not all(_may_be_name(cell) for cell, _ in numeric)
        else:
            doubtful = not first[0] or any(_is_year(it) and not _is_year(below[0]) for it, below in numbers)
        if doubtful:
            raise self._doubt(start, _HEADER_OR_ROW)
        return not numbers

    def _looks_like_header(self, start: int) -> bool:
        first = self.rows[start]
        over_sentences = any(
            cell.isidentifier() and are_sentences(below) for cell, below in self._columns(start)
        )
        likely = self.expected.least > 1 and self._names_a_pair(start, _LIKELY_PAIR)
        if likely and over_sentences:
            return True
        if likely or (over_sentences and not _has_number(first) and " " not in "".join(first)):
            raise self._doubt(start, _HEADER_OR_ROW)
        return False

    def _are_rows_with_gaps(self, start: int) -> bool:
        """Whether the rows of one cell above `start` are data. Titles have capitals, or more words."""
        if self._names_a_pair(start, _SURE_PAIR) or self._heads_numbers(start):
            return False
        cells = ["".join(row) for row in self.rows[:start]]
        if any(cell[0] == "#" or cell.count(" ") > 1 for cell in cells):
            return False
        if 1 in self._filled[start:]:
            return True
        if self._set_off(start) and not self._set_off(start + 1):
            return False
        return all(
            (cell.islower() or _has_number([cell])) and (start > 1 or " " not in cell) for cell in cells
        )

    def _names_a_pair(self, place: int, pattern: re.Pattern[str]) -> bool:
        row, below = self.rows[place], self.rows[place + 1 :]
        if _has_number(row) or not (pair := named_pair(row, [pattern])):
            return False
        # Above w3 and w4, or c and d, a row of w1 and w2, or a and b, is data.
        column = row.index(pair[0])
        return 2 * sum(_shape(other[column]) == _shape(pair[0]) for other in below) <= len(below)

    def _heads_numbers(self, place: int) -> bool:
        """Whether the row is of names, with one over a column of numbers that starts in the next row."""
        row = self.rows[place]
        if _has_number(row) or self._filled[place] < min(2, max(self._filled)):
            return False
        return any(
            _may_be_name(cell)
            and (_has_number(below[:1]) or (below[0].lower() in _NO_NUMBER and all(row)))
            and mostly_numbers(below)
            for cell, below in self._columns(place)
        )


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


def _is_comment(row: Row) -> bool:
    return row[0].startswith("# ")


def _may_be_name(cell: str) -> bool:
    return cell.lower() not in _NO_NUMBER and not _SPOILT_NUMBER.search(cell)


def _has_number(row: Row) -> bool:
    return any(map(_NUMBER.fullmatch, row))


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", cell))


def _shape(cell: str) -> str:
    return re.sub(r"\d+|^\w$", "#", cell)
