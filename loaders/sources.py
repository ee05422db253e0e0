"""From what a user names to plain files: paths, folders, patterns, archives, '-' and `nltk:NAME`."""

import bz2
import codecs
import glob
import gzip
import hashlib
import io
import logging
import lzma
import os
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import IO, Any, TextIO, Unpack

from lexdb.loaders import nltk_data
from lexdb.loaders.options import TableOptions
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)

Sources = PathLike | Iterable[PathLike]

MAX_NESTING = 5
MAX_UNPACKED, MAX_RATIO = 1 << 30, 100
"""A file may unpack to this many bytes, or to this many times its size if that is more."""

_CHUNK = 1 << 20
_COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_TARS = {".tgz": ".gz", ".tbz2": ".bz2", ".txz": ".xz"}
_LITTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}
# zipfile raises RuntimeError for a password, and its subclass NotImplementedError for an unknown method.
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile, RuntimeError)


@dataclass(frozen=True)
class File:
    """A plain file, which may be read again and again."""

    label: str
    """Where it is, for messages."""
    name: str
    """Its path within the folder or archive that was named, less any ending for compression."""
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    options: TableOptions = field(default_factory=TableOptions)

    @property
    def base(self) -> str:
        """Its own name, in lower case."""
        return self.name.rpartition("/")[2].lower()

    @cached_property
    def ending(self) -> str:
        stem, dot, ending = self.base.rpartition(".")
        return dot + ending if stem else ""

    def chunks(self) -> Iterator[bytes]:
        with self.open() as content:
            yield from iter(partial(content.read, _CHUNK), b"")

    def start(self) -> str:
        """Enough of it to tell its format."""
        with self.decoded(errors="replace") as stream:
            return stream.read(1 << 14)

    def text(self, errors: str = "strict") -> str:
        with self.decoded(errors) as stream:
            return stream.read()

    @contextmanager
    def decoded(self, errors: str = "strict", newline: str | None = None) -> Iterator[TextIO]:
        """As text, with any kind of line end read as a line feed, unless `newline` is ''."""
        encoding = self.options.get("encoding") or "utf-8"
        remedy = "Name its encoding with --encoding, such as cp1252 or utf-16."
        with self.open() as content:
            try:
                codec = codecs.lookup(encoding).name
                stream = io.TextIOWrapper(
                    content, "utf-8-sig" if codec == "utf-8" else codec, errors, newline
                )
            except LookupError:
                raise InputError(f"Unknown encoding '{encoding}'. Try utf-16, cp1252 or latin-1.") from None
            try:
                wide = codec.startswith(("utf-16", "utf-32"))
                if errors == "strict" and not wide and b"\0" in content.read(1 << 16):
                    raise InputError(f"{self.label} is binary, or not {encoding} text. {remedy}")
                content.seek(0)
                yield stream
            except UnicodeError as error:
                raise InputError(
                    f"{self.label}{_line(content, error)}: not {encoding} text. {remedy}"
                ) from None
            finally:
                if not content.closed:
                    stream.detach()


def checksum(files: Iterable[File]) -> str:
    digest = hashlib.sha256()
    for chunk in (chunk for file in files for chunk in file.chunks()):
        digest.update(chunk)
    return digest.hexdigest()


def listed(sources: Any) -> list[str]:
    """One source or several, as a list."""
    whole = isinstance(sources, str) or not isinstance(sources, Iterable) or hasattr(sources, "columns")
    given: list[Any] = [sources] if whole else list(sources)
    if not given or not all(isinstance(each, str | os.PathLike) for each in given):
        raise InputError("Name one or more files or folders.")
    return [os.fspath(each) for each in given]


@contextmanager
def opened(sources: Sources, **options: Unpack[TableOptions]) -> Iterator[list[File]]:
    """Every file of the sources, all at once."""
    with ExitStack() as stack:
        finder, files = Finder(options, keep=stack), list[File]()
        for source in listed(sources):
            files += finder.files(source)
        yield files


@contextmanager
def one_file(source: PathLike, **options: Unpack[TableOptions]) -> Iterator[File]:
    with opened(source, **options) as files:
        if len(files) != 1:
            raise InputError(f"{source} holds {len(files):,} files. Name one, such as {files[0].name}.")
        yield files[0]


@dataclass
class Finder:
    """Gives each file once, however many sources lead to it, in order of name.

    What is unpacked lies in `scratch` until the next file is asked for, or for as long as `keep` is open.
    """

    options: TableOptions
    scratch: Path | None = None
    keep: ExitStack | None = None
    _seen: set[tuple[Path, str]] = field(default_factory=set)
    """Each file, with the part of an NLTK package that was wanted from it."""
    _room: int = 0

    def __post_init__(self) -> None:
        if unknown := self.options.keys() - TableOptions.__annotations__:
            raise InputError(f"Unknown option '{min(unknown)}'. A file takes separator, header and encoding.")

    def files(self, source: str) -> Iterator[File]:
        place, part = source, ""
        if source.startswith("nltk:"):
            package, _, part = source.removeprefix("nltk:").partition("/")
            place = str(nltk_data.find(package))
        before, found = len(self._seen), False
        for path, name in [(None, "stdin")] if source == "-" else _paths(place):
            for file in self._files_at(path, _printable(name), part):
                if not part or f"/{part.strip('/')}/" in f"{file.label}/":
                    found = True
                    yield file
        if not found and (not before or len(self._seen) > before):
            raise InputError(f"There are no files in {source}.")

    def _files_at(self, path: Path | None, name: str, part: str) -> Iterator[File]:
        if path and (real := (path.resolve(), part)) in self._seen:
            log.warning("%s is named twice; it is read once.", path)
            return
        self._seen.update([real] if path else [])
        label = _printable(str(path or "Standard input"))
        opener: Callable[[], Any] = (
            partial(_open, path, label) if path else partial(nullcontext, sys.stdin.buffer)
        )
        with self._scope() as stack:
            file = File(label, name, opener, self.options)
            if not (path and path.is_file()):  # a pipe, which can be read only once
                self._room = sys.maxsize
                file = replace(file, open=self._copy(opener, label, stack))
            yield from self._unpacked(file)

    def _unpacked(self, file: File, depth: int = 0) -> Iterator[File]:
        if depth > MAX_NESTING:
            raise InputError(f"{file.label} is packed more than {MAX_NESTING} times over. Unpack it first.")
        ending = _TARS.get(file.ending, file.ending)
        if ending not in {*_COMPRESSIONS, ".zip", ".tar"}:
            yield file
            return
        with self._scope() as stack:
            content = stack.enter_context(file.open())
            if not depth:
                self._room = most_unpacked(content)
            members: list[tuple[str, str, Callable[[], Any]]]
            if ending in _COMPRESSIONS:
                name = file.name[: -len(file.ending)] + (".tar" if file.ending in _TARS else "")
                members = [(file.label, name, partial(_COMPRESSIONS[ending], content))]
            else:
                members = [(f"{file.label}/{name}", name, read) for name, read in _members(file, content)]
            for label, name, opener in members:
                with self._scope() as held:
                    inner = File(label, name, self._copy(opener, label, held), self.options)
                    yield from self._unpacked(inner, depth + 1)

    def _scope(self) -> AbstractContextManager[ExitStack]:
        return nullcontext(self.keep) if self.keep else ExitStack()

    def _copy(self, opener: Callable[[], Any], label: str, stack: ExitStack) -> Callable[[], Any]:
        """Opens a plain copy, made when first needed. Each step back in a packed file starts it afresh."""
        copy = tempfile.SpooledTemporaryFile(4 * _CHUNK, dir=str(self.scratch or tempfile.gettempdir()))  # noqa: SIM115
        stack.enter_context(copy)

        @cache
        def fill() -> None:
            with _reporting_damage(label), opener() as stream:
                while chunk := stream.read(_CHUNK):
                    self._room -= len(chunk)
                    if self._room < 0:
                        raise too_large(label)
                    copy.write(chunk)

        def rewound() -> AbstractContextManager[Any]:
            fill()
            copy.seek(0)
            return nullcontext(copy)

        return rewound


def most_unpacked(content: IO[bytes]) -> int:
    size = content.seek(0, os.SEEK_END)
    content.seek(0)
    return max(MAX_UNPACKED, MAX_RATIO * size)


def too_large(label: str) -> InputError:
    return InputError(
        f"{label} unpacks to over {MAX_UNPACKED >> 30} GB and over {MAX_RATIO} times its size. "
        "If that is right, unpack it first."
    )


def _paths(source: str) -> Iterator[tuple[Path, str]]:
    """Each file that a path or pattern leads to, with its name."""
    given = os.path.expanduser(source)  # noqa: PTH111 (Path's forms fail on a long text or an absolute pattern)
    exists = os.path.exists(given)  # noqa: PTH110
    places = [Path(given)] if exists else sorted(map(Path, glob.glob(given, recursive=True)))  # noqa: PTH207
    if not places:
        raise InputError(f"There is no file or folder {source[:200]!r}.")
    for place in places:
        if not place.is_dir():
            yield place, place.name
        elif exists or "**" not in source:  # ** finds the files within by itself
            yield from ((path, path.relative_to(place).as_posix()) for path in _within(place))


def _within(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # a link that leads back up
        return
    with _reporting_damage(str(folder)):
        paths = sorted(path for path in folder.iterdir() if _is_visible(path.name))
    for path in paths:
        if path.is_file() or not path.exists():  # a broken link is reported when it is opened
            yield path
        elif path.is_dir():
            yield from _within(path, above | {real})


def _members(archive: File, content: IO[bytes]) -> list[tuple[str, Callable[[], Any]]]:
    """The name of each file in an archive and a way to open it, in the order that a folder would give."""
    members: dict[str, Callable[[], Any]]
    with _reporting_damage(archive.label):
        if archive.ending == ".zip":
            zipped = zipfile.ZipFile(content)
            members = {it.filename: partial(zipped.open, it) for it in zipped.infolist() if not it.is_dir()}
        else:
            tar = tarfile.TarFile(fileobj=content)
            members = {it.name: partial(tar.extractfile, it) for it in tar if it.isfile()}
            # tarfile takes a missing or damaged header for the end, which should be a block of zeros.
            content.seek(tar.offset)
            if content.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
                raise tarfile.ReadError("the archive is cut short")
    names = sorted(filter(_is_visible, members), key=lambda name: name.split("/"))
    return [(_printable(name.removeprefix("./")), members[name]) for name in names]


def _is_visible(name: str) -> bool:
    """False for what file managers and version control leave beside the data."""
    return not any(part in _LITTER or (part[:1] == "." and part.strip(".")) for part in name.split("/"))


def _printable(name: str) -> str:
    return name.encode(errors="surrogateescape").decode(errors="replace")


def _open(path: Path, label: str) -> IO[bytes]:
    with _reporting_damage(label):
        return path.open("rb")


def _line(content: IO[bytes], error: UnicodeError) -> str:
    if not isinstance(error, UnicodeDecodeError):
        return ""
    left, line = content.tell() - len(error.object) + error.start, 1
    content.seek(0)
    while left > 0 and (chunk := content.read(min(left, _CHUNK))):
        line, left = line + chunk.count(b"\n"), left - len(chunk)
    return f", line {line}"


@contextmanager
def _reporting_damage(label: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno:
            raise InputError(f"Cannot read {label}: {error.strerror}.") from error
        raise InputError(f"{label} is a broken archive ({error}). Fetch or pack it again.") from error
