"""Looking into a corpus: its words, its sentences, and how strongly words go together there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Unpack

from lexdb.core import frames
from lexdb.core.frames import Columns, Frame, Pairs, score_pairs, texts
from lexdb.core.reader import Reader
from lexdb.corpus.options import (
    Collocates,
    Concordance,
    Context,
    Corpus,
    Distribution,
    Frequencies,
    Keywords,
    Part,
    Ranking,
    Scoring,
    Search,
    Terms,
)
from lexdb.corpus.single import scorer

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure
    from scipy import sparse


class CorpusQueries(Reader):
    def word_frequencies(self, **options: Unpack[Frequencies]) -> pd.DataFrame:
        """The words of a corpus or a part, most frequent first, with counts, document frequencies and idf."""
        return self.session.frame("frequencies", **_listed(options))

    def ngrams(self, n: int, **options: Unpack[Frequencies]) -> pd.DataFrame:
        """The `k` most frequent runs of `n` words, and their counts."""
        return self.session.frame("ngram_frequencies", n, **_listed(options))

    def terms(self, **options: Unpack[Terms]) -> pd.DataFrame:
        """The best multi-word terms by C-value: term, score, count and words."""
        return self.session.frame("terms", **_listed(options))

    def has_word(self, word: str, *, corpus: str | None = None) -> bool:
        """Whether a word occurs in a corpus, once it is folded and lemmatised as that corpus was."""
        corpus_id = self.session.value("lx_corpus_id", corpus)
        return self.session.value("lx_word_id", frames.text(word), corpus_id) is not None

    def concordance(
        self, word: str, other: str | None = None, **options: Unpack[Concordance]
    ) -> pd.DataFrame:
        """The hits of a word, a phrase or a CQL query, as written; with `other`, in sentences with both."""
        return self.session.frame("concordance", frames.text(word), other=frames.text(other), **options)

    def query_hits(self, query: str, **options: Unpack[Search]) -> pd.DataFrame:
        """Where each hit of a query is: document, sentence, position and length."""
        return self.session.frame("query_hits", frames.text(query), **options)

    def distribution(self, query: str, **options: Unpack[Distribution]) -> pd.DataFrame:
        """A query's hits for each value of a metadata key: value, hits, words and per_million."""
        return self.session.frame("distribution", frames.text(query), **options)

    def dispersion(self, query: str, **options: Unpack[Distribution]) -> dict[str, float | None]:
        """How evenly a query is spread: hits, parts, range, Gries's dp and dp_norm, and juilland_d."""
        return self.session.records("dispersion", frames.text(query), **options)[0]

    def draw_distribution(self, *queries: str, **options: Unpack[Distribution]) -> Figure:
        """The rates of some queries: lines over numbers or dates, and bars over anything else."""
        from lexdb.corpus.pictures import draw_rates

        rates = {query: self.distribution(query, **options) for query in queries}
        return draw_rates(rates, options.get("per", "document"))

    def draw_dispersion(self, *queries: str, **options: Unpack[Search]) -> Figure:
        """A strip for each query, that marks where in the corpus its hits are."""
        from lexdb.corpus.pictures import draw_places

        size = self.session.value("corpus/calls/last_position", corpus=options.get("corpus")) + 1
        return draw_places({query: self.query_hits(query, **options)["position"] for query in queries}, size)

    def draw_keywords(self, corpus: str, reference: str | None = None, **options: Unpack[Keywords]) -> Figure:
        """The scores and log ratios of the best keywords, as bars."""
        from lexdb.corpus.pictures import draw_keywords

        return draw_keywords(
            self.keywords(corpus, reference, **options), options.get("measure", "log_likelihood")
        )

    def corpus_tokens(self, text: str, **options: Unpack[Corpus]) -> list[list[str]]:
        """The sentences of a text, as lists of words, split and spelt as they would be in a corpus."""
        return self.session.value("corpus_tokens", frames.text(text), **options) or []

    def yule_q(self, a: str, b: str, **options: Unpack[Part]) -> float | None:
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

    def collocates(self, word: str, **options: Unpack[Collocates]) -> pd.DataFrame:
        """What is most associated with a word or a query: collocate, score, count, expected and side."""
        return self.session.frame("collocates", frames.text(word), **_listed(options))

    def top_pairs(self, **options: Unpack[Ranking]) -> pd.DataFrame:
        """The most associated pairs of a corpus. `min_count=0` includes pairs that never meet."""
        return self.session.frame("top_pairs", **_listed(options))

    def keywords(
        self, corpus: str, reference: str | None = None, **options: Unpack[Keywords]
    ) -> pd.DataFrame:
        """The words most typical of a corpus or a part, as against another corpus or the rest."""
        return self.session.frame("keywords", corpus, reference=reference, **_listed(options))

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
        within: str | None = None,
        stop_words: Iterable[str] | None = None,
    ) -> tuple[sparse.csr_array, list[str]]:
        """A square sparse matrix of counts, or of a `measure`, and the words of its rows and columns.

        Without `words` it covers the corpus's own (of one `pos`, if given), most frequent first. The
        diagonal is empty, and so are the cells of pairs that meet less than `min_count` times.
        """
        import numpy as np
        import pyarrow as pa
        from scipy import sparse

        where: dict[str, Any] = {"corpus": corpus, "within": within, "pos": pos if words is None else None}
        given = texts(() if words is None else words)
        axis = self.session.arrow(
            "corpus/calls/matrix_words",
            lx_given=pa.table({"position": np.arange(len(given)), "word": given}),
            all_words=words is None,
            lexicon=lexicon,
            **_listed(where | {"stop_words": stop_words}),
        )
        places = pa.table({"position": np.arange(len(axis), dtype=np.int32), "word_id": axis["word_id"]})
        cells = self.session.arrow(
            "corpus/calls/matrix",
            lx_axis=places,
            measure=measure,
            min_count=min_count,
            context=context,
            width=width,
            **where,
        )
        first, second, values = (column.to_numpy() for column in cells.columns)
        matrix = sparse.csr_array((values, (first, second)), shape=(len(axis), len(axis)))
        if not self.session.value("lx_is_ordered", context):
            matrix = matrix + matrix.T
        return matrix, axis["word"].to_pylist()


def _listed(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, with a set or any other collection of stop words as a list."""
    stop_words = options.get("stop_words")
    if stop_words is None or isinstance(stop_words, str):
        return dict(options)
    return {**options, "stop_words": texts(stop_words).to_pylist()}
