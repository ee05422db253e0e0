"""The tables, views and macros that users keep in the file. Their names come from users, so are quoted."""

from dataclasses import dataclass

from lexdb.queries.session import Session
from lexdb.schema.file import identifier


@dataclass(frozen=True)
class UsersObject:
    kind: str
    schema: str
    name: str
    size: int | None

    @property
    def label(self) -> str:
        return self.name if self.schema == "main" else f"{self.schema}.{self.name}"

    @property
    def quoted(self) -> str:
        return f"lx.{identifier(self.schema)}.{identifier(self.name)}"

    def drop(self, session: Session) -> None:
        with session.reading({}):
            session.connection.execute(f"DROP {self.kind} {self.quoted}")


def users_objects(session: Session, kind: str | None = None) -> list[UsersObject]:
    """Those of one kind, or all. The newest come first, so that each precedes what it depends on."""
    found = (UsersObject(*row) for row in session.rows("file/calls/users_objects"))
    return [each for each in found if kind in {None, each.kind}]
