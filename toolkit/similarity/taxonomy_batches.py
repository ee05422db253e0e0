"""Many pairs of words under a taxonomy measure: look the words up, take the shortcut, then settle the rest.

The stored macros do the same in one query. Separate steps let the planner see the size of each table, and
spare it the last step when no pair needs it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import numpy.typing as npt
import pyarrow as pa

from lexdb.core.frames import Scores, no_scores, pair_table, scatter
from lexdb.core.reader import Reader
from lexdb.similarity.bands import in_bands

Positions = npt.NDArray[np.int64]
Locator = Callable[[Positions], tuple[Positions, Positions]]
"""From the places of scores to the places of their first and second words."""

_PAIRS_AT_ONCE = 500_000


class TaxonomyBatch:
    """Scores between first words and second words. NaN stands for no score."""

    def __init__(self, reader: Reader, firsts: pa.Array, seconds: pa.Array, values: dict[str, Any]) -> None:
        self._reader, self._firsts, self._seconds = reader, firsts, seconds
        words = pa.table({"word": pa.chunked_array([firsts, seconds])})
        known = reader.session.arrow("similarity/calls/known_words", lx_words=words, **values)
        self._values = values | {"lx_known": known}

    def pairs(self) -> Scores:
        """Each first word with the second word in the same place."""
        scores = no_scores(len(self._firsts))

        def fill(start: int) -> Positions:
            part = slice(start, start + _PAIRS_AT_ONCE)
            pairs = pair_table(self._firsts[part], self._seconds[part])
            return start + self._take_shortcut(scores[part], "word_pairs", lx_pairs=pairs)

        unsettled = None
        if self._values["shortcut"] and len(scores):
            unsettled = np.concatenate([fill(start) for start in range(0, len(scores), _PAIRS_AT_ONCE)])
        self._settle(scores, unsettled, lambda places: (places, places))
        return scores

    def matrix(self) -> Scores:
        """A row for each first word, and a column for each second word."""
        height, width = len(self._firsts), len(self._seconds)
        scores = no_scores(height * width)

        def fill(start: int, rows: pa.Table, columns: pa.Table) -> Positions:
            part = scores[start : start + len(rows) * width]
            return start + self._take_shortcut(
                part, "grid", lx_matrix_rows=rows, lx_matrix_columns=columns, width=width
            )

        unsettled = None
        if self._values["shortcut"] and len(scores):
            unsettled = np.concatenate(in_bands(fill, self._firsts, self._seconds))
        self._settle(scores, unsettled, lambda places: np.divmod(places, width))
        return scores.reshape(height, width)

    def _take_shortcut(self, scores: Scores, query: str, **more: Any) -> Positions:
        """Fill in the scores that the shortcut gives, and say where it does not hold."""
        session = self._reader.session
        with session.grouping_in_arrays():
            found = session.arrays(f"similarity/calls/{query}", size=len(scores), **more, **self._values)
        scatter(scores, found)
        unsettled: Positions = found["position"][np.isnan(found["score"])]
        return unsettled.astype(np.int64)

    def _settle(self, scores: Scores, unsettled: Positions | None, words_at: Locator) -> None:
        """Fill in scores sense by sense: those in some places, or else all."""
        count = len(scores if unsettled is None else unsettled)
        for start in range(0, count, _PAIRS_AT_ONCE):
            places = np.arange(start, min(start + _PAIRS_AT_ONCE, count))
            if unsettled is not None:
                places = unsettled[places]
            first, second = words_at(places)
            pairs = pair_table(self._firsts.take(first), self._seconds.take(second), places)
            query = "similarity/calls/word_pairs_by_senses"
            scatter(scores, self._reader.session.arrays(query, lx_pairs=pairs, **self._values))
