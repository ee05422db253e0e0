"""From sources to texts: which reader a file gets, and whether it has been read before."""

import hashlib
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

import pandas as pd
import pyarrow as pa

from lexdb.loaders.corpus.conllu import read_conllu
from lexdb.loaders.corpus.metadata import PathPattern
from lexdb.loaders.corpus.nltk_corpora import categories_in, nltk_corpus
from lexdb.loaders.corpus.rows import cell_texts, read_rows
from lexdb.loaders.corpus.tags import with_tags
from lexdb.loaders.corpus.text import Reading, Text, meta_of, read_plain
from lexdb.loaders.corpus.vertical import read_vertical
from lexdb.loaders.sources import File, Finder, checksum
from lexdb.loaders.tables.read import FORMATS, batch_cells, refuse_options
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

READERS: dict[str, Callable[[File, Reading], Iterator[Text]]] = {
    "text": read_plain,
    **{form: partial(read_rows, form) for form in FORMATS.values()},
    "conllu": read_conllu,
    "vrt": read_vertical,
}
_ENDINGS = FORMATS | {".txt": "text", ".conllu": "conllu", ".conll": "conllu", ".vrt": "vrt", ".vert": "vrt"}
_EMPTY = hashlib.sha256().hexdigest()


class Ledger:
    """The files of a corpus, by name and checksum: those that it had, and those read now."""

    def __init__(self, earlier: Iterable[tuple[str, str]] = ()) -> None:
        self.earlier = set(earlier)
        self.read: list[tuple[str, str]] = []
        self.skipped: list[str] = []
        self.copies: list[str] = []
        self.last_number = 0
        """Texts from Python are named by number, and go on from this one."""
        self._contents = {digest for _, digest in self.earlier}

    @property
    def files(self) -> list[tuple[str, str]]:
        return [*self.earlier, *self.read]

    def admits(self, label: str, name: str, digest: str) -> bool:
        entry = PurePosixPath(name).name, digest
        if entry in self.earlier:
            self.skipped.append(label)
            return False
        if digest in self._contents and digest != _EMPTY:
            self.copies.append(label)
        self._contents.add(digest)
        self.read.append(entry)
        return True

    def close(self) -> None:
        """Say what was repeated."""
        if self.skipped and not self.read:
            raise InputError(f"Already in this corpus, so nothing was added: {_some(self.skipped)}.")
        if self.skipped:
            log.warning("Already in this corpus, so left out: %s.", _some(self.skipped))
        if self.copies:
            log.warning("Counted, though another file has the same content: %s.", _some(self.copies))


def _some(labels: list[str]) -> str:
    return labels[0] + (f" and {len(labels) - 1:,} more" if len(labels) > 1 else "")


def new_files(sources: Sequence[str], finder: Finder, ledger: Ledger) -> Iterator[File]:
    for source in sources:
        yield from (f for f in finder.files(source) if ledger.admits(f.label, f.name, checksum([f])))


def read_sources(
    sources: Sequence[str], reading: Reading, ledger: Ledger, scratch: Path | None = None
) -> Iterator[Text]:
    finder = Finder(
        {"separator": reading.separator, "header": reading.header, "encoding": reading.encoding}, scratch
    )
    pattern = PathPattern(reading.meta) if reading.meta is not None else None
    for source in sources:
        for file, texts in (_read_nltk if source.startswith("nltk:") else _read_files)(
            source, reading, ledger, finder
        ):
            meta = pattern.of(file) if pattern else ()
            yield from (text._replace(meta=[*text.meta, *meta]) for text in texts) if meta else texts
    ledger.close()
    if pattern:
        pattern.close()


def _read_files(
    source: str, reading: Reading, ledger: Ledger, finder: Finder
) -> Iterator[tuple[File, Iterator[Text]]]:
    for file in new_files([source], finder, ledger):
        unnamed = "csv" if reading.column or reading.separator else "vrt" if reading.layers else "text"
        form = reading.input_format or _ENDINGS.get(file.ending, unnamed)
        if form == "text" and reading.separator:
            form = "csv"
        elif form not in FORMATS.values():
            refuse_options(file, "separator", "header")
        if reading.layers and form != "vrt":
            raise InputError(
                f"--layers does not apply to {file.label}. If it is vertical, add --input-format vrt."
            )
        yield file, with_tags(READERS[form](file, reading), reading, file.label)


def _read_nltk(
    source: str, reading: Reading, ledger: Ledger, finder: Finder
) -> Iterator[tuple[File, Iterator[Text]]]:
    corpus = nltk_corpus(source.removeprefix("nltk:"))
    categories = categories_in(Finder({}, finder.scratch).files(source))
    for file in finder.files(source):
        if re.search(corpus.texts, file.name) and ledger.admits(file.label, file.name, checksum([file])):
            yield file, corpus.read(file, reading, categories)
    ledger.copies.clear()  # they are part of the corpus as published


def licence_of(sources: Sequence[str]) -> str | None:
    published = (nltk_corpus(each.removeprefix("nltk:")) for each in sources if each.startswith("nltk:"))
    return " ".join(dict.fromkeys(each.licence for each in published if each.licence)) or None


def read_objects(texts: pa.Table | Iterable[object], reading: Reading, ledger: Ledger) -> Iterator[Text]:
    """The texts of a table's column or of any iterable, which together count as one file."""
    if reading.meta or reading.layers:
        raise InputError("`meta` and `layers` apply to files. A table's other columns are its metadata.")
    rows: Iterable[tuple[int, object, dict[str, object]]]
    if isinstance(texts, pa.Table):
        rows = batch_cells(texts.to_batches(1024), reading.column or "text", "The table")
    else:
        rows = (
            (n, _plain(cell), {}) for n, cell in enumerate([texts] if isinstance(texts, str) else texts, 1)
        )
    found = (
        text._replace(meta=meta_of(others.items()))
        for n, cell, others in rows
        for text in cell_texts(str(ledger.last_number + n), cell, f"Text {n}", tokenized=reading.tokenized)
    )
    digest = hashlib.sha256()
    for text in with_tags(found, reading, "The text"):
        digest.update(text.text.encode(errors="replace") + b"\0")
        yield text
    ledger.admits("these texts", "texts", digest.hexdigest())
    ledger.close()


def _plain(cell: object) -> object:
    """A value of Arrow's, NumPy's, polars' or pandas' as Python's own."""
    for method in ("as_py", "tolist", "to_list"):
        if hasattr(cell, method):
            return getattr(cell, method)()
    return None if cell is pd.NA else cell
