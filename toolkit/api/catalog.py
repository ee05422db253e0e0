"""A lexicon's rows by key, for browsing one item at a time.

A query costs about a millisecond however little it fetches. So each kind of row is fetched by key at first,
and whole once a program shows that it will ask for many.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lexdb.queries import Session

Row = tuple[Any, ...]

_QUERIES_BEFORE_FETCHING_ALL = 50


class Index:
    """Rows by their first column. `fetch` gives the sorted rows of some keys, or all rows for None."""

    def __init__(self, fetch: Callable[[Sequence[Any] | None], list[Row]], patience: int) -> None:
        self._fetch = fetch
        self._patience = patience
        self._some: dict[Any, list[Row]] = {}
        self._all: tuple[list[Any], list[Row]] | None = None

    def __getitem__(self, key: Any) -> list[Row]:
        if self._all is None:
            self.prefetch([key])
        if self._all is None:
            return self._some[key]
        keys, rows = self._all
        start = bisect_left(keys, key)
        return rows[start : bisect_right(keys, key, start)]

    def prefetch(self, keys: Sequence[Any]) -> None:
        """Fetch several keys' rows in one query."""
        if self._all is not None or not (missing := [key for key in keys if key not in self._some]):
            return
        self._patience -= 1
        if self._patience < 0:
            self.all()
            return
        found: dict[Any, list[Row]] = {key: [] for key in missing}
        for row in self._fetch(missing):
            found[row[0]].append(row)
        self._some.update(found)

    def all(self) -> list[Row]:
        if self._all is None:
            rows = self._fetch(None)
            self._all = [row[0] for row in rows], rows
        return self._all[1]


class Catalog:
    """The indexes of one lexicon. Those by synset and by sense also cover its lender, if it has one."""

    def __init__(self, shelf: Shelf, lexicon: dict[str, Any]) -> None:
        self.shelf = shelf
        self.name: str = lexicon["name"]
        self.lexicon_id: int = lexicon["lexicon_id"]
        self._taxonomy_id: int = lexicon["taxonomy_id"]
        self._counterparts: dict[int, Index] = {}
        self.meanings = self._index("meanings")
        self.bases = self._index("bases")
        self.names = self._index("names")
        self.identifiers = self._index("identifiers")
        self.offsets = self._index("offsets")
        self.ilis = self._index("ilis")
        self.sense_keys = self._index("sense_keys")
        self.synsets = self._index("synsets")
        self.senses = self._index("senses")
        self.links = self._index("links")
        self.sense_links = self._index("sense_links")
        self.examples = self._index("examples")
        self.frames = self._index("frames")
        self.pronunciations = self._index("pronunciations")
        self.depths = self._index("depths")
        self.parents = self._index("parents")

    def counterparts(self, target: Catalog) -> Index:
        """The synsets of another lexicon for each of this one's."""
        if target.lexicon_id not in self._counterparts:
            ids = {"source_id": self.lexicon_id, "target_id": target.lexicon_id}
            index = Index(
                lambda _: self.shelf.session().rows("wordnet/calls/counterparts", **ids), patience=0
            )
            self._counterparts[target.lexicon_id] = index
        return self._counterparts[target.lexicon_id]

    def _index(self, kind: str) -> Index:
        return Index(partial(self._fetch, f"wordnet/calls/rows/{kind}"), _QUERIES_BEFORE_FETCHING_ALL)

    def _fetch(self, query: str, keys: Sequence[Any] | None) -> list[Row]:
        return self.shelf.session().rows(
            query, keys=keys, lexicon_id=self.lexicon_id, taxonomy_id=self._taxonomy_id
        )


class Shelf:
    """The catalogs of one version of the file, and the spellings that its SQL has approved."""

    def __init__(self, session: Callable[[], Session]) -> None:
        self.session = session
        self.names = {row["lexicon_id"]: row["name"] for row in session().records("wordnet/build/lexicons")}
        self._catalogs: dict[str | None, Catalog] = {}
        self._letters: dict[str | None, str | None] = {None: None} | {letter: letter for letter in "nvar"}
        self._relations: set[str] = set()

    def catalog(self, lexicon: str | None) -> Catalog:
        if lexicon not in self._catalogs:
            [row] = self.session().records("wordnet/calls/lexicon", lexicon=lexicon)
            self._catalogs[lexicon] = self._catalogs.setdefault(row["name"], Catalog(self, row))
        return self._catalogs[lexicon]

    def word_key(self, word: str) -> str:
        """lx_word_key, which needs no query for ASCII."""
        if word.isascii():
            return word.strip(" ").lower().replace(" ", "_")
        return str(self.session().value("wordnet/calls/word_key", word=word))

    def letter(self, pos: str | None) -> str | None:
        if pos not in self._letters:
            self._letters[pos] = self.session().value("wordnet/calls/wanted_pos", pos=pos)
        return self._letters[pos]

    def check_relations(self, relations: Sequence[str]) -> None:
        for relation in relations:
            if relation not in self._relations:
                self._relations.add(self.session().value("wordnet/calls/relation", relation=relation))
