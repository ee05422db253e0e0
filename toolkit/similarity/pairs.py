"""Word and synset similarity: one pair, a batch or a matrix."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from lexdb.core.frames import (
    Columns,
    Pairs,
    Scores,
    no_scores,
    pair_table,
    scatter,
    split_pairs,
    texts,
    with_results,
)
from lexdb.core.output import whole_file
from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.similarity.one_pair import one_score
from lexdb.similarity.options import Options, Scoring

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

    from lexdb.wordnet.synset import Synset

MAX_CELLS = 500_000_000
"""The largest matrix: 4 GB of doubles."""


class PairQueries(Reader):
    def measures(self) -> pd.DataFrame:
        """Every measure, with its range, formula and source."""
        return self.session.frame("similarity/calls/measures")

    def word_similarity(self, a: str, b: str, **options: Unpack[Options]) -> float | None:
        """How alike two words are; None if either is unknown or the measure is undefined for them.

        - `measure`: one of `measures()`. With none, a default that suits any two words.
        - `senses`: 'max' for the best pair of senses, or 'weighted' for the mean over all pairs.
        - `pos`: 'n', 'v', 'a' or 'r'. With none, the best that the words share.
        - `ic`, `lexicon`: the names of an IC model and a lexicon, if not the first.
        - `other_lexicon`: the lexicon of `b`, to compare across languages.
        - `counts`: a set of sense frequencies to weight by, in place of the lexicon's own.
        """
        values = Scoring(**options).checked(self.session)
        return one_score(self.session, "word", a=a, b=b, **values)

    def word_similarities(
        self, pairs: Pairs, columns: Columns = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """The pairs, in their order, with a `score` column; NaN where there is none.

        `pairs` is a list of tuples or a DataFrame. `columns` names the two that hold the words, if they are
        not the first two of text. The options are those of `word_similarity`.
        """
        from lexdb.similarity.taxonomy_batches import TaxonomyBatch

        values = Scoring(**options).checked(self.session)
        if values["related"] or self.session.shown:
            query = "related/word_pairs" if values["related"] else "word_similarities"
            return self._pairs_by(query, pairs, columns, values)
        frame, firsts, seconds = split_pairs(pairs, columns)
        return with_results(frame, {"score": TaxonomyBatch(self, firsts, seconds, values).pairs()})

    def synset_similarity(self, a: str | Synset, b: str | Synset, **options: Unpack[Options]) -> float | None:
        """`word_similarity` for two synsets, given names such as 'dog.n.01'."""
        values = Scoring(**options).checked(self.session)
        return one_score(self.session, "synset", a=str(a), b=str(b), **values)

    def synset_similarities(
        self, pairs: Pairs, columns: Columns = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """`word_similarities` for pairs of synset names."""
        values = Scoring(**options).checked(self.session)
        query = "related/synset_pairs" if values["related"] else "synset_pairs"
        return self._pairs_by(query, pairs, columns, values)

    def similarity_matrix(
        self, words: Iterable[str], other_words: Iterable[str] | None = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """A row for each word and a column for each other word, or for the same words; NaN for no score."""
        import pandas as pd

        from lexdb.similarity.taxonomy_batches import TaxonomyBatch

        values = Scoring(**options).checked(self.session)
        down = texts(words)
        across = down if other_words is None else texts(other_words)
        if len(down) * len(across) > MAX_CELLS:
            raise InputError(f"A matrix may have {MAX_CELLS:,} cells. Use nearest_words, or ask in parts.")
        if values["related"] or self.session.shown:
            query = "related/grid" if values["related"] else "similarity_matrix"
            cells = self._matrix_by(query, down, across, values)
        else:
            cells = TaxonomyBatch(self, down, across, values).matrix()
        return pd.DataFrame(cells, down.to_pandas(), across.to_pandas(), copy=False)

    def export_ic(self, target: PathLike, ic: str | None = None, lexicon: str | None = None) -> None:
        """Write the nouns and verbs of an IC model to a file in Pedersen's format."""
        from lexdb.loaders.wordnet import pedersen

        rows = self.session.frame("similarity/calls/ic_counts", ic=ic, lexicon=lexicon)
        if rows.empty or rows["byte_offset"].isna().any():
            raise InputError(
                "Pedersen's format needs Princeton offsets, which this lexicon lacks. "
                "Export the view information_content with `lexdb sql` instead."
            )
        with whole_file(Path(target).expanduser()) as partial, partial.open("w", encoding="utf-8") as file:
            file.writelines(pedersen.lines(rows, rows["wordnet"].iloc[0]))

    def _pairs_by(self, query: str, pairs: Pairs, columns: Columns, values: dict[str, Any]) -> pd.DataFrame:
        frame, firsts, seconds = split_pairs(pairs, columns)
        scores = no_scores(len(frame))
        given = pair_table(firsts, seconds)
        scatter(scores, self.session.arrays(f"similarity/calls/{query}", lx_pairs=given, **values))
        return with_results(frame, {"score": scores})

    def _matrix_by(self, query: str, down: pa.Array, across: pa.Array, values: dict[str, Any]) -> Scores:
        from lexdb.similarity.bands import in_bands

        cells = no_scores(len(down) * len(across))

        def fill(start: int, rows: pa.Table, columns: pa.Table) -> None:
            tables = {"lx_matrix_rows": rows, "lx_matrix_columns": columns}
            scatter(cells[start:], self.session.arrays(f"similarity/calls/{query}", **tables, **values))

        in_bands(fill, down, across)
        return cells.reshape(len(down), len(across))
