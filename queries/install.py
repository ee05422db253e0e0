"""Installing the views and macros of every `stored/` folder into the file.

The `--` lines directly above a CREATE become that object's comment. Above a view, lines of the form
`--   column: text` become its columns' comments. Objects are created in the order their names require.
"""

import hashlib
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter

from lexdb.queries.session import FOLDER, Session, translated_errors
from lexdb.queries.users_objects import users_objects
from lexdb.schema.file import identifier, literal

log = logging.getLogger(__name__)

_CREATION = re.compile(
    r"(?P<header>(?:^--.*\n)*)(?P<sql>^CREATE (?P<noun>VIEW|MACRO) (?P<name>\w+)(?:--.*+|'[^']*+'|[^;])*+;)",
    re.MULTILINE,
)
_COLUMN_COMMENT = re.compile(r"^  (\w+): (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class StoredObject:
    name: str
    kind: str
    sql: str
    comment: str
    column_comments: dict[str, str]

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("lx_")

    @property
    def script(self) -> str:
        """The statements that create it and comment on it."""
        comments = {f"{self.kind} {self.name}": self.comment} | {
            f'COLUMN {self.name}."{column}"': text for column, text in self.column_comments.items()
        }
        return self.sql + "".join(f"COMMENT ON {what} IS {literal(text)};" for what, text in comments.items())

    @property
    def record(self) -> tuple[str, str, str]:
        """Its row in lx_stored."""
        return self.name, self.kind, hashlib.sha256(self.script.encode()).hexdigest()

    @property
    def words(self) -> set[str]:
        """The identifiers in its code that could name another stored object."""
        code = re.sub(r"--.*|'[^']*'", "", self.sql)
        called = re.findall(r"(\w+)\(", code)
        read = re.findall(r"(?:FROM|JOIN)\s+(\w+)", code)
        return {*called, *read} - {self.name}


def _parse(text: str) -> Iterator[StoredObject]:
    for found in _CREATION.finditer(text):
        header = re.sub(r"^-- ?", "", found["header"], flags=re.MULTILINE)
        if found["noun"] == "VIEW":
            columns = dict(_COLUMN_COMMENT.findall(header))
            yield StoredObject(
                found["name"], "VIEW", found["sql"], _COLUMN_COMMENT.sub("", header).strip(), columns
            )
        else:
            kind = "MACRO TABLE" if re.search(r"\)\s*AS\s+TABLE\b", found["sql"]) else "MACRO"
            yield StoredObject(found["name"], kind, found["sql"], header.strip(), {})


@cache
def stored_objects() -> list[StoredObject]:
    """Every view and macro, each after those that it uses."""
    files = sorted(FOLDER.glob("*/stored/**/*.sql"))
    objects: dict[str, StoredObject] = {}
    for file in files:
        for each in _parse(file.read_text(encoding="utf-8")):
            if objects.setdefault(each.name, each) is not each:
                raise ValueError(f"{file} defines {each.name}, which another file does too.")
    uses = {name: sorted(each.words & objects.keys()) for name, each in objects.items()}
    return [objects[name] for name in TopologicalSorter(uses).static_order()]


def install(session: Session, *, force: bool = False) -> None:
    """Bring the file's stored SQL up to date. What users made is left alone, whatever its name."""
    present = session.rows("file/calls/stored_objects")
    if set(present) == {each.record for each in stored_objects()} and not force:
        return
    taken = {(_namespace(each.kind), each.label.lower()) for each in users_objects(session)}
    wanted = []
    for each in stored_objects():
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
