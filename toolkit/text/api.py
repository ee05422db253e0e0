"""How alike two texts are and why, and finding like texts in a table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from lexdb.core.frames import Columns, Frame, Pairs, like, split_pairs, text, texts, with_results
from lexdb.core.output import picture_format
from lexdb.core.reader import Reader
from lexdb.schema.file import PathLike
from lexdb.text.options import DEFAULT_METHOD, Duplicates, Nearest, Scoring, is_default

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

Texts: TypeAlias = "str | Frame | Iterable[str | None]"


class TextQueries(Reader):
    def text_similarity(self, a: str | None, b: str | None, **options: Unpack[Scoring]) -> float | None:
        """How alike two texts are; from 0 to 1 by default. The view `text_methods` lists the methods.

        `corpus` and `ic` serve the methods of Majumder, Pakray and Pinto; the default needs neither.
        """
        if is_default(options):
            score = self.session.value("text_similarity", text(a), text(b), lexicon=options.get("lexicon"))
        else:
            [pair] = self._text_pairs(texts([text(a)]), texts([text(b)]), options)
            [score] = self.session.column("score", "text_similarities", pair, **options).to_pylist()
        return None if score is None else float(score)

    def text_similarities(
        self, pairs: Pairs, *, columns: Columns = None, **options: Unpack[Scoring]
    ) -> Frame:
        """The pairs, in their order, with the `score` that `text_similarity` gives each."""
        from lexdb.text.tables import scores

        frame, first, second = split_pairs(pairs, columns)
        parts = self._text_pairs(first, second, options)
        return with_results(frame, {"score": scores(self.session, parts, options)})

    def explain_texts(
        self, a: str, b: str, *, plot: PathLike | None = None, **options: Unpack[Scoring]
    ) -> pd.DataFrame:
        """Why two texts got their score: a row for each word, with its weight, match, relation and strength.

        `plot` names a PNG, SVG or PDF file in which to draw them.
        """
        if (options.get("method") or DEFAULT_METHOD) == DEFAULT_METHOD:
            if not is_default(options):
                self.text_similarity(a, b, **options)  # which refuses an unknown name
            rows = self.session.frame("text_alignment", text(a), text(b), lexicon=options.get("lexicon"))
        else:
            [pair] = self._text_pairs(texts([text(a)]), texts([text(b)]), options)
            others = {name: value for name, value in options.items() if name != "method"}
            rows = self.session.frame("text_matches", pair, options["method"], **others).drop(columns="pair")
            rows["score"] = round(rows["weight"].dot(rows["strength"]), 9)
        if plot is not None:
            from lexdb.text.picture import save_alignment

            save_alignment(rows, plot)
        return rows

    def parse_pairs(self, pairs: Pairs, *, columns: Columns = None) -> Frame:
        """The pairs as a and b, with spaCy's parse_a and parse_b, for `text_similarities` in SQL."""
        from lexdb.text.tables import parsed_pairs

        return parsed_pairs(*split_pairs(pairs, columns))

    def nearest_texts(self, query: str, texts: Texts, **options: Unpack[Nearest]) -> Frame:
        """The k texts most like one query, best first: row (from 1), text, score and any other columns.

        `texts` is the name of a table in the file, a frame or a list. With `k=None`, every text is scored.
        """
        return self._search_texts("nearest_texts", [text(query)], texts, **options)

    def near_duplicates(self, texts: Texts, **options: Unpack[Duplicates]) -> Frame:
        """The pairs of texts that score at least `threshold`, best first: row_a, row_b, a, b and score.

        `texts` is as for `nearest_texts`. A repeated text is paired with its first copy.
        """
        return self._search_texts("near_duplicates", [], texts, **options)

    def evaluate_sentences(
        self,
        files: PathLike | Iterable[PathLike],
        *,
        columns: Columns = None,
        rating: str | None = None,
        separator: str | None = None,
        header: bool | None = None,
        encoding: str | None = None,
        plot: PathLike | None = None,
        **options: Unpack[Scoring],
    ) -> pd.DataFrame:
        """Pearson's and Spearman's correlations with files of rated pairs, and their size-weighted means.

        `method` may be 'all'. `plot` names a file to draw in.
        """
        from lexdb.loaders.tables.gold import read_golds
        from lexdb.similarity.correlation import trials_of
        from lexdb.text.evaluation import report

        def scores(pairs: pd.DataFrame, method: str) -> pd.Series:
            return self.text_similarities(pairs, columns=("a", "b"), **options | {"method": method})["score"]

        if plot is not None:
            picture_format(plot)
        chosen = options.get("method") or DEFAULT_METHOD
        methods = list(self._needs_parse) if chosen == "all" else [chosen]
        golds = read_golds(files, columns, rating, separator=separator, header=header, encoding=encoding)
        trials = trials_of(golds, methods, scores)
        if plot is not None:
            from lexdb.similarity.scatter import save_scatter

            save_scatter(trials, plot)
        return report(trials)

    @cached_property
    def _needs_parse(self) -> dict[str, bool]:
        return {row["method"]: row["needs_parse"] for row in self.session.records("text_methods")}

    def _text_pairs(self, first: pa.Array, second: pa.Array, options: Scoring) -> Iterator[pa.Table]:
        from lexdb.text.tables import pair_parts

        method = options.get("method")
        return pair_parts(first, second, parse=method is not None and self._needs_parse.get(method, False))

    def _search_texts(
        self, macro: str, query: list[Any], given: Texts, text_column: str | None = None, **options: Any
    ) -> Frame:
        from lexdb.text.tables import text_table

        table, column = text_table(self.session, given, text_column)
        return like(given, self.session.arrow(macro, *query, table, text_column=column, **options))
