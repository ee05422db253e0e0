"""Exporting part of a file, as a smaller file or as Parquet."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from lexdb.core.progress import tracked
from lexdb.core.reader import Reader
from lexdb.core.writer import Writer, writing
from lexdb.queries import Session
from lexdb.queries.copying import copy_own_tables
from lexdb.queries.stored import stored_objects
from lexdb.queries.users_objects import users_objects
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike, connect
from lexdb.schema.replace import snapshot
from lexdb.schema.stopping import private_folder, stoppable

log = logging.getLogger(__name__)

Names = Sequence[str] | str | None

MOST_LONG_PAIRS = 50_000_000


def export_file(
    path: PathLike,
    target: PathLike,
    *,
    lexicons: Names = None,
    corpora: Names = None,
    sentences: bool = True,
    rare_phrases: bool = False,
    users_tables: bool = False,
) -> None:
    """Write a new lexdb file with the named `lexicons` and `corpora`, or all of a kind if None.

    What belongs to them comes too, and so does a taxonomy that one borrows. Without `sentences`, corpora lose
    their text, and each run of three words that only one document has, unless `rare_phrases` keeps those.
    What users added comes only with `users_tables`.
    """
    with _staged(path, target, lexicons, corpora, sentences, rare_phrases, users_tables) as (part, finished):
        part.rename(finished)


def export_parquet(
    path: PathLike,
    target: PathLike,
    *,
    lexicons: Names = None,
    corpora: Names = None,
    sentences: bool = True,
    rare_phrases: bool = False,
    users_tables: bool = False,
) -> None:
    """Write a new folder with a Parquet file for each view that has rows. The options are `export_file`'s."""
    with _staged(path, target, lexicons, corpora, sentences, rare_phrases, users_tables) as (part, finished):
        finished.mkdir()
        with closing(connect(part, spill=part.with_name("spill"), may_read=[finished])) as connection:
            session = Session(connection)
            names = {
                it.name: it.name for it in stored_objects().values() if it.kind == "VIEW" and it.is_public
            }
            names |= {it.label: it.quoted for it in users_objects(session, "table")}
            for label, name in tracked(names.items(), "Writing", "tables", len(names)):
                file = finished / f"{quote(label, safe=' ')}.parquet"
                if not session.value("file/build/to_parquet", name=name, file=file):
                    file.unlink()


@contextmanager
def _staged(
    path: PathLike,
    target: PathLike,
    lexicons: Names,
    corpora: Names,
    sentences: bool,
    rare_phrases: bool,
    users_tables: bool,
) -> Iterator[tuple[Path, Path]]:
    """Yield a private file with the subset, and a path whose content becomes the target if all goes well."""
    path, target = Path(path).expanduser(), Path(target).expanduser().absolute()
    if target.exists() and not (target.is_dir() and not any(target.iterdir())):
        raise InputError(f"{target} exists already. Remove it, or choose another name.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {target}: there is no folder {target.parent}.")
    Reader(path).close()  # so that a refusal names the user's file, and not its copy
    with stoppable(), private_folder(target.parent) as folder:
        copy, fresh, finished = folder / "copy.duckdb", folder / "fresh.duckdb", folder / "finished"
        snapshot(path, copy)
        with writing(copy) as writer:
            _keep_only(writer, lexicons, corpora)
            if not sentences:
                if not rare_phrases:
                    _forget_rare_phrases(writer)
                writer.run("corpus/build/forget_text")
            writer.wasteful = users_tables
        if not users_tables:  # taking only what is lexdb's leaves out whatever else there may be
            with writing(fresh, may_read=[folder]) as writer:
                copy_own_tables(writer, copy)
            fresh.replace(copy)
        yield copy, finished
        finished.replace(target)
    log.info("Wrote %s.", target)


def _keep_only(writer: Writer, lexicons: Names, corpora: Names) -> None:
    corpora = _chosen("corpus", corpora, writer.names("lx_corpora"))
    lexicons = _chosen("lexicon", lexicons, writer.names("lx_lexicons"))
    for (name,) in writer.rows("file/build/unwanted_language_models", corpora=corpora):
        writer.drop("lx_lm_models", name)
    for name in set(writer.names("lx_corpora")) - set(corpora):
        writer.drop("lx_corpora", name)
    for (name,) in writer.rows("file/build/unwanted_lexicons", lexicons=lexicons):
        writer.drop("lx_lexicons", name)


def _forget_rare_phrases(writer: Writer) -> None:
    for name, pairs in writer.rows("file/build/most_long_pairs"):
        if pairs > MOST_LONG_PAIRS:
            raise InputError(
                f"The long sentences of '{name}' hold {pairs:,} pairs of words, and over {MOST_LONG_PAIRS:,} "
                "cannot stand in for them. Load it in shorter sentences, leave it out with --corpus, "
                "or keep their words with --rare-phrases."
            )
    writer.run("file/build/forget_rare_phrases")


def _chosen(kind: str, asked: Names, present: list[str]) -> list[str]:
    names = present if asked is None else [asked] if isinstance(asked, str) else list(asked)
    for name in names:
        if name not in present:
            raise InputError(f"Unknown {kind} '{name}'. Choose from: {', '.join(present) or 'none'}.")
    return names
