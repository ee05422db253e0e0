"""Reading a corpus's documents and tokens back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexdb.core.reader import Reader

if TYPE_CHECKING:
    import pandas as pd


class CorpusText(Reader):
    def documents(
        self, *, corpus: str | None = None, within: str | None = None, text: bool = False
    ) -> pd.DataFrame:
        """The documents of a corpus or a part: document, words, meta, and with `text`, its own text."""
        rows = self.session.frame("corpus/calls/documents", corpus=corpus, within=within, text=text)
        return rows if text else rows.drop(columns="text")

    def tokens(self, *, corpus: str | None = None, within: str | None = None) -> pd.DataFrame:
        """The rows of the view `tokens` for a corpus or a part, such as `within="document=a.txt"`."""
        return self.session.frame("corpus/calls/tokens", corpus=corpus, within=within)
