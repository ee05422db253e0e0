"""Language models: probabilities, scores, perplexity and ARPA files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from lexdb.core import frames as pairs
from lexdb.core.output import whole_file
from lexdb.lm.arpa import THRESHOLD, ArpaSummary, prune_and_measure, write_arpa
from lexdb.lm.combined import train
from lexdb.lm.estimate import Design, find_corpus, find_model
from lexdb.lm.proxies import ProxyQueries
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


class LanguageModelQueries(ProxyQueries):
    def language_models(self) -> pd.DataFrame:
        """The file's language models. The first is the default."""
        return self.session.frame("lm/calls/models")

    def lm_probability(self, word: str, context: str = "", *, model: str | None = None) -> float | None:
        """The probability that a word follows a context. `<s>` starts a sentence and `</s>` ends one."""
        found: float | None = self.session.value(
            "lm/calls/probability", word=word, context=context, model=model
        )
        return found

    def lm_next_words(
        self, context: str = "", *, k: int | None = 10, model: str | None = None
    ) -> pd.DataFrame:
        """The k likeliest words after a context, as `word` and `probability`; all of them if k is None."""
        return self.session.frame("lm/calls/next_words", context=context, k=k, model=model)

    def lm_word_scores(self, text: str, *, model: str | None = None) -> pd.DataFrame:
        """The probability of each word and sentence end of a text, and whether the model knows the word."""
        return self.session.frame("lm/calls/word_scores", text=text, model=model)

    def lm_score(self, text: str, *, model: str | None = None) -> float | None:
        """The natural logarithm of a text's probability; None if it has no words."""
        score: float | None = self.session.value("lm/calls/score", text=text, model=model)
        return score

    def lm_scores(self, texts: Iterable[str], *, model: str | None = None) -> pd.DataFrame:
        """Each `text`, in order, with its `score`, `perplexity`, and counts of `words` and `unknown`."""
        return self.session.frame("lm/calls/scores", lx_texts=numbered(texts), model=model)

    def lm_perplexity(self, texts: Iterable[str], *, model: str | None = None) -> Perplexity:
        """The perplexity of sentences or longer texts taken together, and their rate of unknown words."""
        [row] = self.session.records("lm/calls/perplexity", lx_texts=numbered(texts), model=model)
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

        tokenized = self.session.value("lm/calls/tokenized", model=model)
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
        if not 0 < threshold <= 1:
            raise InputError(f"The threshold is a probability above 0, not {threshold}.")
        with whole_file(file, "arpa") as partial, workspace(self.session) as space:
            if design:
                found = train(space, find_corpus(space, corpus), "unsaved", design)
            elif (found := find_model(self.session, model)).method == "combined":
                space.run("lm/build/copy_model", model_id=found.model_id)
            else:
                return write_arpa(self.session, found, partial, loss=0.0)
            loss = prune_and_measure(space, found, threshold) if found.method == "combined" else 0.0
            return write_arpa(space, found, partial, loss)


def numbered(texts: Iterable[str]) -> pa.Table:
    """Texts as the table (position, text) that batch queries read. A lone string is one text."""
    import numpy as np
    import pyarrow as pa

    column = pairs.texts([texts] if isinstance(texts, str) else texts)
    table = pa.table({"position": np.arange(len(column)), "text": column})
    # DuckDB gives each batch to one thread, so a quarter of a megabyte makes a batch.
    rows = max(1, len(table) * 2**18 // max(table.nbytes, 1))
    return pa.Table.from_batches(table.to_batches(rows), table.schema)
