"""Writes to the file as a whole: upgrading it, dropping from it, and saving users' own tables in it."""

import logging
import os
from typing import Unpack

from lexdb.core import subjects
from lexdb.core.frames import Frame, to_arrow
from lexdb.core.writer import Writer, writing
from lexdb.file.ad_hoc import save
from lexdb.file.subsets import export_file, export_parquet
from lexdb.loaders.options import TableOptions, refuse_reading
from lexdb.loaders.tables.columns import read_typed
from lexdb.queries.stored import stored_objects
from lexdb.queries.users_objects import users_objects
from lexdb.schema.errors import InputError
from lexdb.schema.file import REVISION, PathLike
from lexdb.similarity.index import refuse_built_in

__all__ = ["drop", "export_file", "export_parquet", "save_table", "upgrade"]

log = logging.getLogger(__name__)

TABLE_OF = {
    "wordnet": "lx_lexicons",
    "ic": "lx_ic_models",
    "senses": "lx_count_sets",
    "corpus": "lx_corpora",
    "lm": "lx_lm_models",
    "tagger": "lx_taggers",
}
KINDS = (*TABLE_OF, "table")


def upgrade(path: PathLike) -> None:
    """Bring the tables and the stored SQL of a file from any earlier lexdb up to date."""
    with writing(path, create=False, upgrade=True) as writer:
        if writer.revision != REVISION:
            for (lexicon_id,) in writer.rows("file/build/lexicon_ids"):
                subjects.index_lexicon(writer, lexicon_id)
    log.info("%s is at revision %s, with today's stored SQL.", path, REVISION)


def drop(path: PathLike, name: str, kind: str | None = None, *, lexicon: str | None = None) -> None:
    """Remove a named thing and all that belongs to it. The file is rewritten, so no trace of it stays.

    `kind` is 'wordnet', 'ic', 'senses', 'corpus', 'lm', 'tagger' or 'table', and is needed if the name is
    ambiguous.
    `lexicon` says whose IC model or sense counts are meant, if not the first lexicon's.
    """
    if kind is not None and kind not in KINDS:
        raise InputError(f"Unknown kind '{kind}'. Choose from: {', '.join(KINDS)}.")
    with writing(path, create=False) as writer:
        scopes = _scopes(writer, lexicon)
        names = {each: writer.names(table, **scopes.get(each, {})) for each, table in TABLE_OF.items()}
        names["table"] = _users_tables(writer)
        kind = _only_kind_with(name, {kind: names[kind]} if kind else names)
        if kind == "ic":
            refuse_built_in(name)
        if kind == "table":
            next(it for it in users_objects(writer, "table") if it.label == name).drop(writer)
            writer.wasteful = True
        else:
            writer.drop(TABLE_OF[kind], name, **scopes.get(kind, {}))
    log.info("Dropped the %s '%s'.", kind, name)


def _scopes(writer: Writer, lexicon: str | None) -> dict[str, dict[str, int]]:
    """The lexicon within which each kind of thing has its name."""
    if lexicon is None and not writer.names("lx_lexicons"):
        return {}
    [row] = writer.records("wordnet/calls/lexicon", lexicon=lexicon)
    return {"ic": {"lexicon_id": row["taxonomy_id"]}, "senses": {"lexicon_id": row["lexicon_id"]}}


def _only_kind_with(name: str, names: dict[str, list[str]]) -> str:
    kinds = [kind for kind in names if name in names[kind]]
    if len(kinds) > 1:
        raise InputError(
            f"'{name}' could be the {' or the '.join(kinds)}. Say which: `lexdb drop {kinds[0]} {name}`."
        )
    if not kinds:
        choices = ", ".join(dict.fromkeys(each for listed in names.values() for each in listed))
        raise InputError(f"There is no '{name}' to drop. " + (f"Choose from: {choices}." if choices else ""))
    return kinds[0]


def save_table(
    path: PathLike,
    name: str,
    rows: Frame | PathLike | None = None,
    *,
    query: str | None = None,
    replace: bool = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Save a table of your own in the file: a frame, a table file, or the result of a `query`."""
    if (rows is None) == (query is None):
        raise InputError("Give either rows to save, or a query.")
    reserved = {each.name for each in stored_objects().values() if each.kind == "VIEW"}
    if not name.strip() or "\0" in name or name.lower().startswith("lx_") or name.lower() in reserved:
        raise InputError(f"The name '{name}' is empty or is lexdb's own. Choose another.")
    if isinstance(rows, str | os.PathLike):
        frame = read_typed(rows, **reading)
    else:
        refuse_reading(reading)
        frame = None if rows is None else to_arrow(rows, index=True)
    with writing(path, create=False) as writer:
        if name.lower() in map(str.lower, _users_tables(writer)) and not replace:
            raise InputError(f"The name '{name}' is in use. Choose another, or pass --replace.")
        size = save(writer, name, query or "FROM lx_rows", {} if frame is None else {"lx_rows": frame})
        writer.wasteful = replace
    log.info("Saved %s rows as '%s'.", f"{size:,}", name)


def _users_tables(writer: Writer) -> list[str]:
    return [each.label for each in users_objects(writer, "table")]
