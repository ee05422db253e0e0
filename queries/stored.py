"""The views and macros of every `stored/` folder, as this lexdb defines them.

The `--` lines directly above a CREATE become that object's comment. Above a view, lines of the form
`--   column: text` become its columns' comments.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lexdb.schema.file import literal

FOLDER = Path(__file__).parent

_CREATION = re.compile(
    r"(?P<header>(?:^--.*\n)*+)"
    r"(?P<sql>^CREATE (?P<noun>VIEW|MACRO) (?P<name>\w+)(?:[^;'-]++|--.*+|'[^']*+'|-)*+;)",
    re.MULTILINE,
)
_SIGNATURE = re.compile(r"\((?P<parameters>.*?)\)\s+AS\s+(?P<table>TABLE\b)?", re.DOTALL)
_PARAMETER = re.compile(r"(\w+)(?:\s*:=\s*('[^']*'|[^,\s]+))?")
_COLUMN_COMMENT = re.compile(r"^  (\w+): (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class StoredObject:
    subject: str
    name: str
    kind: str
    sql: str
    comment: str
    column_comments: dict[str, str]
    signature: str = ""

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("lx_")

    @cached_property
    def parameters(self) -> dict[str, str]:
        """Each parameter of a macro, with its default as SQL, or '' if it has none."""
        return dict(_PARAMETER.findall(self.signature))

    @property
    def body(self) -> str:
        """What follows a macro's AS."""
        return _SIGNATURE.split(self.sql, maxsplit=1)[-1]

    @property
    def script(self) -> str:
        """The statements that create it and comment on it."""
        comments = {f"{self.kind} {self.name}": self.comment} | {
            f'COLUMN {self.name}."{column}"': text for column, text in self.column_comments.items()
        }
        return self.sql + "".join(f"COMMENT ON {what} IS {literal(text)};" for what, text in comments.items())

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.script.encode()).hexdigest()


def names_used(sql: str) -> set[str]:
    """The identifiers in some SQL that could name a macro, a view or a table, apart from its own CTEs."""
    code = re.sub(r"--.*|'[^']*'", "", sql)
    called = re.findall(r"(\w+)\(", code)
    read = re.findall(r"(?:FROM|JOIN)\s+(\w+)", code)
    own = re.findall(r"(\w+)(?: \([\w, ]+\))? AS (?:NOT )?(?:MATERIALIZED )?\(", code)
    return {*called} | {*read} - {*own}


def _parse(subject: str, text: str) -> Iterator[StoredObject]:
    for found in _CREATION.finditer(text):
        name, sql = found["name"], found["sql"]
        header = re.sub(r"^-- ?", "", found["header"], flags=re.MULTILINE)
        if found["noun"] == "MACRO" and (start := _SIGNATURE.search(sql)):
            kind, signature = (
                "MACRO TABLE" if start["table"] else "MACRO",
                " ".join(start["parameters"].split()),
            )
            yield StoredObject(subject, name, kind, sql, header.strip(), {}, signature)
        else:
            columns = dict(_COLUMN_COMMENT.findall(header))
            yield StoredObject(subject, name, "VIEW", sql, _COLUMN_COMMENT.sub("", header).strip(), columns)


@cache
def stored_objects() -> dict[str, StoredObject]:
    """Every view and macro, by name."""
    objects: dict[str, StoredObject] = {}
    for file in sorted(FOLDER.glob("*/stored/**/*.sql")):
        for each in _parse(file.relative_to(FOLDER).parts[0], file.read_text(encoding="utf-8")):
            if objects.setdefault(each.name, each) is not each:
                raise ValueError(f"{file} defines {each.name}, which another file does too.")
    return objects
