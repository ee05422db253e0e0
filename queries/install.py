"""Installing the views and macros into the file, in the order that their names require."""

import logging
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from lexdb.queries.session import Session
from lexdb.queries.stored import StoredObject, names_used, stored_objects
from lexdb.queries.users_objects import users_objects
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import identifier

log = logging.getLogger(__name__)

_LEFT_OUT = "LEFT OUT"
"""The kind under which lx_stored records what gave way to a user's own object."""


def in_order() -> list[StoredObject]:
    """Every view and macro, each after those that it uses."""
    objects = stored_objects()
    uses = {name: sorted(names_used(each.sql) & objects.keys() - {name}) for name, each in objects.items()}
    return [objects[name] for name in TopologicalSorter(uses).static_order()]


@cache
def needed_by(sql: str) -> str:
    """The statements that give a DuckDB with no file the internal views and macros that some SQL uses."""
    needed, objects = names_used(sql), in_order()
    for each in reversed(objects):
        if each.name in needed:
            needed |= names_used(each.sql)
    return "".join(each.sql for each in objects if each.name in needed and not each.is_public)


def require_stored_sql(session: Session, path: Path) -> set[str]:
    """Refuse a file whose stored SQL is another lexdb's. Gives the names of what was left out of it."""
    present = session.rows("file/calls/stored_objects")
    if not _is_current(present):
        raise DatabaseFileError(
            f"The SQL stored in {path} is not this lexdb's. Run `lexdb upgrade --db {path}`."
        )
    return {name for name, kind, _ in present if kind == _LEFT_OUT}


def install(session: Session, *, force: bool = False) -> None:
    """Bring the file's stored SQL up to date. What users made is left alone, whatever its name."""
    present = session.rows("file/calls/stored_objects")
    if _is_current(present) and not force:
        return
    taken = {(_namespace(each.kind), each.label.lower()) for each in users_objects(session)}
    kinds: dict[str, str] = {}
    left_out: set[str] = set()
    with session.reading({}):
        session.connection.begin()
        for name, kind, _ in present:
            if kind in {"VIEW", "MACRO", "MACRO TABLE"} and (_namespace(kind), name) not in taken:
                session.connection.execute(f"DROP {kind} IF EXISTS {identifier(name)}")
        for each in in_order():
            if (_namespace(each.kind), each.name) in taken:
                log.warning(
                    "Someone has made their own '%s' in this file, so lexdb's is left out.", each.name
                )
                left_out.add(each.name)
            elif needed := names_used(each.sql) & left_out:
                log.warning("'%s' needs lexdb's '%s', so it is left out too.", each.name, min(needed))
                left_out.add(each.name)
            else:
                session.connection.execute(each.script)
            kinds[each.name] = _LEFT_OUT if each.name in left_out else each.kind
        checksums = [stored_objects()[name].checksum for name in kinds]
        session.run(
            "file/build/record_stored_objects", names=[*kinds], kinds=[*kinds.values()], checksums=checksums
        )
        session.connection.commit()


def _is_current(present: list[tuple[str, str, str]]) -> bool:
    wanted = {name: each.checksum for name, each in stored_objects().items()}
    return {name: checksum for name, _, checksum in present} == wanted


def _namespace(kind: str) -> str:
    """Tables and views compete for names. Each kind of macro has names of its own."""
    return kind.lower().replace("view", "table")
