"""From what the user names (files, folders, patterns, archives, standard input) to plain files."""

import glob
import hashlib
import io
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO

from lexdb.loaders.archives import (
    COMPRESSIONS,
    SHORT_ENDINGS,
    is_visible,
    reporting_damage,
    tar_members,
    zip_members,
)
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

MAX_NESTING = 5
"""How many layers of archive and compression a file may lie under."""

_IN_MEMORY = 1 << 24


@dataclass(frozen=True)
class File:
    """A plain file, open until the next is asked for."""

    label: str
    """Where it is, for messages."""
    name: str
    """Its path within the folder or archive that was named, less any ending for compression."""
    content: IO[bytes]

    @property
    def ending(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def checksum(self) -> str:
        digest = hashlib.sha256()
        while block := self.content.read(1 << 20):
            digest.update(block)
        self.content.seek(0)
        return digest.hexdigest()


@dataclass
class Finder:
    """Opens each file once, however many of the sources lead to it."""

    scratch: Path
    _seen: set[Path] = field(default_factory=set)

    def files(self, source: str) -> Iterator[File]:
        if source == "-":
            yield from self._unpacked(File("Standard input", "stdin", self._spooled(sys.stdin.buffer)))
            return
        for path, name in _paths(source):
            if (real := path.resolve()) in self._seen:
                log.warning("%s is named twice; it is read once.", path)
                continue
            self._seen.add(real)
            with reporting_damage(str(path)), path.open("rb") as content:
                seekable = content if content.seekable() else self._spooled(content)
                yield from self._unpacked(File(str(path), _printable(name), seekable))

    def _unpacked(self, file: File, depth: int = 0) -> Iterator[File]:
        if depth > MAX_NESTING:
            raise InputError(f"{file.label} is packed more than {MAX_NESTING} times over. Unpack it first.")
        stem = file.name[: len(file.name) - len(file.ending)]
        with file.content, reporting_damage(file.label):
            if file.ending in SHORT_ENDINGS:
                inner = iter([File(file.label, stem + SHORT_ENDINGS[file.ending], file.content)])
            elif file.ending in COMPRESSIONS:
                inner = iter([File(file.label, stem, self._spooled(COMPRESSIONS[file.ending](file.content)))])
            elif file.ending in {".zip", ".tar"}:
                inner = self._members(file)
            else:
                yield file
                return
            for each in inner:
                yield from self._unpacked(each, depth + 1)

    def _members(self, archive: File) -> Iterator[File]:
        """The files of an archive, in the order in which they would be read from a folder."""
        opened = zip_members if archive.ending == ".zip" else tar_members
        members = opened(archive.content)
        for name in sorted(filter(is_visible, members), key=lambda name: name.split("/")):
            shown = _printable(name.removeprefix("./"))
            yield File(f"{archive.label}: {shown}", shown, self._spooled(members[name]()))

    def _spooled(self, stream: IO[bytes]) -> IO[bytes]:
        """A copy that can be read twice: once for its checksum, and once for its text."""
        start = stream.read(_IN_MEMORY)
        if len(start) < _IN_MEMORY:
            return io.BytesIO(start)
        copy = tempfile.TemporaryFile(dir=self.scratch)  # noqa: SIM115 (closed by _unpacked)
        copy.write(start)
        shutil.copyfileobj(stream, copy, _IN_MEMORY)
        copy.seek(0)
        return copy


def _paths(source: str) -> Iterator[tuple[Path, str]]:
    """Each file that a path or pattern leads to, with its name as a document."""
    given = Path(source).expanduser()
    # Path.glob takes no absolute patterns.
    places = [given] if _exists(given) else sorted(map(Path, glob.glob(str(given), recursive=True)))  # noqa: PTH207
    if not source or not places:
        raise InputError(f"There is no file or folder {source[:200]!r}.")
    for place in places:
        if not place.is_dir():
            yield place, place.name
        elif place is given or "**" not in source:  # ** finds the files within by itself
            yield from ((path, path.relative_to(place).as_posix()) for path in _within(place))


def _exists(path: Path) -> bool:
    with suppress(OSError):  # too long for a name: probably a text
        return path.exists()
    return False


def _within(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # a link that leads back up
        return
    for path in sorted(folder.iterdir()):
        if is_visible(path.name):
            yield from _within(path, above | {real}) if path.is_dir() else [path]


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")
