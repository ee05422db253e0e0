"""Word and synset similarity: one pair, a batch or a matrix."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from lexdb.api.pairs import Columns, Pairs, score_pairs, texts
from lexdb.api.reader import Reader
from lexdb.api.scoring import Options, Scoring
from lexdb.export import whole_file
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

if TYPE_CHECKING:
    import pandas as pd

    from lexdb.api.synset import Synset

MAX_CELLS = 500_000_000
"""The largest matrix: 4 GB of doubles."""

_CELLS_AT_ONCE = 500_000
_CELLS_AT_ONCE_BY_SENSES = 100_000
_MOST_THREADS = 4


class SimilarityQueries(Reader):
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
        return self._one_score("word", a, b, values)

    def word_similarities(
        self, pairs: Pairs, columns: Columns = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """The pairs, in their order, with a `score` column; NaN where there is none.

        `pairs` is a list of tuples or a DataFrame. `columns` names the two that hold the words, if they are
        not the first two of text. The options are those of `word_similarity`.
        """
        values = Scoring(**options).checked(self.session)
        return score_pairs(self.session, f"{_calls(values)}/word_pairs", pairs, columns, **values)

    def synset_similarity(self, a: str | Synset, b: str | Synset, **options: Unpack[Options]) -> float | None:
        """`word_similarity` for two synsets, given names such as 'dog.n.01'."""
        values = Scoring(**options).checked(self.session)
        return self._one_score("synset", str(a), str(b), values)

    def synset_similarities(
        self, pairs: Pairs, columns: Columns = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """`word_similarities` for pairs of synset names."""
        values = Scoring(**options).checked(self.session)
        return score_pairs(self.session, f"{_calls(values)}/synset_pairs", pairs, columns, **values)

    def similarity_matrix(
        self, words: Iterable[str], other_words: Iterable[str] | None = None, **options: Unpack[Options]
    ) -> pd.DataFrame:
        """A row for each word and a column for each other word, or for the same words; NaN for no score."""
        import numpy as np
        import pandas as pd
        import pyarrow as pa

        values = Scoring(**options).checked(self.session)
        down = texts(words)
        across = down if other_words is None else texts(other_words)
        if len(down) * len(across) > MAX_CELLS:
            raise InputError(f"A matrix may have {MAX_CELLS:,} cells. Use nearest_words, or ask in parts.")
        cells = np.full(len(down) * len(across), np.nan)
        rows = pa.table({"position": np.arange(len(down)) * len(across), "word": down})
        columns = pa.table({"position": np.arange(len(across)), "word": across})
        at_once = _CELLS_AT_ONCE if values["shortcut"] else _CELLS_AT_ONCE_BY_SENSES
        step = max(1, at_once // max(1, len(across)))

        def fill(start: int) -> None:
            tables = {"lx_matrix_rows": rows.slice(start, step), "lx_matrix_columns": columns}
            found = self.session.arrow(f"{_calls(values)}/grid", **tables, **values)
            cells[found["position"].to_numpy()] = found["score"].to_numpy()

        # DuckDB shares out work by the rows that it scans. They are few here, so a query keeps one core busy.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            list(pool.map(fill, range(0, len(down), step)))
        return pd.DataFrame(
            cells.reshape(len(down), len(across)), down.to_pandas(), across.to_pandas(), copy=False
        )

    def export_ic(self, target: PathLike, ic: str | None = None, lexicon: str | None = None) -> None:
        """Write the nouns and verbs of an IC model to a file in Pedersen's format."""
        from lexdb.loaders import pedersen

        rows = self.session.frame("similarity/calls/ic_counts", ic=ic, lexicon=lexicon)
        if rows.empty or rows["byte_offset"].isna().any():
            raise InputError(
                "Pedersen's format needs Princeton offsets, which this lexicon lacks. "
                "Export the view information_content with `lexdb sql` instead."
            )
        with whole_file(Path(target).expanduser()) as partial, partial.open("w", encoding="utf-8") as file:
            file.writelines(pedersen.lines(rows, rows["wordnet"].iloc[0]))

    def _one_score(self, kind: str, a: str, b: str, values: dict[str, Any]) -> float | None:
        """Planning is most of the cost of one pair, so try the least SQL that can give the answer."""
        score: float | None = math.nan
        if not self.session.shown:
            score = self.session.value(_least_query(kind, values), a=a, b=b, **values)
        if score is not None and math.isnan(score):
            score = self.session.value(f"similarity/calls/{kind}_similarity", a=a, b=b, **values)
        return score


def _least_query(kind: str, values: dict[str, Any]) -> str:
    if kind == "word" and values["measure"] in {None, "default"} and values["senses"] is None:
        return "relatedness/calls/word_pair_default"
    if kind == "word" and values["shortcut"] != "best" and not values["related"]:
        return "similarity/calls/word_pair_by_senses"
    return f"{_calls(values)}/{kind}_pair"


def _calls(values: dict[str, object]) -> str:
    """The folder of the measure's queries. Going straight there saves planning the other measures."""
    return "similarity/calls/related" if values["related"] else "similarity/calls"
