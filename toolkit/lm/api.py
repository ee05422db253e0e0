"""Language models: probabilities, scores, perplexity and ARPA files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Unpack

from lexdb.core import frames
from lexdb.core.frames import Frame
from lexdb.core.output import whole_file
from lexdb.core.reader import Reader
from lexdb.lm.arpa import THRESHOLD, ArpaSummary, prune, write_arpa
from lexdb.lm.combined import train
from lexdb.lm.estimate import Design, find_corpus, find_model
from lexdb.lm.options import ModelOptions, NextWordOptions, SelectorOptions
from lexdb.lm.workspace import workspace
from lexdb.loaders.options import TableOptions
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa


@dataclass(frozen=True)
class Perplexity:
    """`perplexity` scores unknown words as <unk>, and `known_perplexity` leaves them out."""

    perplexity: float
    known_perplexity: float
    unknown_rate: float
    words: int
    sentences: int


class LanguageModelQueries(Reader):
    def language_models(self) -> pd.DataFrame:
        """The file's language models. The first is the default."""
        return self.session.frame("language_models")

    def lm_probability(self, word: str, context: str = "", **options: Unpack[ModelOptions]) -> float | None:
        """The probability that a word follows a context. `<s>` starts a sentence and `</s>` ends one."""
        found: float | None = self.session.value(
            "lm_probability", frames.text(word), context=frames.text(context), **options
        )
        return found

    def lm_next_words(self, context: str = "", **options: Unpack[NextWordOptions]) -> pd.DataFrame:
        """The k likeliest words after a context, as `word` and `probability`; all of them if k is None."""
        return self.session.frame("lm_next_words", context=frames.text(context), **options)

    def lm_word_scores(self, text: str, **options: Unpack[ModelOptions]) -> pd.DataFrame:
        """The probability of each word and sentence end of a text, and whether the model knows the word."""
        return self.session.frame("lm_word_scores", frames.text(text), **options)

    def lm_score(self, text: str, **options: Unpack[ModelOptions]) -> float | None:
        """The natural logarithm of a text's probability; None if it has no words."""
        score: float | None = self.session.value("lm_score", frames.text(text), **options)
        return score

    def lm_scores(self, texts: Iterable[str], **options: Unpack[ModelOptions]) -> Frame:
        """Each `text`, in order, with its `score`, `perplexity`, and counts of `words` and `unknown`."""
        rows = self.session.arrow("lm_scores", text_table(texts), **options)
        return frames.like(texts, rows.drop_columns("row"))

    def lm_perplexity(self, texts: Iterable[str], **options: Unpack[ModelOptions]) -> Perplexity:
        """The perplexity of sentences or longer texts taken together, and their rate of unknown words."""
        [row] = self.session.records("lm_table_perplexity", text_table(texts), **options)
        if not row["words"]:
            raise InputError("The text has no words, so it has no perplexity.")
        return Perplexity(**row)

    def lm_file_perplexity(
        self,
        sources: PathLike | Iterable[PathLike],
        *,
        model: str | None = None,
        column: str | None = None,
        **options: Unpack[TableOptions],
    ) -> Perplexity:
        """`lm_perplexity` of files, folders, archives or whatever else `load_corpus` reads."""
        from lexdb.loaders.corpus.scoring import read_texts
        from lexdb.loaders.corpus.text import Reading
        from lexdb.loaders.sources import listed

        tokenized = find_model(self.session, model).tokenized
        reading = Reading(tokenized=tokenized, column=column, **options)
        return self.lm_perplexity(read_texts(listed(sources), reading), model=model)

    def export_arpa(
        self,
        file: PathLike,
        *,
        model: str | None = None,
        corpus: str | None = None,
        method: str | None = None,
        order: int | None = None,
        threshold: float = THRESHOLD,
    ) -> ArpaSummary:
        """Write a stored model as an ARPA file or, given `corpus`, `method` or `order`, one made on the spot.

        A combined model is pruned: after a rare noun, an unseen word is listed only if the pool and the
        proxies give it at least `threshold`. The summary says what that lost.
        """
        chosen = {
            key: value for key, value in {"method": method, "order": order}.items() if value is not None
        }
        design = Design(**chosen) if chosen or corpus else None  # type: ignore[arg-type]
        if design and model:
            raise InputError(
                "Name either a stored model, or a corpus, method and order to estimate one from."
            )
        if not isinstance(threshold, Real) or not 0 < float(threshold) <= 1:
            raise InputError(f"The threshold is a probability above 0, not {threshold!r}.")
        with whole_file(file, "arpa") as partial, workspace(self.session) as space:
            if design:
                found = train(space, find_corpus(space, corpus), "unsaved", design)
            elif (found := find_model(self.session, model)).method == "combined":
                space.run("lm/build/copy_model", model_id=found.model_id)
            else:
                return write_arpa(self.session, found, partial)
            if found.method != "combined":
                return write_arpa(space, found, partial)
            space.run("lm/build/combined/before_pruning")
            prune(space, found, threshold)
            return write_arpa(space, found, partial, space.value("lm/build/combined/pruning_loss"))

    def proxies(
        self, word: str, corpus: str | None = None, k: int | None = 5, **options: Unpack[SelectorOptions]
    ) -> pd.DataFrame:
        """The k nouns, of those that a corpus has `min_count` times, that best stand in for a word.

        The columns are `proxy`, `score` and `count`, best first. The selector is wordnet (similarity by
        `measure` and `senses`), kl (divergence of the words that follow; lower is better), train_pp
        (percentage of cross-validated perplexity saved) or random (by `seed`).
        """
        return self.session.frame("proxies", frames.text(word), corpus=corpus, k=k, **options)


def text_table(texts: Iterable[str]) -> pa.Table:
    """Texts as the table that batch macros read. A lone string is one text."""
    import pyarrow as pa

    return frames.in_batches(pa.table({"text": frames.texts([texts] if isinstance(texts, str) else texts)}))
