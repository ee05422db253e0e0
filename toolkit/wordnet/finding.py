"""Finding words and synsets among rows held in the process, by the rules of the stored SQL."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from lexdb.queries import Session
from lexdb.queries.stored import stored_objects
from lexdb.words.spelling import word_key

Row = tuple[Any, ...]


class Keyed(Protocol):
    def __getitem__(self, key: str) -> list[Row]: ...


def form_found(
    word: str, lexicon_id: int, session: Callable[[], Session], forms: Keyed, loose_keys: Keyed
) -> str:
    """The form that a word finds by lx_forms_found, or else a key that no form has.

    `forms` has rows for each form, and `loose_keys` those of wordnet/calls/rows/loose_keys. SQL need not be
    asked about a form's own key, nor about plain letters that are the loose key of nothing.
    """
    # Where Python's lower case is not DuckDB's, it gives a key that no form has, except for a final sigma.
    key = word if "Σ" in word else word.strip(" ").lower().replace(" ", "_")
    if forms[key] or not key or (key.isascii() and key.isalnum() and not loose_keys[key]):
        return key
    return session().value("wordnet/calls/form", word=word, lexicon_id=lexicon_id) or ""


def synsets_found(name: str, session: Callable[[], Session], names: Keyed) -> list[Row]:
    """The row of `names`, if any, that a text finds by lx_synsets_found. Rows end with their spelling."""
    key = word_key(name, session)
    return [row for row in names[key] or names[_synset_key(key)] if row[-1] in ("", name)]


def _synset_key(key: str) -> str:
    for pattern, replacement in _replacements():
        key = pattern.sub(replacement, key, count=1)
    return key


@cache
def _replacements() -> list[tuple[re.Pattern[str], str]]:
    listed = re.findall(r"\.regexp_replace\('(.*?)', '(.*?)'\)", stored_objects()["lx_synset_key"].sql)
    return [(re.compile(pattern, re.ASCII), replacement) for pattern, replacement in listed]
