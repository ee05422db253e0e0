"""Checking a file: the keys that the schema declares, the stored SQL, and each subject's own checks."""

from collections.abc import Iterator

import sqlalchemy as sa

from lexdb.queries.cascade import execute
from lexdb.queries.session import Session
from lexdb.queries.stored import FOLDER, stored_objects
from lexdb.schema.tables import metadata


def problems(session: Session) -> Iterator[tuple[str, int]]:
    """Each thing that must hold, with the number of rows that break it."""
    for table in metadata.tables.values():
        yield from _key_problems(session, table)
    whole = set(session.rows("file/calls/intact_objects"))
    yield (
        "The stored views and macros are this lexdb's; `lexdb upgrade` restores them.",
        sum((each.name, each.kind, each.checksum) not in whole for each in stored_objects().values()),
    )
    for file in sorted(FOLDER.glob("*/checks/*.sql")):
        claim = file.read_text(encoding="utf-8").partition("\n")[0].removeprefix("-- ")
        yield claim, len(session.arrow(file.relative_to(FOLDER).with_suffix("").as_posix()))


def _key_problems(session: Session, table: sa.Table) -> Iterator[tuple[str, int]]:
    def count(rows: sa.Select[*tuple[object, ...]]) -> int:
        [(number,)] = execute(session, sa.select(sa.func.count()).select_from(rows.subquery()))
        return int(str(number))

    # Reading every value makes DuckDB verify the checksum of every block.
    execute(session, sa.select(sa.func.bit_xor(sa.func.hash(*table.columns))))
    if key := list(table.primary_key):
        repeated = sa.select(*key).group_by(*key).having(sa.func.count() > 1)
        yield f"{table.name} has one row per ({', '.join(column.name for column in key)}).", count(repeated)
    for link in sorted(table.foreign_keys, key=lambda link: link.parent.name):
        target = link.column.table.alias("target").c[link.column.name]
        orphans = sa.select(link.parent).where(
            link.parent.is_not(None), ~sa.exists().where(target == link.parent)
        )
        yield f"Each {link.parent} is a {link.column}.", count(orphans)
