"""Tagging text with parts of speech, lemmas and senses, and what a tagged corpus shows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from lexdb.core import frames
from lexdb.core.frames import Frame
from lexdb.core.reader import Reader
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.senses.options import (
    ConceptOptions,
    KeyConceptOptions,
    SenseOptions,
    SketchOptions,
    Tagged,
    TaggerOptions,
)
from lexdb.senses.profile import Profile

if TYPE_CHECKING:
    import pandas as pd


class SenseQueries(Reader):
    def taggers(self) -> pd.DataFrame:
        """The lexicons that have a tagger, what each was trained on, and what it lacks."""
        return self.session.frame("taggers")

    def tag_text(self, text: str, **options: Unpack[TaggerOptions]) -> pd.DataFrame:
        """One row per token: `sentence`, `position`, `word`, `lemma`, `pos`, `synset` and `confidence`."""
        return self.session.frame("tag_text", frames.text(text), **options)

    def explain_senses(self, text: str, **options: Unpack[TaggerOptions]) -> pd.DataFrame:
        """Each sense that each word of a text may have, with its probability and the evidence for it."""
        return self.session.frame("explain_senses", frames.text(text), **options)

    def tag_tokens(self, tokens: Frame, *, lexicon: str | None = None) -> Frame:
        """The same rows in order, with `lemma`, `pos`, `synset` and `confidence`.

        The table has a column `word` and, unless it is all one, `sentence` and `document`. A `lemma` or `pos`
        is kept where it is given.
        """
        import pyarrow as pa

        from lexdb.senses.tagging import tag_table

        if not frames.is_table(tokens) or "word" not in (table := frames.to_arrow(tokens)).column_names:
            raise InputError("Give a table with the columns document, sentence and word.")
        columns = {"place": pa.array(range(len(table)), pa.int64())}
        for name in ("document", "sentence", "word", "lemma", "pos"):
            column = table[name] if name in table.column_names else pa.nulls(len(table), pa.string())
            columns[name] = column if name in {"document", "sentence"} else frames.texts(column)
        tags = tag_table(self.session, pa.table(columns), lexicon)
        return frames.with_results(frames.without(tokens, {"lemma", "pos"}), tags)

    def sense_frequencies(self, **options: Unpack[ConceptOptions]) -> pd.DataFrame:
        """A tagged corpus's commonest concepts: `concept`, `count`, `per_million` and `lemmas`."""
        return self.session.frame("sense_frequencies", **options)

    def key_concepts(self, **options: Unpack[KeyConceptOptions]) -> pd.DataFrame:
        """The concepts most typical of a tagged corpus or a part, against a reference or the rest."""
        return self.session.frame("key_concepts", **options)

    def word_senses(self, word: str, **options: Unpack[SenseOptions]) -> pd.DataFrame:
        """A word's senses in a tagged corpus, commonest first, each with example sentences."""
        return self.session.frame("word_senses", frames.text(word), **options)

    def word_sketch(self, word: str, **options: Unpack[SketchOptions]) -> pd.DataFrame:
        """A word's typical modifiers, verbs, objects and coordinated words in a tagged corpus."""
        return self.session.frame("word_sketch", frames.text(word), **options)

    def word_profile(self, word: str, **options: Unpack[Tagged]) -> Profile:
        """`word_senses` and `word_sketch` together, which print as an entry."""
        profile = Profile(self.word_senses(word, **options), self.word_sketch(word, **options))
        if profile.senses.empty and profile.sketch.empty:
            raise InputError(
                f"The corpus has too few uses of '{word}' for a profile. Try `lexdb concordance`."
            )
        return profile

    def evaluate_senses(
        self, files: PathLike | Iterable[PathLike], *, bands: bool = False, lexicon: str | None = None
    ) -> pd.DataFrame:
        """F1 on files NAME.data.xml, given lemmas and tags, beside that of the first sense and NLTK's `lesk`.

        Each has its NAME.gold.key.txt beside it. `bands` gives the accuracy in each band of confidence.
        """
        from lexdb.loaders.sources import listed
        from lexdb.senses import evaluation

        answers = [evaluation.answers(self.session, source, lexicon) for source in listed(files)]
        return evaluation.bands(answers) if bands else evaluation.scores(answers)
