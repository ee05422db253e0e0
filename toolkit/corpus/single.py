"""The association of one pair of words, worked out in the process by the stored formula."""

from collections.abc import Callable
from typing import Any

from lexdb.core.formulas import BeyondPython, formula
from lexdb.core.memory import Memo, Memory, Row, Rows
from lexdb.queries.stored import stored_objects

Cells = tuple[int, int, int, int]
Word = tuple[int, int, frozenset[int]]
"""Its id, its number of sentences, and those that are too long to have their pairs stored."""


def scorer(memory: Memory, macro: str, options: dict[str, Any]) -> Callable[[str, str], float | None]:
    """`association` or `yule_q` under these options. Windows, documents and parts need a search."""
    defaults = stored_objects()["association"].parameters
    measure = options.pop("measure", defaults["measure"].strip("'"))
    corpus, width = options.pop("corpus", None), options.pop("width", int(defaults["width"]))
    context = options.pop("context", defaults["context"].strip("'"))
    if context not in {"sentence", "adjacent", "distance2"} or set(options.values()) - {None}:
        raise BeyondPython(macro)
    chosen = {"corpus": corpus, "context": context, "measure": measure, "width": width}
    [ids] = memory.session.rows("corpus/calls/rows/corpus", **chosen)
    counts, of_cells = memory.shared(_Counts, *ids, context), formula("lx_association", measure)

    def score(a: str, b: str) -> float | None:
        value = (cells := counts.cells(a, b)) and of_cells(*cells)
        return None if value is None else float(value)

    return score


class _Counts:
    def __init__(self, memory: Memory, corpus_id: int, sentences: int, context: str) -> None:
        where = {"corpus_id": corpus_id, "context": context}
        self._sentences, self._is_ordered = sentences, context != "sentence"
        self._word_rows = Rows(memory, "corpus/calls/rows/words", corpus_id=corpus_id)
        self._pairs = Rows(memory, "corpus/calls/rows/pairs", _rectangle, **where)
        self._pairs.gives_way = True  # they are many, and one alone is quick to fetch
        # One word's margins cost as much as all of them, so they make one block.
        margins = Rows(memory, "corpus/calls/rows/margins", lambda _: (0, 2**31 - 1), **where)
        self._margins: dict[int, Row] = Memo(memory, lambda word_id: margins[word_id][0], lambda _: 250)
        self._words = Memo(memory, self._word, lambda word: 450 + 80 * len(word[2] if word else ()))

    def cells(self, a: str, b: str) -> Cells | None:
        """The counts of both words, the first alone, the second alone and neither."""
        if not (one := self._words[a]) or not (other := self._words[b]):
            return None
        (x, first, x_long), (y, second, y_long), total = one, other, self._sentences
        if self._is_ordered:
            (first, _, total), (_, second, _) = self._margins[x], self._margins[y]
            both = self._together(x, y)
        else:
            both = first if x == y else self._together(min(x, y), max(x, y)) + len(x_long & y_long)
        return both, first - both, second - both, total - first - second + both

    def _together(self, x: int, y: int) -> int:
        return sum(count for (count,) in self._pairs[x << 32 | y])

    def _word(self, typed: str) -> Word | None:
        # A block has only the corpus's own spellings, and SQL alone knows what becomes of any other.
        for word_id, sentences, long in self._word_rows[typed] or self._word_rows.alone(typed):
            return word_id, sentences, frozenset(long or ())
        return None


def _rectangle(pair: int) -> tuple[int, int]:
    """The corners of a pair's block. Ids go by frequency, so the rarer words' blocks can be wider."""
    low = high = 0
    for word_id in divmod(pair, 1 << 32):
        width = max(512, 1 << word_id.bit_length() >> 2)
        low, high = low << 32 | word_id & -width, high << 32 | word_id | width - 1
    return low, high
