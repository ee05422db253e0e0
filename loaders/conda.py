"""Data packages from conda-forge, fetched once into the user's cache."""

import logging
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import filelock
import platformdirs

from lexdb.schema.errors import MissingDataError

log = logging.getLogger(__name__)

CLIENTS = ("micromamba", "mamba", "conda")


def cache_folder() -> Path:
    return Path(os.environ.get("LEXDB_CACHE") or platformdirs.user_cache_dir("lexdb"))


def location(package: str) -> Path:
    """Where `fetch` puts a package."""
    return cache_folder() / "conda-forge" / package


def fetch(package: str, part: Callable[[Path], Path], *constraints: str) -> Path:
    """The folder that holds one package's files, without its dependencies.

    `part` picks, from the prefix that the package is installed in, the folder to keep.
    """
    kept = location(package)
    kept.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(f"{kept}.lock"):
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
                prefix = Path(scratch, "prefix")
                _install(package, prefix, constraints)
                part(prefix).rename(kept)
    return kept


def _install(package: str, prefix: Path, constraints: Sequence[str]) -> None:
    client = next(filter(None, map(shutil.which, CLIENTS)), None)
    if client is None:
        raise MissingDataError("none of micromamba, mamba and conda is installed")
    log.warning("Fetching %s from conda-forge with %s. This happens once.", package, Path(client).name)
    options = ["--yes", "--quiet", "--no-deps", "--override-channels", "--channel", "conda-forge"]
    done = subprocess.run(
        [client, "create", *options, "--prefix", prefix, package, *constraints],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        last_line = (done.stderr.strip() or "no message").splitlines()[-1]
        raise MissingDataError(f"{Path(client).name} could not fetch {package} ({last_line.strip()})")
