"""Looking into a corpus: its words, its sentences, and how strongly words go together there."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from lexdb.core import frames
from lexdb.core.frames import Columns, Frame, Pairs, score_pairs, texts
from lexdb.core.reader import Reader
from lexdb.corpus.options import Concordance, Context, Corpus, Keywords, Ranking, Scoring
from lexdb.corpus.single import scorer

if TYPE_CHECKING:
    import pandas as pd
    from scipy import sparse


class CorpusQueries(Reader):
    def word_frequencies(self, *, corpus: str | None = None, k: int | None = None) -> pd.DataFrame:
        """A corpus's words, most frequent first, with their counts, document frequencies and idf."""
        return self.session.frame("corpus/calls/frequencies", corpus=corpus, k=k)

    def ngrams(self, n: int, *, corpus: str | None = None, k: int | None = 20) -> pd.DataFrame:
        """The `k` most frequent n-grams and their counts; None gives all."""
        return self.session.frame("corpus/calls/ngrams", n=n, corpus=corpus, k=k)

    def has_word(self, word: str, *, corpus: str | None = None) -> bool:
        """Whether a word occurs in a corpus, once it is folded and lemmatised as that corpus was."""
        corpus_id = self.session.value("lx_corpus_id", corpus)
        return self.session.value("lx_word_id", frames.text(word), corpus_id) is not None

    def concordance(
        self, word: str, other: str | None = None, **options: Unpack[Concordance]
    ) -> pd.DataFrame:
        """The first `k` occurrences of a word, in their sentences; with `other`, in those that hold both."""
        return self.session.frame("concordance", frames.text(word), other=frames.text(other), **options)

    def corpus_tokens(self, text: str, **options: Unpack[Corpus]) -> list[list[str]]:
        """The sentences of a text, as lists of words, split and spelt as they would be in a corpus."""
        return self.session.value("corpus_tokens", frames.text(text), **options) or []

    def yule_q(self, a: str, b: str, **options: Unpack[Corpus]) -> float | None:
        """Yule's Q over sentences, from -1 (never together) to 1. None if a word is not in the corpus."""
        return self._score("yule_q", scorer, a, b, options)

    def association(self, a: str, b: str, **options: Unpack[Scoring]) -> float | None:
        """How strongly two words are associated. None if one is unknown, or the score is undefined."""
        return self._score("association", scorer, a, b, options)

    def associations(self, pairs: Pairs, *, columns: Columns = None, **options: Unpack[Scoring]) -> Frame:
        """`association` for many pairs: the same rows, in order, with a `score` column."""
        return score_pairs(self.session, "associations", pairs, columns, **options)

    def contingency(self, a: str, b: str, **options: Unpack[Context]) -> dict[str, float] | None:
        """The 2x2 table of two words: observed o11 (both), o12, o21 and o22, and expected e11 to e22."""
        return next(iter(self.session.records("contingency", *map(frames.text, (a, b)), **options)), None)

    def collocates(self, word: str, **options: Unpack[Ranking]) -> pd.DataFrame:
        """The words most associated with a word: collocate, score, count, expected and side."""
        return self.session.frame("collocates", frames.text(word), **options)

    def top_pairs(self, **options: Unpack[Ranking]) -> pd.DataFrame:
        """The most associated pairs of a corpus. `min_count=0` includes pairs that never meet."""
        return self.session.frame("top_pairs", **options)

    def keywords(self, corpus: str, reference: str, **options: Unpack[Keywords]) -> pd.DataFrame:
        """The words most typical of a corpus as against another, with their counts in both."""
        return self.session.frame("keywords", corpus, reference, **options)

    def cooccurrence_matrix(
        self,
        words: Iterable[str] | None = None,
        *,
        corpus: str | None = None,
        measure: str | None = None,
        pos: str | None = None,
        min_count: int = 1,
        context: str = "sentence",
        width: int = 5,
        lexicon: str | None = None,
    ) -> tuple[sparse.csr_array, list[str]]:
        """A square sparse matrix of counts, or of a `measure`, and the words of its rows and columns.

        Without `words` it covers the corpus's own (of one `pos`, if given), most frequent first. The
        diagonal is empty, and so are the cells of pairs that meet less than `min_count` times.
        """
        import numpy as np
        import pyarrow as pa
        from scipy import sparse

        where = {"corpus": corpus, "context": context, "width": width}
        corpus_id = self.session.value("lx_corpus_for", corpus, context, width, measure or "yule_q")
        given = texts(() if words is None else words)
        axis = self.session.arrow(
            "corpus/calls/matrix_words",
            lx_given=pa.table({"position": np.arange(len(given)), "word": given}),
            all_words=words is None,
            pos=pos,
            lexicon=lexicon,
            corpus_id=corpus_id,
        )
        places = pa.table({"position": np.arange(len(axis), dtype=np.int32), "word_id": axis["word_id"]})
        cells = self.session.arrow(
            "corpus/calls/matrix", lx_axis=places, measure=measure, min_count=min_count, **where
        )
        first, second, values = (column.to_numpy() for column in cells.columns)
        matrix = sparse.csr_array((values, (first, second)), shape=(len(axis), len(axis)))
        if not self.session.value("lx_is_ordered", context):
            matrix = matrix + matrix.T
        return matrix, axis["word"].to_pylist()
