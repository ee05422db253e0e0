"""Word and synset similarity: one pair, a batch, a matrix or the nearest, and why."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack

from lexdb.core.frames import Columns, Frame, Pairs, like, score_pairs, text, texts
from lexdb.core.output import picture_format, whole_file
from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.similarity.options import Scoring
from lexdb.similarity.single import scorer
from lexdb.wordnet.synset import Synset

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class SimilarityQueries(Reader):
    def measures(self) -> pd.DataFrame:
        """Every measure, with its range, formula and source."""
        return self.session.frame("measures")

    def word_similarity(self, a: str, b: str, **options: Unpack[Scoring]) -> float | None:
        """How alike two words are; None if either is unknown or the measure is undefined for them."""
        return self._score("word_similarity", scorer, a, b, options)

    def word_similarities(self, pairs: Pairs, columns: Columns = None, **options: Unpack[Scoring]) -> Frame:
        """The pairs, in their order, with a `score` column, which is missing where there is none.

        `pairs` is a list of tuples or a table. `columns` names the two that hold the words, if they are
        not the first two of text.
        """
        return score_pairs(self.session, "word_similarities", pairs, columns, **options)

    def synset_similarity(self, a: str | Synset, b: str | Synset, **options: Unpack[Scoring]) -> float | None:
        """`word_similarity` for two synsets, given names such as 'dog.n.01'."""
        first, second = a.name if type(a) is Synset else a, b.name if type(b) is Synset else b
        given = _given(options) if "pos" in options or "senses" in options or "counts" in options else options
        return self._score("synset_similarity", scorer, first, second, given)

    def synset_similarities(self, pairs: Pairs, columns: Columns = None, **options: Unpack[Scoring]) -> Frame:
        """`word_similarities` for pairs of synsets."""
        return score_pairs(
            self.session, "synset_similarities", pairs, columns, synsets=True, **_given(options)
        )

    def similarity_matrix(
        self, words: Iterable[str], other_words: Iterable[str] | None = None, **options: Unpack[Scoring]
    ) -> pd.DataFrame:
        """A row for each word and a column for each other word, or for the same words; NaN for no score.

        Synsets, and names such as 'dog.n.01', may stand among the words.
        """
        from lexdb.similarity.many import matrix

        down = texts(words, synsets=True)
        return matrix(self, down, down if other_words is None else texts(other_words, synsets=True), options)

    def nearest_words(
        self,
        word: str | Iterable[str],
        k: int | None = 10,
        *,
        among: Iterable[str] | None = None,
        **options: Unpack[Scoring],
    ) -> Frame:
        """The `k` words most like a word, best first, leaving out its own inflections: `word`, `score`.

        They are the exact best of the lexicon's lemmas, or of `among`. Given several words, it answers for
        each, with a first column `query`.
        """
        return self._nearest("nearest_words", word, k, among, options)

    def nearest_synsets(
        self,
        synset: str | Synset | Iterable[str | Synset],
        k: int | None = 10,
        *,
        among: Iterable[str | Synset] | None = None,
        **options: Unpack[Scoring],
    ) -> Frame:
        """`nearest_words` for synsets: `synset`, `score`."""
        return self._nearest("nearest_synsets", synset, k, among, options)

    def _nearest(
        self, macro: str, asked: Any, k: int | None, among: Iterable[Any] | None, options: Scoring
    ) -> Frame:
        if k is not None and k < 1:
            raise InputError(f"k must be at least 1, not {k}.")
        synsets = macro == "nearest_synsets"
        values = _given(options) | {
            "k": k,
            "among": None if among is None else texts(among, synsets=synsets).to_pylist(),
        }
        if isinstance(asked, str) or not (
            isinstance(asked, Iterable) or hasattr(asked, "__arrow_c_stream__")
        ):
            return self.session.frame(macro, text(asked, synsets=synsets), **values)
        from lexdb.similarity.many import nearest_to_each

        return like(asked, nearest_to_each(self, macro, texts(asked, synsets=synsets), values))

    def explain_similarity(self, a: str, b: str, **options: Unpack[Scoring]) -> pd.DataFrame:
        """The pairs of senses behind the score of two words or synsets, best first.

        Each row has `synset_a`, `synset_b`, `pos`, `score`, `weight`, the `subsumer` that the score rests on,
        `path_a` and `path_b` up to it, and a `reason`.
        """
        return self.session.frame("explain_similarity", _name(a), _name(b), **options)

    def draw_similarity(self, a: str, b: str, pairs: int = 3, **options: Unpack[Scoring]) -> Figure:
        """A drawing of the part of the taxonomy that joins the best `pairs` pairs of senses."""
        from lexdb.similarity.picture import draw_sense_pairs

        rows = self.explain_similarity(a, b, **options).head(pairs)
        if rows.empty:
            raise InputError(f"'{a}' and '{b}' have no score, so there is nothing to draw.")
        return draw_sense_pairs(rows, a, b, options.get("measure") or "default")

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
        every = sorted(self.measures()["measure"], key=lambda name: (name != "default", name))

        def score(pairs: pd.DataFrame, name: str) -> pd.Series:
            scores: pd.Series = self.word_similarities(pairs, ("a", "b"), measure=name, **options)["score"]
            return scores * int(self.session.value("lx_closeness", name, 1))

        golds = {
            name: without_tags(pairs)
            for name, pairs in read_golds(
                files, columns, rating, separator=separator, header=header, encoding=encoding
            ).items()
        }
        trials = trials_of(golds, every if measure == "all" else _listed(measure), score)
        if plot is not None:
            from lexdb.similarity.scatter import save_scatter

            save_scatter(trials, plot)
        return summary(trials)

    def export_ic(self, target: PathLike, ic: str | None = None, lexicon: str | None = None) -> None:
        """Write the nouns and verbs of an IC model to a file in Pedersen's format."""
        from lexdb.loaders.wordnet import pedersen

        rows = self.session.frame("similarity/calls/ic_counts", ic=ic, lexicon=lexicon)
        if rows.empty or rows["byte_offset"].isna().any():
            raise InputError(
                "Pedersen's format needs Princeton offsets, which this lexicon lacks. "
                "Export the view information_content with `lexdb sql` instead."
            )
        with whole_file(target, "dat") as partial, partial.open("w", encoding="utf-8") as file:
            file.writelines(pedersen.lines(rows, rows["wordnet"].iloc[0]))


def _name(synset: object) -> str | None:
    return text(synset, synsets=True)


def _given(options: Scoring) -> dict[str, Any]:
    """Without those left as None, since one that a macro lacks is an error only if it is set."""
    return {name: value for name, value in options.items() if value is not None}


def _listed(measure: str | Iterable[str] | None) -> list[str]:
    names = measure.split(",") if isinstance(measure, str) else measure or ["default"]
    return list(dict.fromkeys(name.strip() for name in names))
