"""Finding NLTK's data: on this machine, else from NLTK's server, else from conda-forge."""

import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from lexdb.loaders import conda
from lexdb.schema.errors import InputError, MissingDataError

log = logging.getLogger(__name__)

SOURCES = ("auto", "nltk", "conda-forge", "local")


def find(package: str) -> Path:
    """The folder or zip file that holds one of NLTK's corpora, fetched if this machine lacks it."""
    source = os.environ.get("LEXDB_DATA_SOURCE") or "auto"
    if source not in SOURCES:
        raise InputError(f"Unknown LEXDB_DATA_SOURCE '{source}'. Choose from: {', '.join(SOURCES)}.")
    if not re.fullmatch(r"\w[\w.-]*", package):
        raise InputError(f"'{package}' is not the name of an NLTK corpus. Try nltk:brown or nltk:reuters.")
    if found := _search(package, _local_folders()):
        return found
    failures = []
    for name, fetch in (("nltk", _from_nltk), ("conda-forge", _from_conda_forge)):
        if source in {"auto", name}:
            try:
                return fetch(package)
            except MissingDataError as error:
                failures.append(str(error))
                if (source, name) == ("auto", "nltk"):
                    log.warning("%s; turning to conda-forge.", error)
    raise MissingDataError(
        f"NLTK's '{package}' is not on this machine: {', and '.join(failures) or 'fetching is turned off'}. "
        f"Install micromamba and try again, or run `python -m nltk.downloader {package}` where there is "
        "a network, copy its nltk_data folder here and set NLTK_DATA to it."
    )


def _own_folder() -> Path:
    return conda.cache_folder() / "nltk_data"


def _local_folders() -> Iterable[Path]:
    yield from (Path(folder) for folder in os.environ.get("NLTK_DATA", "").split(os.pathsep) if folder)
    yield _own_folder()
    import nltk  # slow to import, so only when the nearer places fail

    yield from map(Path, nltk.data.path)


def _search(package: str, folders: Iterable[Path]) -> Path | None:
    places = (folder / "corpora" / name for folder in folders for name in (package, f"{package}.zip"))
    return next((place for place in places if place.exists()), None)


def _from_nltk(package: str) -> Path:
    # An earlier fall back to conda-forge brought every corpus, so the server need not be tried again.
    if _search(package, [conda.location("nltk_data")]):
        return _from_conda_forge(package)
    from nltk.downloader import Downloader

    # NLTK installs only into a private folder, and a team's cache is not one.
    with tempfile.TemporaryDirectory(prefix="lexdb-") as private:
        downloader = Downloader(download_dir=private)
        try:
            if package not in {each.id for each in downloader.corpora()}:
                raise _no_such_corpus(package)
        except (OSError, ValueError, SyntaxError) as error:  # a proxy's error page fails as XML
            raise MissingDataError("NLTK's server is out of reach") from error
        log.info("Downloading %s from NLTK", package)
        try:
            downloader.download(package, quiet=True, raise_on_error=True)
        except (OSError, ValueError) as error:
            raise MissingDataError(f"NLTK could not download it ({' '.join(str(error).split())})") from error
        return _kept(package, Path(private))


def _from_conda_forge(package: str) -> Path:
    return _kept(package, conda.fetch("nltk_data", lambda prefix: next(prefix.glob("*/nltk_data"))))


def _kept(package: str, folder: Path) -> Path:
    """A plain copy in the cache. NLTK's readers refuse the hard-linked files that conda lays."""
    if not (original := _search(package, [folder])):
        raise _no_such_corpus(package)
    copy = _own_folder() / "corpora" / original.name
    copy.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".") as scratch:
        for file in filter(Path.is_file, [original, *original.rglob("*")]):
            target = Path(scratch, file.relative_to(original.parent))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
        if not copy.exists():  # else another process was quicker
            Path(scratch, copy.name).rename(copy)
    return copy


def _no_such_corpus(package: str) -> InputError:
    return InputError(f"NLTK has no corpus named '{package}'. Try nltk:brown, nltk:reuters or nltk:wordnet.")
