"""The association of one pair of words over sentences, worked out in the process by the stored formula."""

from collections.abc import Callable
from typing import Any

from lexdb.core.formulas import BeyondPython, formula
from lexdb.core.memory import Memo, Memory, Rows
from lexdb.queries.stored import stored_objects

Cells = tuple[int, int, int, int]
Word = tuple[int, int, frozenset[int]]
"""Its id, its number of sentences, and those that are too long to have their pairs stored."""


def scorer(memory: Memory, macro: str, options: dict[str, Any]) -> Callable[[str, str], float | None]:
    """`association` or `yule_q` under these options. Other contexts, and parts of a corpus, need a search."""
    defaults = stored_objects()["association"].parameters
    measure = options.pop("measure", defaults["measure"].strip("'"))
    corpus, width = options.pop("corpus", None), options.pop("width", int(defaults["width"]))
    if options.pop("context", defaults["context"].strip("'")) != "sentence" or any(
        value is not None for value in options.values()
    ):
        raise BeyondPython(macro)
    [ids] = memory.session.rows("corpus/calls/rows/corpus", corpus=corpus, measure=measure, width=width)
    sentences = memory.shared(_Sentences, *ids)
    of_cells = formula("lx_association", measure)

    def score(a: str, b: str) -> float | None:
        value = (cells := sentences.cells(a, b)) and of_cells(*cells)
        return None if value is None else float(value)

    return score


class _Sentences:
    def __init__(self, memory: Memory, corpus_id: int, total: int) -> None:
        self._total = total
        self._word_rows = Rows(memory, "corpus/calls/rows/words", corpus_id=corpus_id)
        self._pairs = Rows(memory, "corpus/calls/rows/pairs", _rectangle, corpus_id=corpus_id)
        self._words = Memo(memory, self._word, lambda word: 450 + 80 * len(word[2] if word else ()))

    def cells(self, a: str, b: str) -> Cells | None:
        """The sentences with both words, the first alone, the second alone and neither."""
        if not (one := self._words[a]) or not (other := self._words[b]):
            return None
        (x, first, x_long), (y, second, y_long) = one, other
        stored = self._pairs[min(x, y) << 32 | max(x, y)]
        both = first if x == y else sum(count for (count,) in stored) + len(x_long & y_long)
        return both, first - both, second - both, self._total - first - second + both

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
