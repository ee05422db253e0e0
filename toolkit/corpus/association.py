"""How strongly words go together in a corpus."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypedDict, Unpack

from lexdb.core.frames import Columns, Pairs, score_pairs
from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    from scipy import sparse


class Ranking(TypedDict, total=False):
    corpus: str | None
    k: int | None
    measure: str
    pos: str | None
    min_count: int
    min_expected: float | None
    context: str
    width: int
    lexicon: str | None


_RANKING = Ranking(
    corpus=None,
    k=20,
    measure="log_likelihood",
    pos=None,
    min_count=3,
    min_expected=None,
    context="sentence",
    width=5,
    lexicon=None,
)


class AssociationQueries(Reader):
    def yule_q(self, a: str, b: str, *, corpus: str | None = None) -> float | None:
        """Yule's Q over sentences, from -1 (never together) to 1. None if a word is not in the corpus."""
        score: float | None = self.session.value("corpus/calls/yule_q", a=a, b=b, corpus=corpus)
        return score

    def association(
        self,
        a: str,
        b: str,
        *,
        measure: str = "yule_q",
        corpus: str | None = None,
        context: str = "sentence",
        width: int = 5,
    ) -> float | None:
        """How strongly two words are associated. None if one is not in the corpus, or the score is undefined.

        `measure`: yule_q, yule_y, odds_ratio, pmi, npmi, ppmi, log_likelihood, chi_squared, phi, t_score,
        z_score, dice, log_dice, jaccard or fisher. `context`: sentence, document, window (`width` words
        each way), adjacent or distance2.
        """
        options = {"measure": measure, "corpus": corpus, "context": context, "width": width}
        score: float | None = self.session.value("corpus/calls/association", a=a, b=b, **options)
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
        return score_pairs(self.session, "corpus/calls/associations", pairs, columns, **options)

    def contingency(
        self, a: str, b: str, *, corpus: str | None = None, context: str = "sentence", width: int = 5
    ) -> dict[str, float] | None:
        """The 2x2 table of two words: observed o11 (both), o12, o21 and o22, and expected e11 to e22."""
        options = {"corpus": corpus, "context": context, "width": width}
        return next(iter(self.session.records("corpus/calls/contingency", a=a, b=b, **options)), None)

    def collocates(self, word: str, **options: Unpack[Ranking]) -> pd.DataFrame:
        """The words most associated with a word: collocate, score, count, expected and side.

        The options are those of `association`, though `measure` defaults to log_likelihood, and:
        `k` (20; None for all), `pos` (n, v, a or r, according to `lexicon`), `min_count` (3) and
        `min_expected` (1 for Yule's Q and Y, the odds ratio and the PMI family; otherwise 0).
        """
        return self.session.frame("corpus/calls/collocates", word=word, **_with_defaults(options))

    def top_pairs(self, **options: Unpack[Ranking]) -> pd.DataFrame:
        """The most associated pairs of a corpus: word1, word2, score, count and expected.

        The options are those of `collocates`. `min_count=0` includes pairs that never meet.
        """
        return self.session.frame("corpus/calls/top_pairs", **_with_defaults(options))

    def keywords(
        self,
        corpus: str,
        reference: str,
        *,
        k: int | None = 20,
        measure: str = "log_likelihood",
        pos: str | None = None,
        min_count: int = 3,
        lexicon: str | None = None,
    ) -> pd.DataFrame:
        """The words most typical of a corpus as against another, with their counts in both."""
        options = {"k": k, "measure": measure, "pos": pos, "min_count": min_count, "lexicon": lexicon}
        return self.session.frame("corpus/calls/keywords", corpus=corpus, reference=reference, **options)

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
        given = pa.array(list(words) if words is not None else [], pa.string())
        axis = self.session.arrow(
            "corpus/calls/matrix_words",
            lx_given=pa.table({"position": np.arange(len(given)), "word": given}),
            all_words=words is None,
            pos=pos,
            lexicon=lexicon,
            **where,
        )
        places = pa.table({"position": np.arange(len(axis), dtype=np.int32), "word_id": axis["word_id"]})
        cells = self.session.arrow(
            "corpus/calls/matrix", lx_axis=places, measure=measure, min_count=min_count, **where
        )
        first, second, values = (column.to_numpy() for column in cells.columns)
        matrix = sparse.csr_array((values, (first, second)), shape=(len(axis), len(axis)))
        if not self.session.value("corpus/calls/is_ordered", context=context):
            matrix = matrix + matrix.T
        return matrix, axis["word"].to_pylist()


def _with_defaults(options: Ranking) -> dict[str, object]:
    if unknown := options.keys() - _RANKING.keys():
        raise InputError(f"Unknown option '{min(unknown)}'. Choose from: {', '.join(_RANKING)}.")
    return {**_RANKING, **options}
