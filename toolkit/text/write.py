"""Refitting the weights of `text_similarity`, and undoing that."""

from collections.abc import Iterable
from typing import Unpack

import pandas as pd

from lexdb.core.writer import writing
from lexdb.loaders.options import TableOptions
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

__all__ = ["fit_sentences", "reset_sentences"]

_LEAST_PAIRS = 20


def fit_sentences(
    path: PathLike,
    files: PathLike | Iterable[PathLike],
    *,
    lexicon: str | None = None,
    columns: tuple[str, str] | None = None,
    rating: str | None = None,
    **reading: Unpack[TableOptions],
) -> pd.DataFrame:
    """Refit one lexicon's weights of `text_similarity` to files of rated pairs, and store them.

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


def reset_sentences(path: PathLike, *, lexicon: str | None = None) -> None:
    """Undo `fit_sentences`: give a lexicon lexdb's own weights again."""
    with writing(path, create=False) as writer:
        writer.run(
            "text/build/default_weights", lexicon_id=writer.value("lx_lexicon_id", lexicon), reset=True
        )
