"""The files in a wordnet's source, whether it is a file, a folder, an archive or `nltk:NAME`."""

import bz2
import gzip
import hashlib
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from lexdb.loaders import nltk_data
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

MAX_BYTES = 4 * 2**30
"""The most that one file may unpack to; the largest wordnets are a twentieth of this."""

COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}
_TAR_ENDINGS = (".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2")
_DAMAGE = (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile, tarfile.TarError)


@dataclass(frozen=True)
class Member:
    """One file of a source. `label` is what messages call it."""

    label: str
    _open: Callable[[], Any]

    @property
    def name(self) -> str:
        """Its own name in lower case, without any ending for compression."""
        path = PurePosixPath(self.label.lower())
        return path.stem if path.suffix in COMPRESSIONS else path.name

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        decompressor = COMPRESSIONS.get(PurePosixPath(self.label.lower()).suffix)
        with _reporting_damage(self.label), ExitStack() as stack:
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
                    raise _too_large(self.label)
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
    visible = [each for each in members if not each.name.startswith(".")]
    return sorted(visible or members, key=lambda member: member.label)


def _members_at(path: Path, stack: ExitStack) -> list[Member]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. For NLTK's data, write nltk:NAME.")
    with _reporting_damage(str(path)):
        if path.suffix.lower() == ".zip" and path.is_file():
            packed = stack.enter_context(zipfile.ZipFile(path))
            names = (name for name in packed.namelist() if not name.endswith("/"))
            return [Member(f"{path}/{name}", partial(packed.open, name)) for name in names]
        if path.name.lower().endswith(_TAR_ENDINGS) and path.is_file():
            return list(_unpacked(path, Path(stack.enter_context(tempfile.TemporaryDirectory()))))
    if not (path.is_dir() or path.is_file()):
        raise InputError(f"{path} is a pipe or a device, which can be read only once. Save it as a file.")
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return [Member(file.as_posix(), partial(file.open, "rb")) for file in files]


def _unpacked(path: Path, folder: Path) -> Iterator[Member]:
    """Copies of a tar's files, since each step back in a compressed tar would unpack it from the start."""
    size = 0
    with tarfile.open(path) as tar:
        for number, packed in enumerate(tar):
            size += packed.size
            if size > MAX_BYTES:
                raise _too_large(str(path))
            if packed.isfile() and (content := tar.extractfile(packed)):
                copy = folder / str(number)
                with copy.open("wb") as target:
                    shutil.copyfileobj(content, target)
                yield Member(f"{path}/{packed.name}", partial(copy.open, "rb"))


def _too_large(label: str) -> InputError:
    return InputError(f"{label} unpacks to over {MAX_BYTES >> 30} GB. Split it up.")


@contextmanager
def _reporting_damage(label: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise InputError(f"You have no permission to read {label}.") from None
    except _DAMAGE as error:
        cause = str(error).partition("\n")[0].rstrip(":")
        raise InputError(f"{label} is damaged or cut short ({cause}). Fetch it again.") from error
