"""Browsing wordnets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from lexdb.core.frames import text
from lexdb.core.output import whole_file
from lexdb.core.reader import Reader, shared
from lexdb.queries import Session
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.wordnet.catalog import Catalog, Shelf
from lexdb.wordnet.options import SearchOptions
from lexdb.wordnet.synset import Sense, Synset, synset_of, synsets_by_id

if TYPE_CHECKING:
    import pandas as pd

_OFFSET = re.compile(r"(\d{1,9})-?([nvasr])", re.ASCII)


class WordnetQueries(Reader):
    _shelf: Shelf | None = None

    def synsets(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[Synset]:
        """The synsets that a word can mean, in any case or inflection, commonest sense first."""
        catalog = self._catalog(lexicon)
        letter, rows = catalog.shelf.letter(pos), catalog.meanings[catalog.shelf.word_key(word)]
        return synsets_by_id(catalog, [each for _, part, each in rows if letter in (None, part)])

    def synset(self, key: str, *, lexicon: str | None = None) -> Synset:
        """The synset with a name (dog.n.01), offset (02084071-n), sense key, ILI id or WN-LMF id."""
        catalog, key = self._catalog(lexicon), text(key, synsets=True) or ""
        for synset_id in _ids_for(catalog, key):
            return synsets_by_id(catalog, [synset_id])[0]
        near = ", ".join(map(str, self.synsets(key.rsplit(".", 2)[0], lexicon=lexicon)[:5]))
        raise InputError(f"'{catalog.name}' has no synset '{key}'.{f' Try {near}.' if near else ''}")

    def all_synsets(self, pos: str | None = None, *, lexicon: str | None = None) -> Iterator[Synset]:
        """Every synset of a lexicon, in the order of its source."""
        catalog = self._catalog(lexicon)
        letter = catalog.shelf.letter(pos)
        own = (row for row in catalog.synsets if row[1] == catalog.lexicon_id)
        return (synset_of(catalog, row) for row in own if letter in (None, row[3]))

    def senses(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[Sense]:
        """The senses of a word's base forms, in the order of `synsets`."""
        catalog = self._catalog(lexicon)
        bases = {(part, base) for _, part, base in catalog.bases[catalog.shelf.word_key(word)]}
        synsets = self.synsets(word, pos, lexicon=lexicon)
        return [sense for each in synsets for sense in each.senses() if (each.pos, sense._word) in bases]

    def sense(self, sense_key: str, *, lexicon: str | None = None) -> Sense:
        """The sense with a key such as dog%1:05:00::. Of case variants that share it, the first."""
        catalog, sense_key = self._catalog(lexicon), text(sense_key) or ""
        for _, synset_id, member in catalog.sense_keys[_stored_key(catalog, sense_key)]:
            return synsets_by_id(catalog, [synset_id])[0].senses()[int(member) - 1]
        raise InputError(f"'{catalog.name}' has no sense key '{sense_key}'.")

    def synonyms(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[str]:
        """The other lemmas in a word's synsets, those of its commonest sense first."""
        own = dict.fromkeys(self.senses(word, pos, lexicon=lexicon))
        return list(
            {other.lemma: None for sense in own for other in sense.synset.senses() if other not in own}
        )

    def antonyms(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[str]:
        """The antonyms of a word's senses, those of its commonest sense first."""
        senses = self.senses(word, pos, lexicon=lexicon)
        return list({opposite.lemma: None for sense in senses for opposite in sense.antonyms()})

    def translations(
        self, word: str, target: str, pos: str | None = None, *, lexicon: str | None = None
    ) -> list[str]:
        """The lemmas that the lexicon `target` has for a word's synsets, commonest sense first."""
        self._catalog(target)
        mapped = (
            other for each in self.synsets(word, pos, lexicon=lexicon) for other in each.translate(target)
        )
        return list({lemma: None for synset in mapped for lemma in synset.lemmas()})

    def synset_mapping(self, source: str, target: str) -> pd.DataFrame:
        """Each synset of one lexicon beside its counterpart in another, and what links them."""
        return self.session.frame("synset_mapping", text(source), text(target))

    def base_forms(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[str]:
        """The lemmas that a word can be a form of, the most often tagged first."""
        catalog = self._catalog(lexicon)
        letter, rows = catalog.shelf.letter(pos), catalog.bases[catalog.shelf.word_key(word)]
        return list({base: None for _, part, base in rows if letter in (None, part)})

    def lemmatize(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> str | None:
        """The likeliest lemma of a word, in lower case; the word itself if it is unknown or missing."""
        return next(iter(self.base_forms(word, pos, lexicon=lexicon)), text(word))

    def lemmatize_all(
        self, words: Iterable[str], pos: str | Iterable[str] | None = None, *, lexicon: str | None = None
    ) -> list[str]:
        """`lemmatize` for many words at once.

        `pos` is one part of speech for all, or a Penn or Universal tag for each. A word whose tag is not that
        of a noun, verb, adjective or adverb stays as it is.
        """
        if isinstance(words, str):
            raise InputError("Give lemmatize_all a list of words, or use lemmatize for one.")
        catalog = self._catalog(lexicon)
        from lexdb.wordnet.lemmas import lemmatize_all

        tags = pos if isinstance(pos, Iterable) and not isinstance(pos, str) else catalog.shelf.letter(pos)
        return lemmatize_all(self.session, words, tags, catalog.name)

    def search_glosses(
        self, query: str, pos: str | None = None, **options: Unpack[SearchOptions]
    ) -> list[Synset]:
        """The synsets whose definition, or with `examples` an example, holds every word of the query."""
        catalog = self._catalog(options.get("lexicon"))
        found = self.session.rows("search_glosses", text(query), pos=text(pos), **options)
        return synsets_by_id(
            catalog, [catalog.names[catalog.shelf.word_key(name)][0][1] for name, *_ in found]
        )

    def near_spellings(self, word: str, k: int | None = 5, *, lexicon: str | None = None) -> list[str]:
        """The lemmas spelled most like a word."""
        rows = self.session.rows("near_spellings", text(word), k=k, lexicon=text(lexicon))
        return [lemma for lemma, _ in rows]

    def export_wordnet(self, path: PathLike, *, lexicon: str | None = None) -> None:
        """Write a lexicon as WN-LMF 1.4, compressed if the name ends in .gz, .xz or .bz2."""
        from lexdb.loaders.wordnet.lmf_writer import write_lmf

        with whole_file(path, "xml") as draft, draft.open("w", encoding="utf-8", newline="\n") as target:
            write_lmf(self.session, lexicon, target)

    def _catalog(self, lexicon: str | None) -> Catalog:
        stamp = self.stamp
        if self._shelf is None or self._shelf.stamp != stamp:

            def session() -> Session:
                current = self.session
                if self.stamp != stamp:  # ids may mean other synsets now
                    raise InputError("This synset is from before refresh(). Look it up again.")
                return current

            self._shelf = Shelf(session, stamp, partial(_shared_catalog, type(self), self.path))
        return self._shelf.catalog(lexicon)


def _shared_catalog(kind: type[WordnetQueries], path: Path, lexicon: str) -> Catalog:
    return shared(kind, path)._catalog(lexicon)


def _ids_for(catalog: Catalog, key: str) -> Iterator[int]:
    """The ids that a key finds, tried in the order of find_synset."""
    yield from (each for _, each in catalog.names[catalog.shelf.word_key(key)])
    yield from (each for _, each in catalog.identifiers[key])
    if offset := _OFFSET.fullmatch(key):
        letter = catalog.shelf.letter(offset[2])
        yield from (each for _, pos, each in catalog.offsets[int(offset[1])] if pos == letter)
    if "%" in key:
        yield from (each for _, each, _ in catalog.sense_keys[_stored_key(catalog, key)])
    yield from (each for _, each in catalog.ilis[key])


def _stored_key(catalog: Catalog, sense_key: str) -> str:
    if "(" in sense_key:
        return str(catalog.shelf.session().value("lx_sense_key", sense_key))
    return catalog.shelf.word_key(sense_key)
