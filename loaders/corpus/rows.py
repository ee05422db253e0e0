"""A column of texts in a table. Each row is a document."""

import math
from collections.abc import Iterable, Iterator

from lexdb.loaders.corpus.text import Reading, Text, document
from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import read_column
from lexdb.schema.errors import InputError


def read_rows(form: str, file: File, reading: Reading) -> Iterator[Text]:
    for row, cell in read_column(file, reading.column, form):
        yield from cell_texts(
            f"{file.name}:{row}", cell, f"{file.label}, row {row}", tokenized=reading.tokenized
        )


def cell_texts(name: str, cell: object, where: str, *, tokenized: bool) -> Iterable[Text]:
    """The document in a cell, which holds a text, a list of words, a list of such lists, or nothing."""
    if isinstance(cell, str):
        return document(name, cell, tokenized=tokenized)
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ()
    if isinstance(cell, list | tuple):
        sentences = cell if all(isinstance(each, list | tuple) for each in cell) else [cell]
        if all(isinstance(word, str) for words in sentences for word in words):
            lines = (" ".join("_".join(word.split()) for word in words) for words in sentences)
            return document(name, "\n".join(lines), tokenized=True)
    raise InputError(f"{where}: expected text or a list of words, but found {type(cell).__name__}.")
