"""The files in a wordnet's source, whether it is a file, a folder, an archive or `nltk:NAME`."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from lexdb.loaders import nltk_data
from lexdb.loaders.archives import (
    COMPRESSIONS,
    SHORT_ENDINGS,
    is_visible,
    reporting_damage,
    tar_members,
    zip_members,
)
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

MAX_BYTES = 4 * 2**30
"""The most that one file may unpack to; the largest wordnets are a twentieth of this."""


@dataclass(frozen=True)
class Member:
    """One file of a source. `label` is what messages call it."""

    label: str
    _open: Callable[[], Any]

    @property
    def name(self) -> str:
        """Its own name in lower case, without any ending for compression."""
        path = self._path
        return path.stem if path.suffix in COMPRESSIONS else path.name

    @property
    def _path(self) -> PurePosixPath:
        path = PurePosixPath(self.label.lower())
        return PurePosixPath(path.stem + SHORT_ENDINGS.get(path.suffix, path.suffix))

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        decompressor = COMPRESSIONS.get(self._path.suffix)
        with reporting_damage(self.label), ExitStack() as stack:
            stream = stack.enter_context(self._open())
            yield stack.enter_context(decompressor(stream)) if decompressor else stream

    def start(self) -> bytes:
        """Enough of it to tell its format."""
        with self.open() as stream:
            return stream.read(2**14)

    def chunks(self) -> Iterator[bytes]:
        with self.open() as stream:
            size = 0
            while chunk := stream.read(2**20):
                size += len(chunk)
                if size > MAX_BYTES:
                    raise InputError(f"{self.label} unpacks to over {MAX_BYTES >> 30} GB. Split it up.")
                yield chunk

    def text(self) -> str:
        content = b"".join(self.chunks())
        try:
            return content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise InputError(f"{self.label}, line {line}: this is not UTF-8. Save it as UTF-8.") from None


@contextmanager
def opened(sources: Iterable[PathLike]) -> Iterator[list[Member]]:
    """Every file in the sources, each source's in the order of their names."""
    with ExitStack() as stack:
        yield [member for source in sources for member in _members_of(str(source), stack)]


def checksum(members: Iterable[Member]) -> str:
    digest = hashlib.sha256()
    for member in members:
        for chunk in member.chunks():
            digest.update(chunk)
    return digest.hexdigest()


def _members_of(source: str, stack: ExitStack) -> list[Member]:
    if source.startswith("nltk:"):
        package, _, part = source.removeprefix("nltk:").partition("/")
        members = _members_at(nltk_data.find(package), stack)
        members = [each for each in members if not part or f"/{part.strip('/')}/" in f"{each.label}/"]
    else:
        members = _members_at(Path(source).expanduser(), stack)
    if not members:
        raise InputError(f"There are no files in {source}.")
    return sorted(members, key=lambda member: member.label)


def _members_at(path: Path, stack: ExitStack) -> list[Member]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. For NLTK's data, write nltk:NAME.")
    if path.is_dir():
        files = (file for file in path.rglob("*") if is_visible(file.relative_to(path).as_posix()))
        return [_file(file) for file in files if file.is_file()]
    if not path.is_file():
        raise InputError(f"{path} is a pipe or a device, which can be read only once. Save it as a file.")
    file = _file(path)
    return _packed_in(file, stack) if file.name.endswith((".zip", ".tar")) else [file]


def _file(path: Path) -> Member:
    return Member(path.as_posix(), partial(path.open, "rb"))


def _packed_in(archive: Member, stack: ExitStack) -> list[Member]:
    """They are read from a plain copy, since each step back in a compressed tar starts it afresh."""
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    copy.writelines(archive.chunks())
    copy.seek(0)
    with reporting_damage(archive.label):
        packed = (zip_members if archive.name.endswith(".zip") else tar_members)(copy)
    return [Member(f"{archive.label}/{name}", packed[name]) for name in filter(is_visible, packed)]
