"""Looking into a corpus: its words, its n-grams and its sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexdb.corpus.association import AssociationQueries

if TYPE_CHECKING:
    import pandas as pd


class CorpusQueries(AssociationQueries):
    def word_frequencies(self, *, corpus: str | None = None, k: int | None = None) -> pd.DataFrame:
        """A corpus's words, most frequent first, with their counts, document frequencies and idf."""
        return self.session.frame("corpus/calls/frequencies", corpus=corpus, k=k)

    def ngrams(self, n: int, *, corpus: str | None = None, k: int | None = 20) -> pd.DataFrame:
        """The `k` most frequent n-grams and their counts; None gives all."""
        return self.session.frame("corpus/calls/ngrams", n=n, corpus=corpus, k=k)

    def has_word(self, word: str, *, corpus: str | None = None) -> bool:
        """Whether a word occurs in a corpus, once it is folded and lemmatised as that corpus was."""
        return bool(self.session.value("corpus/calls/has_word", word=word, corpus=corpus))

    def concordance(
        self,
        word: str,
        other: str | None = None,
        *,
        corpus: str | None = None,
        k: int | None = 20,
        width: int = 7,
    ) -> pd.DataFrame:
        """The first `k` occurrences of a word, with `width` words on each side; None gives all.

        With `other`, only in sentences that also hold that word.
        """
        return self.session.frame(
            "corpus/calls/concordance", word=word, other=other, corpus=corpus, k=k, width=width
        )

    def corpus_tokens(self, text: str, *, corpus: str | None = None) -> list[list[str]]:
        """The sentences of a text, as lists of words, split and spelt as they would be in a corpus."""
        return self.session.value("corpus/calls/tokens", text=text, corpus=corpus) or []
