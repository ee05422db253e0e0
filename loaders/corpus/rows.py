"""A column of texts in a table. Each row is a document, and its other columns are its metadata."""

import math
from collections.abc import Iterable, Iterator

from lexdb.loaders.corpus.tags import universal
from lexdb.loaders.corpus.text import Reading, Sentence, Text, document, documents_of, given_token, meta_of
from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import read_column
from lexdb.schema.errors import InputError


def read_rows(form: str, file: File, reading: Reading) -> Iterator[Text]:
    for row, cell, others in read_column(file, reading.column, form):
        texts = cell_texts(
            f"{file.name}:{row}", cell, f"{file.label}, row {row}", tokenized=reading.tokenized
        )
        yield from (text._replace(meta=meta_of(others.items())) for text in texts)


def cell_texts(name: str, cell: object, where: str, *, tokenized: bool) -> Iterable[Text]:
    """The document in a cell, which holds a text, a list of words, a list of such lists, or nothing.

    A word may be a tuple of itself and its tag, as in NLTK.
    """
    if isinstance(cell, str):
        return document(name, cell, tokenized=tokenized)
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ()
    if isinstance(cell, list | tuple):
        if tagged := [
            each
            for each in ([cell] if _is_tagged(cell) else cell if all(map(_is_tagged, cell)) else [])
            if each
        ]:
            tokens = ([given_token(word, None, universal(tag), tag) for word, tag in each] for each in tagged)
            return documents_of(Sentence(each, None if place else name) for place, each in enumerate(tokens))
        sentences = cell if all(isinstance(each, list | tuple) for each in cell) else [cell]
        if all(isinstance(word, str) for words in sentences for word in words):
            lines = (" ".join("_".join(word.split()) for word in words) for words in sentences)
            return document(name, "\n".join(lines), tokenized=True)
    raise InputError(f"{where}: expected text or a list of words, but found {type(cell).__name__}.")


def _is_tagged(words: object) -> bool:
    return isinstance(words, list) and all(
        isinstance(each, tuple) and list(map(type, each)) == [str, str] for each in words
    )
