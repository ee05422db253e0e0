"""How strongly words go together in a corpus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexdb.api.pairs import Columns, Pairs, score_pairs
from lexdb.api.reader import Reader

if TYPE_CHECKING:
    import pandas as pd


class AssociationQueries(Reader):
    def yule_q(self, a: str, b: str, *, corpus: str | None = None) -> float | None:
        """Yule's Q over sentences, from -1 (never together) to 1. None if a word is not in the corpus."""
        score: float | None = self.session.value("association/calls/yule_q", a=a, b=b, corpus=corpus)
        return score

    def associations(
        self,
        pairs: Pairs,
        *,
        measure: str = "yule_q",
        corpus: str | None = None,
        context: str = "sentence",
        width: int = 5,
        columns: Columns = None,
    ) -> pd.DataFrame:
        """`association` for many pairs: the same rows, in order, with a `score` column."""
        options = {"measure": measure, "corpus": corpus, "context": context, "width": width}
        return score_pairs(self.session, "association/calls/associations", pairs, columns, **options)
