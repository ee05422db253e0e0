"""How alike two texts are, and why."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from lexdb.core.frames import Columns, Pairs, score_pairs
from lexdb.core.output import picture_format
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.text.search import TextSearchQueries

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

DEFAULT_METHOD = "alignment"


class TextQueries(TextSearchQueries):
    def text_similarity(
        self,
        a: str | None,
        b: str | None,
        *,
        method: str = DEFAULT_METHOD,
        corpus: str | None = None,
        ic: str | None = None,
        lexicon: str | None = None,
    ) -> float | None:
        """How alike two texts are; from 0 to 1 by default. The view `text_methods` lists the methods.

        `corpus` and `ic` serve the methods of Majumder, Pakray and Pinto; the default needs neither.
        """
        if method == DEFAULT_METHOD:
            [(score,)] = self.session.rows("text/calls/text_similarity", a=a, b=b, lexicon=lexicon)
        else:
            pair = self._one_pair(a, b, method)
            options = {"method": method, "corpus": corpus, "ic": ic, "lexicon": lexicon}
            [(_, score)] = self.session.rows("text/calls/method_scores", lx_pairs=pair, **options)
        return None if score is None else float(score)

    def text_similarities(
        self,
        pairs: Pairs,
        *,
        method: str = DEFAULT_METHOD,
        corpus: str | None = None,
        ic: str | None = None,
        lexicon: str | None = None,
        columns: Columns = None,
    ) -> pd.DataFrame:
        """The pairs, in their order, with the `score` that `text_similarity` gives each."""
        from lexdb.text.batches import Batches

        batches = Batches(self.session, parse=self._needs_parse(method))
        query = "text/calls/alignment_scores" if method == DEFAULT_METHOD else "text/calls/method_scores"
        return score_pairs(
            batches, query, pairs, columns, method=method, corpus=corpus, ic=ic, lexicon=lexicon
        )

    def explain_texts(
        self,
        a: str,
        b: str,
        *,
        method: str = DEFAULT_METHOD,
        corpus: str | None = None,
        ic: str | None = None,
        lexicon: str | None = None,
        plot: PathLike | None = None,
    ) -> pd.DataFrame:
        """Why two texts got their score: a row for each word, with its weight, match, relation and strength.

        `plot` names a PNG, SVG or PDF file in which to draw them.
        """
        if method == DEFAULT_METHOD:
            rows = self.session.frame("text/calls/alignment", a=a, b=b, lexicon=lexicon)
        else:
            options = {"method": method, "corpus": corpus, "ic": ic, "lexicon": lexicon}
            rows = self.session.frame("text/calls/matches", lx_pairs=self._one_pair(a, b, method), **options)
        if plot is not None:
            from lexdb.text.picture import save_alignment

            save_alignment(rows, plot)
        return rows

    def parse_pairs(self, pairs: Pairs, *, columns: Columns = None) -> pd.DataFrame:
        """The pairs as a and b, with spaCy's parse_a and parse_b, for `text_similarities` in SQL."""
        from lexdb.text.batches import Batches

        parsed = score_pairs(Batches(self.session, parse=True), "text/calls/parses", pairs, columns)
        copies = [
            name for name in ("a_input", "b_input") if name in parsed and parsed[name].equals(parsed[name[0]])
        ]
        return parsed.drop(columns=copies)

    def evaluate_sentences(
        self,
        files: PathLike | Iterable[PathLike],
        *,
        method: str = DEFAULT_METHOD,
        columns: Columns = None,
        rating: str | None = None,
        separator: str | None = None,
        header: bool | None = None,
        encoding: str | None = None,
        plot: PathLike | None = None,
        **options: Any,
    ) -> pd.DataFrame:
        """Pearson's and Spearman's correlations with files of rated pairs, and their size-weighted means.

        `method` may be 'all'. `options` are those of `text_similarity`. `plot` names a file to draw in.
        """
        from lexdb.loaders.tables.gold import read_golds
        from lexdb.similarity.correlation import trials_of
        from lexdb.text.evaluation import report

        if plot is not None:
            picture_format(plot)
        methods = list(self._methods()) if method == "all" else [method]
        trials = trials_of(
            read_golds(files, columns, rating, separator=separator, header=header, encoding=encoding),
            methods,
            lambda pairs, each: self.text_similarities(pairs, method=each, columns=("a", "b"), **options)[
                "score"
            ],
        )
        if plot is not None:
            from lexdb.similarity.scatter import save_scatter

            save_scatter(trials, plot)
        return report(trials)

    def _methods(self) -> dict[str, bool]:
        return {row["method"]: row["needs_parse"] for row in self.session.remembered("text/calls/methods")}

    def _needs_parse(self, method: str) -> bool:
        methods = self._methods()
        if method not in methods:
            raise InputError(f"Unknown method '{method}'. Choose from: {', '.join(methods)}.")
        return methods[method]

    def _one_pair(self, a: str | None, b: str | None, method: str) -> pa.Table:
        import pyarrow as pa

        from lexdb.text.batches import with_parses

        pair = pa.table({"a": pa.array([a], pa.string()), "b": pa.array([b], pa.string())})
        return with_parses(pair) if self._needs_parse(method) else pair
