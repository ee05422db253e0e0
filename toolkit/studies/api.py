"""Sentence coherence, and the two studies of Hoberman and Rosenfeld."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from lexdb.core import frames
from lexdb.core.frames import Frame
from lexdb.core.reader import Reader
from lexdb.lm.api import text_table
from lexdb.lm.estimate import find_corpus
from lexdb.schema.file import PathLike
from lexdb.studies.options import CoherenceOptions, Settings

if TYPE_CHECKING:
    from lexdb.studies.report import Study


class StudyQueries(Reader):
    def sentence_coherence(self, text: str, **options: Unpack[CoherenceOptions]) -> float | None:
        """The mean similarity of all pairs of a sentence's nouns; None if it has fewer than two.

        With `measure="yule_q"`, it is their mean association in `corpus`.
        """
        [(*_, score)] = self.session.rows("sentence_coherences", text_table([text]), **options)
        return None if score is None else float(score)

    def sentence_coherences(self, texts: Iterable[str], **options: Unpack[CoherenceOptions]) -> Frame:
        """Each `text`, in order, with its `sentence_coherence` as `score`."""
        rows = self.session.arrow("sentence_coherences", text_table(texts), **options)
        return frames.like(texts, rows.drop_columns("row"))

    def study_proxies(
        self,
        out: PathLike,
        *,
        corpus: str | None = None,
        sizes: Iterable[int] | None = None,
        seed: int = 0,
        ic: str | None = None,
        lexicon: str | None = None,
        counts: str | None = None,
    ) -> Study:
        """Measure how much proxies lower perplexity after rare nouns.

        Writes report.html and CSV files into the folder `out`. `sizes` are numbers of training words; by
        default they double from a million, as the corpus allows.
        """
        from lexdb.studies import proxies, report

        found = find_corpus(self.session, corpus)
        settings = Settings(found.corpus_id, seed, ic, lexicon, counts)
        return proxies.run(self.session, found, report.check_folder(out), sizes, settings)

    def study_coherence(
        self,
        out: PathLike,
        *,
        corpus: str | None = None,
        seed: int = 0,
        ic: str | None = None,
        lexicon: str | None = None,
        counts: str | None = None,
    ) -> Study:
        """Measure how well WordNet predicts which nouns share sentences.

        Writes report.html and CSV files into the folder `out`.
        """
        from lexdb.studies import coherence, report

        found = find_corpus(self.session, corpus)
        settings = Settings(found.corpus_id, seed, ic, lexicon, counts)
        return coherence.run(self.session, found, report.check_folder(out), settings)
