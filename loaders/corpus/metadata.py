"""Documents' metadata from their paths and from a side table."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from lexdb.loaders.corpus.text import Meta, Text, meta_key, meta_of
from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import Table
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_MOST_FIELDS = 12
_NAMING = ("document", "file", "filename", "file_name", "path", "doc_id", "id", "name")


class PathPattern:
    """Such as {country}_{year}.txt, which must match the end of a path. * and {} match without naming."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        parts = re.split(r"(\{[^{}]*\}|\*+)", pattern)
        self._keys = [part.strip("{*}") for part in parts[1::2]]
        if not any(self._keys) or len(self._keys) > _MOST_FIELDS or re.search("[{}]", "".join(parts[::2])):
            raise InputError(
                f"--meta needs 1 to {_MOST_FIELDS} keys in braces, as in '{{country}}_{{year}}.txt'."
            )
        # Each field takes the least that lets the text after it match. All but the last are then
        # settled (an atomic group), so that a path that does not match fails quickly.
        first, *rest = map(re.escape, parts[::2])
        fields = [f"([^/]{'+' if key else '*'}?){after}" for key, after in zip(self._keys, rest, strict=True)]
        start = "" if pattern.startswith("/") else "(?:^|/)"
        settled = "".join(f"(?>{each})" for each in fields[:-1])
        self._regex = re.compile(rf"{start}{first}{settled}{fields[-1]}(?:\.(?:gz|bz2|xz))?$")
        self._matched, self._missed = 0, list[str]()

    def of(self, file: File) -> Meta:
        if not (found := self._regex.search(os.path.abspath(file.label).replace(os.sep, "/"))):  # noqa: PTH100
            self._missed.append(file.label)
            return []
        self._matched += 1
        return meta_of(zip(self._keys, found.groups(), strict=True))

    def close(self) -> None:
        _report(f"--meta '{self._pattern}'", self._matched, self._missed)


def with_side_table(texts: Iterable[Text], table: Table) -> Iterator[Text]:
    """The texts, each with the other columns of its row.

    The column that says whose row it is has a name like `file` or `id`, or else is the first. It holds
    values of the key that has its name, or documents' names, with or without folders and ending.
    """
    lower = {name.lower(): name for name in table.names}
    column = next((lower[name] for name in _NAMING if name in lower), table.names[0])
    rows: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for row in table.rows.to_pylist():
        for _, value in meta_of([("name", row.pop(column))]):
            rows[value] += meta_of(row.items())
    by_base = {PurePosixPath(name).name: name for name in rows}
    key, matched, missed = meta_key(column), 0, []
    for text in texts:
        if text.continues:
            yield text
            continue
        path = PurePosixPath(text.document)
        names = [value for own, value in text.meta if own == key]
        for name in (text.document, text.document.rpartition(":")[0]):
            names += [name, os.path.splitext(name)[0], PurePosixPath(name).name, PurePosixPath(name).stem]  # noqa: PTH122
        longer = by_base.get(path.name, "")
        names += [longer] if longer.endswith(f"/{text.document}") else []
        found = next((rows[name] for name in names if name in rows), None)
        matched += found is not None
        missed += [text.document] if found is None else []
        yield text._replace(meta=[*text.meta, *(found or ())])
    _report(f"The column '{column}' of {table.label}", matched, missed)


def _report(what: str, matched: int, missed: list[str]) -> None:
    if missed and not matched:
        raise InputError(f"{what} matches no document, such as {missed[0]}. Nothing was loaded.")
    if missed:
        log.warning("%s does not match %s of the documents, such as %s.", what, f"{len(missed):,}", missed[0])
