"""Exporting part of a file, as a smaller file or as Parquet."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from lexdb.core.writer import Writer, writing
from lexdb.queries.stored import stored_objects
from lexdb.queries.users_objects import users_objects
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.schema.replace import snapshot

log = logging.getLogger(__name__)

Names = Sequence[str] | str | None


@dataclass(frozen=True)
class _Subset:
    lexicons: Names
    corpora: Names
    sentences: bool
    users_tables: bool


def export_file(
    path: PathLike,
    target: PathLike,
    *,
    lexicons: Names = None,
    corpora: Names = None,
    sentences: bool = True,
    users_tables: bool = False,
) -> None:
    """Write a new lexdb file with the named `lexicons` and `corpora`, or all of a kind if None.

    What belongs to them comes too, and so does a taxonomy that one borrows. Without `sentences`, corpora keep
    their counts and lose their text. The tables, views and macros that users added come only if asked for.
    """
    with _staged(path, target) as (copy, finished):
        with writing(copy) as writer:
            _cut_down(writer, _Subset(lexicons, corpora, sentences, users_tables))
            writer.wasteful = True
        copy.rename(finished)


def export_parquet(
    path: PathLike,
    target: PathLike,
    *,
    lexicons: Names = None,
    corpora: Names = None,
    sentences: bool = True,
    users_tables: bool = False,
) -> None:
    """Write a new folder with a Parquet file for each view that has rows. The options are `export_file`'s."""
    with _staged(path, target) as (copy, finished):
        finished.mkdir()
        with writing(copy, may_read=[finished]) as writer:
            _cut_down(writer, _Subset(lexicons, corpora, sentences, users_tables))
            views = {
                it.name: it.name for it in stored_objects().values() if it.kind == "VIEW" and it.is_public
            }
            tables = {it.label: it.quoted for it in users_objects(writer, "table")}
            for label, name in (views | tables).items():
                file = finished / f"{quote(label, safe=' ')}.parquet"
                if not writer.value("file/build/to_parquet", name=name, file=str(file)):
                    file.unlink()


@contextmanager
def _staged(path: PathLike, target: PathLike) -> Iterator[tuple[Path, Path]]:
    """Yield a private copy of the file, and a path whose content becomes the target if the block succeeds."""
    path, target = Path(path).expanduser(), Path(target).expanduser().absolute()
    if target.exists() and not (target.is_dir() and not any(target.iterdir())):
        raise InputError(f"{target} exists already. Remove it, or choose another name.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {target}: there is no folder {target.parent}.")
    with TemporaryDirectory(prefix=f".{target.name}.", dir=target.parent) as folder:
        copy, finished = Path(folder, "copy.duckdb"), Path(folder, "finished")
        snapshot(path, copy)
        yield copy, finished
        finished.replace(target)
    log.info("Wrote %s.", target)


def _cut_down(writer: Writer, subset: _Subset) -> None:
    corpora = _chosen("corpus", subset.corpora, writer.names("lx_corpora"))
    lexicons = _chosen("lexicon", subset.lexicons, writer.names("lx_lexicons"))
    for (name,) in writer.rows("file/build/unwanted_language_models", corpora=corpora):
        writer.drop("lx_lm_models", name)
    for name in set(writer.names("lx_corpora")) - set(corpora):
        writer.drop("lx_corpora", name)
    for (name,) in writer.rows("file/build/unwanted_lexicons", lexicons=lexicons):
        writer.drop("lx_lexicons", name)
    if not subset.sentences:
        writer.run("corpus/build/forget_text")
    if not subset.users_tables:
        for each in users_objects(writer):
            each.drop(writer)


def _chosen(kind: str, asked: Names, present: list[str]) -> list[str]:
    names = present if asked is None else [asked] if isinstance(asked, str) else list(asked)
    for name in names:
        if name not in present:
            raise InputError(f"Unknown {kind} '{name}'. Choose from: {', '.join(present) or 'none'}.")
    return names
