"""Asking the file itself: ad-hoc SQL, and what it holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from lexdb.api.reader import Reader

if TYPE_CHECKING:
    import pandas as pd


class FileQueries(Reader):
    def sql(self, query: str, parameters: Sequence[Any] | Mapping[str, Any] | None = None) -> pd.DataFrame:
        """Run any read-only SQL. `parameters` fill its `?` or `$name` places."""
        return self.session.ad_hoc(query, parameters)
