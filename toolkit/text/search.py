"""Finding like texts in a table, without scoring every pair."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

Texts: TypeAlias = "str | pd.DataFrame | Iterable[str]"


class TextSearchQueries(Reader):
    def nearest_texts(
        self,
        query: str,
        texts: Texts,
        *,
        text_column: str | None = None,
        k: int = 10,
        candidates: int | None = None,
        lexicon: str | None = None,
    ) -> pd.DataFrame:
        """The k texts most like a query, best first: row (from 1), text, score and any other columns.

        `texts` is the name of a table in the file, a DataFrame or a list. Only the most promising
        `candidates` are scored, 400 + 10 k by default; more find more, and take longer.
        """
        if k < 1 or (candidates is not None and candidates < k):
            raise InputError("k must be at least 1, and candidates at least k.")
        options = {"query": query, "k": k, "candidates": candidates, "lexicon": lexicon}
        return self.session.frame("text/calls/nearest_texts", **self._source(texts, text_column), **options)

    def near_duplicates(
        self,
        texts: Texts,
        *,
        text_column: str | None = None,
        threshold: float = 0.8,
        lexicon: str | None = None,
    ) -> pd.DataFrame:
        """The pairs of texts that score at least `threshold`, best first: row_a, row_b, a, b and score.

        `texts` is as for `nearest_texts`. A repeated text is paired with its first copy.
        """
        if not 0 < threshold <= 1:
            raise InputError(f"The threshold must be above 0 and at most 1, not {threshold}.")
        source = self._source(texts, text_column)
        return self.session.frame(
            "text/calls/near_duplicates", **source, threshold=threshold, lexicon=lexicon
        )

    def _source(self, texts: Texts, text_column: str | None) -> dict[str, Any]:
        """The values that give a search its table and column."""
        import pandas as pd

        source: dict[str, Any]
        if isinstance(texts, str):
            source = {"texts": texts}
        elif isinstance(texts, pd.DataFrame):
            source = {"texts": "lx_users_texts", "lx_users_texts": texts.rename(columns=str)}
        else:
            return self._source(pd.DataFrame({"text": list(texts)}, dtype="str"), None)
        types = dict(self.session.rows("text/calls/columns", **source))
        return {**source, "column": _text_column(types, text_column)}


def _text_column(types: dict[str, str], wanted: str | None) -> str:
    """The wanted column, else the one called text, else the only one that holds text."""
    named = [name for name in types if name.lower() == (wanted or "text").lower()]
    textual = [name for name, kind in types.items() if kind == "VARCHAR"]
    if named or (wanted is None and len(textual) == 1):
        return (named or textual)[0]
    cause = f"Unknown column '{wanted}'" if wanted else "Name the column that holds the texts"
    raise InputError(f"{cause}. Choose from: {', '.join(types)}.")
