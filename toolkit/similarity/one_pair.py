"""The score of one pair. Planning is most of its cost, so each case runs the least SQL that it can."""

import math
from typing import Any, Literal

from lexdb.queries import Session

Kind = Literal["word", "synset"]


def one_score(session: Session, kind: Kind, /, **values: Any) -> float | None:
    """`values` are `a`, `b` and checked scoring options."""
    score: float | None = math.nan if session.shown else _with_least_planning(session, kind, values)
    if score is not None and math.isnan(score):
        score = session.value(f"similarity/calls/{kind}_similarity", **values)
    return score


def _with_least_planning(session: Session, kind: Kind, values: dict[str, Any]) -> Any:
    """NaN if the pair needs the stored macro in full."""
    if kind == "word" and values["blended"]:
        sides = session.value("similarity/calls/relatedness/word_portraits", **values)
        return session.prepared_value("similarity/calls/relatedness/one_pair", sides, **values)
    if values["related"]:
        return session.value(f"similarity/calls/related/{kind}_pair", **values)
    if kind == "synset" or values["shortcut"] == "best":
        sides = session.value(f"similarity/calls/{kind}_profiles", **values)
        return session.prepared_value("similarity/calls/one_pair", sides, **values)
    return session.value("similarity/calls/word_pair", **values)
