"""A lexicon's rows by key, for browsing one item at a time.

A query costs milliseconds however little it fetches, and a whole table as Arrow only tens of them. So each
kind of row is fetched once, when first needed, and made into Python objects a page at a time.
"""

from __future__ import annotations

import threading
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from lexdb.core.frames import text
from lexdb.queries import Session
from lexdb.wordnet.finding import form_found, synsets_found
from lexdb.words.spelling import word_key

if TYPE_CHECKING:
    import pyarrow as pa

Row = tuple[Any, ...]

_PAGE = 64
_WORDS_REMEMBERED = 100_000


class Index:
    """Rows by their first column, which `fetch` sorts them by."""

    def __init__(self, fetch: Callable[[], pa.Table]) -> None:
        self._fetch = fetch
        self._fetching = threading.Lock()
        self._columns: list[pa.Array] = []
        self._first_keys: list[Any] | None = None
        self._found: dict[Any, list[Row]] = {}
        self._pages: dict[int, dict[Any, list[Row]]] = {}

    def __getitem__(self, key: Any) -> list[Row]:
        rows = self._found.get(key) or self._search(key)
        if rows:
            self._found[key] = rows
        return rows

    def _search(self, key: Any) -> list[Row]:
        firsts = self._first_keys or self._fetched()
        last = bisect_right(firsts, key) - 1
        if last < 0:
            return []
        if firsts[last] != key:
            return self._page(last).get(key, [])
        # A key that starts a page may have rows on the pages before.
        numbers = range(max(bisect_left(firsts, key) - 1, 0), last + 1)
        return [row for number in numbers for row in self._page(number).get(key, ())]

    def __iter__(self) -> Iterator[Row]:
        for number in range(len(self._fetched())):
            for rows in self._page(number).values():
                yield from rows

    def _fetched(self) -> list[Any]:
        with self._fetching:
            if self._first_keys is None:
                self._columns = self._fetch().combine_chunks().columns
                keys = self._columns[0]
                self._first_keys = [keys[start].as_py() for start in range(0, len(keys), _PAGE)]
        return self._first_keys

    def _page(self, number: int) -> dict[Any, list[Row]]:
        if number not in self._pages:
            page: dict[Any, list[Row]] = {}
            for row in zip(
                *(each.slice(number * _PAGE, _PAGE).to_pylist() for each in self._columns), strict=True
            ):
                page.setdefault(row[0], []).append(row)
            self._pages[number] = page
        return self._pages[number]


class Catalog:
    """The indexes of one lexicon. Those by synset and by sense also cover its lender, if it has one."""

    def __init__(self, shelf: Shelf, lexicon: dict[str, Any]) -> None:
        self.shelf = shelf
        self.name: str = lexicon["name"]
        self.lexicon_id: int = lexicon["lexicon_id"]
        self._taxonomy_id: int = lexicon["taxonomy_id"]
        self.made: dict[int, Any] = {}  # the Synset of each id, once it has been asked for
        self.linked: dict[tuple[int, tuple[str, ...]], list[Any]] = {}  # and those that its relations lead to
        self._counterparts: dict[int, Index] = {}
        self.meanings = self._index("wordnet/calls/rows/meanings")
        self.bases = self._index("wordnet/calls/rows/bases")
        self.names = self._index("wordnet/calls/rows/names")
        loose_keys = self._index("wordnet/calls/rows/loose_keys", low="", high="~")
        self._form = lru_cache(_WORDS_REMEMBERED)(
            lambda word: form_found(word, self.lexicon_id, shelf.session, self.meanings, loose_keys)
        )
        self.synsets = self._index("wordnet/calls/rows/synsets")
        self.senses = self._index("wordnet/calls/rows/senses")
        self.links = self._index("wordnet/calls/rows/links")
        self.sense_links = self._index("wordnet/calls/rows/sense_links")
        self.examples = self._index("wordnet/calls/rows/examples")
        self.frames = self._index("wordnet/calls/rows/frames")
        self.pronunciations = self._index("wordnet/calls/rows/pronunciations")
        self.depths = self._index("wordnet/calls/rows/depths")
        self.parents = self._index("wordnet/calls/rows/parents")

    def __deepcopy__(self, _: object) -> Catalog:
        """A copy of a Synset shares the open file."""
        return self

    def form(self, word: str | None) -> str:
        """The key in `meanings` and `bases` that a typed word finds."""
        return self._form(word if type(word) is str else text(word) or "")

    def synset_id(self, name: str) -> int | None:
        """The synset that a name, offset, sense key or id finds."""
        return next((row[1] for row in synsets_found(name, self.shelf.session, self.names)), None)

    def counterparts(self, target: Catalog) -> Index:
        """The synsets of another lexicon for each of this one's."""
        if target.lexicon_id not in self._counterparts:
            ids = {"source_id": self.lexicon_id, "target_id": target.lexicon_id}
            index = Index(lambda: self.shelf.session().arrow("wordnet/calls/counterparts", **ids))
            self._counterparts[target.lexicon_id] = index
        return self._counterparts[target.lexicon_id]

    def _index(self, query: str, **values: str) -> Index:
        ids = {"lexicon_id": self.lexicon_id, "taxonomy_id": self._taxonomy_id}
        return Index(lambda: self.shelf.session().arrow(query, **ids, **values))


class Shelf:
    """The catalogs of one version of the file, and the spellings that its SQL has approved.

    `reopen` can be pickled, and gives the catalog of a lexicon in whichever process calls it.
    `similarity` is the file's `synset_similarity`.
    """

    def __init__(
        self,
        session: Callable[[], Session],
        stamp: object,
        reopen: Callable[[str], Catalog],
        similarity: Callable[..., float | None],
    ) -> None:
        self.session, self.stamp, self.reopen, self.similarity = session, stamp, reopen, similarity
        self.names = {row["lexicon_id"]: row["name"] for row in session().records("wordnet/build/lexicons")}
        self._catalogs: dict[str | None, Catalog] = {}
        self._letters: dict[str | None, str | None] = {None: None} | {letter: letter for letter in "nvar"}
        self._relations: set[str] = set()

    def catalog(self, lexicon: str | None) -> Catalog:
        if (lexicon := text(lexicon)) not in self._catalogs:
            [row] = self.session().records("wordnet/calls/lexicon", lexicon=lexicon)
            self._catalogs[lexicon] = self._catalogs.setdefault(row["name"], Catalog(self, row))
        return self._catalogs[lexicon]

    def word_key(self, word: str) -> str:
        """A missing word gets the key that nothing has."""
        return word_key(text(word) or "", self.session)

    def letter(self, pos: str | None) -> str | None:
        if (pos := text(pos)) not in self._letters:
            self._letters[pos] = self.session().value("lx_wanted_pos", pos)
        return self._letters[pos]

    def wants_satellites(self, pos: str | None) -> bool:
        """lx_wants_satellites."""
        return pos in ("s", "S")

    def check_relations(self, relations: Sequence[str]) -> None:
        for relation in map(text, relations):
            if relation not in self._relations:
                self._relations.add(self.session().value("lx_relation", relation))
