"""Installing the views and macros into the file, in the order that their names require."""

import logging
from graphlib import TopologicalSorter
from pathlib import Path

from lexdb.queries.session import Session, translated_errors
from lexdb.queries.stored import StoredObject, names_used, stored_objects
from lexdb.queries.users_objects import users_objects
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import identifier

log = logging.getLogger(__name__)


def in_order() -> list[StoredObject]:
    """Every view and macro, each after those that it uses."""
    objects = stored_objects()
    uses = {name: sorted(names_used(each.sql) & objects.keys() - {name}) for name, each in objects.items()}
    return [objects[name] for name in TopologicalSorter(uses).static_order()]


def require_stored_sql(session: Session, path: Path) -> None:
    if set(session.rows("file/calls/stored_objects")) != {each.record for each in stored_objects().values()}:
        raise DatabaseFileError(
            f"The SQL stored in {path} is not this lexdb's. Run `lexdb upgrade --db {path}`."
        )


def install(session: Session, *, force: bool = False) -> None:
    """Bring the file's stored SQL up to date. What users made is left alone, whatever its name."""
    present = session.rows("file/calls/stored_objects")
    if set(present) == {each.record for each in stored_objects().values()} and not force:
        return
    taken = {(_namespace(each.kind), each.label.lower()) for each in users_objects(session)}
    wanted = []
    for each in in_order():
        if (_namespace(each.kind), each.name) in taken:
            log.warning("Someone has made their own '%s' in this file, so lexdb's is left out.", each.name)
        else:
            wanted.append(each)
    with translated_errors():
        session.connection.begin()
        for name, kind, _ in present:
            if kind in {"VIEW", "MACRO", "MACRO TABLE"} and (_namespace(kind), name) not in taken:
                session.connection.execute(f"DROP {kind} IF EXISTS {identifier(name)}")
        for each in wanted:
            session.connection.execute(each.script)
        names, kinds, checksums = map(list, zip(*(each.record for each in wanted), strict=True))
        session.run("file/build/record_stored_objects", names=names, kinds=kinds, checksums=checksums)
        session.connection.commit()


def _namespace(kind: str) -> str:
    """Tables and views compete for names. Each kind of macro has names of its own."""
    return kind.lower().replace("view", "table")
