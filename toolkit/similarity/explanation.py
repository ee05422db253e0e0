"""Why two words score as they do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError
from lexdb.similarity.options import Options, Scoring

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class ExplanationQueries(Reader):
    def explain_similarity(self, a: str, b: str, **options: Unpack[Options]) -> pd.DataFrame:
        """The pairs of senses behind the score of two words or synsets, best first.

        Each row has `synset_a`, `synset_b`, `pos`, `score`, `weight`, the `subsumer` that the score rests on,
        `path_a` and `path_b` up to it, and a `reason`. The options are those of `word_similarity`.
        """
        values = Scoring(**options).checked(self.session)
        return self.session.frame("similarity/calls/explanation", a=str(a), b=str(b), **values)

    def draw_similarity(self, a: str, b: str, pairs: int = 3, **options: Unpack[Options]) -> Figure:
        """A drawing of the part of the taxonomy that joins the best `pairs` pairs of senses."""
        from lexdb.similarity.picture import draw_sense_pairs

        rows = self.explain_similarity(a, b, **options).head(pairs)
        if rows.empty:
            raise InputError(f"'{a}' and '{b}' have no score, so there is nothing to draw.")
        return draw_sense_pairs(rows, a, b, options.get("measure") or "default")
