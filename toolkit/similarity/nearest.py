"""The words or synsets nearest to others."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from lexdb.core.frames import texts
from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError
from lexdb.similarity.options import Options, Scoring
from lexdb.similarity.relatedness import nearest_related_words
from lexdb.wordnet.synset import Synset

if TYPE_CHECKING:
    import pandas as pd


class NearestQueries(Reader):
    def nearest_words(
        self,
        word: str | Iterable[str],
        k: int = 10,
        *,
        among: Iterable[str] | None = None,
        **options: Unpack[Options],
    ) -> pd.DataFrame:
        """The `k` words most like a word, best first, leaving out its own inflections: `word`, `score`.

        They are the exact best of the lexicon's lemmas, or of `among`. Given several words, it answers for
        each, with a first column `query`. The options are those of `word_similarity`.
        """
        return self._nearest("word", word, k, among, Scoring(**options))

    def nearest_synsets(
        self,
        synset: str | Synset | Iterable[str],
        k: int = 10,
        *,
        among: Iterable[str] | None = None,
        **options: Unpack[Options],
    ) -> pd.DataFrame:
        """`nearest_words` for synset names: `synset`, `score`."""
        return self._nearest(
            "synset",
            str(synset) if isinstance(synset, Synset) else synset,
            k,
            among,
            Scoring(**options | {"senses": None}),
        )

    def _nearest(
        self, kind: str, asked: str | Iterable[str], k: int, among: Iterable[str] | None, scoring: Scoring
    ) -> pd.DataFrame:
        import pyarrow as pa
        import pyarrow.compute as pc

        if k < 1:
            raise InputError(f"k must be at least 1, not {k}.")
        if scoring.other_lexicon:
            raise InputError("The nearest are sought within one lexicon. Across two, use similarity_matrix.")
        values = scoring.checked(self.session, limited=among is not None)
        queries = texts([asked] if isinstance(asked, str) else asked).unique()
        if (kind, values["nearest_route"]) == ("word", "related"):
            found = nearest_related_words(self.session, queries, k, values)
        else:
            found = self.session.frame(
                f"similarity/calls/nearest_{kind}s_{values['nearest_route']}",
                lx_asked=pa.table({kind: queries}),
                among=None if among is None else texts(among).to_pylist(),
                k=k,
                **values,
            )
        places = pc.index_in(pa.array(found["query"], pa.large_string()), queries)
        in_order = (
            found.take(pc.sort_indices(places)).reset_index(drop=True).astype({"query": "str", kind: "str"})
        )
        return in_order.drop(columns=["query"] if isinstance(asked, str) else [])
