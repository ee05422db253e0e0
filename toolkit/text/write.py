"""The tables behind `text_similarity`: filling them for a lexicon, and refitting the weights."""

from collections.abc import Iterable
from typing import Unpack

import pandas as pd

from lexdb.core.writer import writing
from lexdb.loaders.options import TableOptions
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

_LEAST_PAIRS = 20


__all__ = ["fit_sentences"]


def fit_sentences(
    path: PathLike,
    files: PathLike | Iterable[PathLike],
    *,
    lexicon: str | None = None,
    columns: tuple[str, str] | None = None,
    rating: str | None = None,
    **reading: Unpack[TableOptions],
) -> pd.DataFrame:
    """Refit the weights of `text_similarity` to files of rated pairs, and store them in the database.

    Gives each file's Pearson correlation before the fit, after it, and when it is held out of the fit.
    """
    from lexdb.loaders.tables.gold import read_golds
    from lexdb.text.fitting import Fit

    golds = read_golds(files, columns, rating, **reading)
    for name, gold in golds.items():
        if len(gold) < _LEAST_PAIRS or gold["gold"].nunique() < 2:
            raise InputError(
                f"{name} is too little to fit to. It needs {_LEAST_PAIRS} pairs, not all rated alike."
            )
    with writing(path, create=False) as writer:
        return Fit(writer, golds, lexicon).run()
