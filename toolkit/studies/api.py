"""Sentence coherence, and the two studies of Hoberman and Rosenfeld."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from lexdb.core.reader import Reader
from lexdb.lm.api import numbered
from lexdb.lm.estimate import find_corpus
from lexdb.schema.file import PathLike
from lexdb.studies.settings import Settings

if TYPE_CHECKING:
    import pandas as pd

    from lexdb.studies.report import Study


class StudyQueries(Reader):
    def sentence_coherence(
        self,
        text: str,
        *,
        measure: str = "res",
        senses: str = "weighted",
        ic: str | None = None,
        lexicon: str | None = None,
        corpus: str | None = None,
    ) -> float | None:
        """The mean similarity of all pairs of a sentence's nouns; None if it has fewer than two.

        With `measure="yule_q"`, it is their mean association in `corpus`.
        """
        options = {"measure": measure, "senses": senses, "ic": ic, "lexicon": lexicon, "corpus": corpus}
        [(_, score)] = self.session.rows("studies/calls/sentences", lx_texts=numbered([text]), **options)
        return None if score is None else float(score)

    def sentence_coherences(
        self,
        texts: Iterable[str],
        *,
        measure: str = "res",
        senses: str = "weighted",
        ic: str | None = None,
        lexicon: str | None = None,
        corpus: str | None = None,
    ) -> pd.DataFrame:
        """Each `text`, in order, with its `sentence_coherence` as `score`."""
        options = {"measure": measure, "senses": senses, "ic": ic, "lexicon": lexicon, "corpus": corpus}
        return self.session.frame("studies/calls/sentences", lx_texts=numbered(texts), **options)

    def study_proxies(
        self,
        out: PathLike,
        *,
        corpus: str | None = None,
        sizes: Sequence[int] = (),
        seed: int = 0,
        ic: str | None = None,
        lexicon: str | None = None,
    ) -> Study:
        """Measure how much proxies lower perplexity after rare nouns.

        Writes report.html and CSV files into the folder `out`. `sizes` are numbers of training words; by
        default they double from a million, as the corpus allows.
        """
        from lexdb.studies import proxies, report

        found = find_corpus(self.session, corpus)
        settings = Settings(found.corpus_id, seed, ic, lexicon)
        return proxies.run(self.session, found, report.check_folder(out), sizes, settings)

    def study_coherence(
        self,
        out: PathLike,
        *,
        corpus: str | None = None,
        seed: int = 0,
        ic: str | None = None,
        lexicon: str | None = None,
    ) -> Study:
        """Measure how well WordNet predicts which nouns share sentences.

        Writes report.html and CSV files into the folder `out`.
        """
        from lexdb.studies import coherence, report

        found = find_corpus(self.session, corpus)
        settings = Settings(found.corpus_id, seed, ic, lexicon)
        return coherence.run(self.session, found, report.check_folder(out), settings)
