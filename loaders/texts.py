"""A user's file of texts to search: a table, or plain text with one on each line."""

from pathlib import Path

import pandas as pd

from lexdb.loaders.cells import decoded_text
from lexdb.loaders.tables import find_column, holds_numbers, read_table, source_name
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike


def read_texts(source: PathLike, column: str | None = None) -> tuple[pd.DataFrame, str]:
    """A file's rows, and the name of the column that holds the texts. A blank text is missing.

    A .txt file has a text on each line, commas and all, unless `column` is given.
    """
    path = Path(source).expanduser()
    if column is None and path.suffix.lower() == ".txt":
        frame = pd.DataFrame({"text": decoded_text(path.read_bytes(), str(source)).split("\n")}, dtype="str")
    else:
        frame = read_table(source, [column] if column else [])
    name = find_column(frame, column, source) if column else _text_column(frame, source)
    texts = frame[name].str.strip()
    return frame.assign(**{name: texts.where(texts != "")}), name


def _text_column(frame: pd.DataFrame, source: PathLike) -> str:
    textual = [name for name in frame.columns if not holds_numbers(frame[name])]
    named = [name for name in frame.columns if name.lower() == "text"]
    if named or len(textual) == 1:
        return (named or textual)[0]
    raise InputError(
        f"Say which column of {source_name(source)} holds the texts with --column. "
        f"Choose from: {', '.join(frame.columns)}."
    )
