"""Comparing measures of word similarity with people's ratings."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from lexdb.core.frames import Columns
from lexdb.core.output import picture_format
from lexdb.schema.file import PathLike
from lexdb.similarity.pairs import PairQueries

if TYPE_CHECKING:
    import pandas as pd


class EvaluationQueries(PairQueries):
    def evaluate_words(
        self,
        files: PathLike | Iterable[PathLike],
        *,
        measure: str | Iterable[str] | None = None,
        columns: Columns = None,
        rating: str | None = None,
        separator: str | None = None,
        header: bool | None = None,
        encoding: str | None = None,
        plot: PathLike | None = None,
        **options: Any,
    ) -> pd.DataFrame:
        """One row per file of rated word pairs and measure: coverage, and correlations with 95% intervals.

        `pearson` and `spearman` are over the pairs that have a score; `spearman_all` counts the others as
        the least similar. Distances are negated, so that higher is always better.

        `measure` is a name, several, or 'all'. `columns` and `rating` name the file's columns, if they are
        not found. `plot` names a file for scatter plots. `options` are those of `word_similarity`.
        """
        from lexdb.loaders.tables.gold import read_golds, without_tags
        from lexdb.similarity.correlation import summary, trials_of

        if plot is not None:
            picture_format(plot)
        signs = dict(self.session.rows("similarity/calls/relatedness/measure_signs"))

        def score(pairs: pd.DataFrame, name: str) -> pd.Series:
            scores: pd.Series = self.word_similarities(pairs, ("a", "b"), measure=name, **options)["score"]
            return scores * int(signs[name])

        golds = {
            name: without_tags(pairs)
            for name, pairs in read_golds(
                files, columns, rating, separator=separator, header=header, encoding=encoding
            ).items()
        }
        trials = trials_of(golds, list(signs) if measure == "all" else _listed(measure), score)
        if plot is not None:
            from lexdb.similarity.scatter import save_scatter

            save_scatter(trials, plot)
        return summary(trials)


def _listed(measure: str | Iterable[str] | None) -> list[str]:
    names = measure.split(",") if isinstance(measure, str) else measure or ["default"]
    return list(dict.fromkeys(name.strip() for name in names))
