"""The tables behind `text_similarity`: filling them for a lexicon, and refitting the weights."""

from collections.abc import Iterable

import pandas as pd

from lexdb.loaders import word_frequencies
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.writes.writer import Writer, writing

_LEAST_PAIRS = 20


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Fill this subject's tables for one lexicon, replacing any rows that it had."""
    frequencies = word_frequencies.read_commonness(writer.value("text/build/language", lexicon_id=lexicon_id))
    writer.run(
        "text/build/frequency_source",
        lexicon_id=lexicon_id,
        source=word_frequencies.source() if len(frequencies) else None,
        licence=word_frequencies.LICENCE,
    )
    writer.run("text/build/forms", lexicon_id=lexicon_id, lx_frequencies=frequencies)
    writer.run("text/build/links", lexicon_id=lexicon_id)
    writer.run("text/build/default_weights")


def fit_sentences(
    path: PathLike,
    files: PathLike | Iterable[PathLike],
    *,
    lexicon: str | None = None,
    columns: tuple[str, str] | None = None,
    rating: str | None = None,
) -> pd.DataFrame:
    """Refit the weights of `text_similarity` to files of rated pairs, and store them in the database.

    Gives each file's Pearson correlation before the fit, after it, and when it is held out of the fit.
    """
    from lexdb.loaders.gold import read_golds
    from lexdb.sentences.fitting import Fit

    golds = read_golds(files, columns, rating)
    for name, gold in golds.items():
        if len(gold) < _LEAST_PAIRS or gold["gold"].nunique() < 2:
            raise InputError(
                f"{name} is too little to fit to. It needs {_LEAST_PAIRS} pairs, not all rated alike."
            )
    with writing(path, create=False) as writer:
        return Fit(writer, golds, lexicon).run()
