"""The options that every call for word or synset similarity takes."""

from dataclasses import dataclass
from typing import Any, TypedDict

from lexdb.queries import Session


class Options(TypedDict, total=False):
    measure: str | None
    senses: str | None
    pos: str | None
    ic: str | None
    lexicon: str | None
    other_lexicon: str | None
    counts: str | None


@dataclass(frozen=True)
class Scoring:
    """The options with their defaults. The stored SQL knows what each None means."""

    measure: str | None = None
    senses: str | None = None
    pos: str | None = None
    ic: str | None = None
    lexicon: str | None = None
    other_lexicon: str | None = None
    counts: str | None = None

    def checked(self, session: Session, *, limited: bool = False) -> dict[str, Any]:
        """The values for a query: these options, the ids that they name, and which route serves them."""
        return vars(self) | session.remembered("similarity/calls/settings", limited=limited, **vars(self))[0]
