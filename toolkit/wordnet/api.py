"""Browsing wordnets."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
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
from lexdb.wordnet.inflection import forms, tag_like
from lexdb.wordnet.options import SearchOptions
from lexdb.wordnet.synset import Sense, Synset, synset_of, synsets_by_id

if TYPE_CHECKING:
    import pandas as pd


class WordnetQueries(Reader):
    _shelf: Shelf | None = None
    synset_similarity: Callable[..., float | None]  # the next subject's, which Synset.similarity calls

    def synsets(
        self, word: str, pos: str | None = None, *, lexicon: str | None = None, exact: bool = False
    ) -> list[Synset]:
        """The synsets that a word can mean, in any case, inflection or loose spelling, commonest sense first.

        With `exact`, only those that have the word itself as a lemma.
        """
        if exact:
            return list({sense.synset: None for sense in self.senses(word, pos, lexicon=lexicon, exact=True)})
        catalog = self._catalog(lexicon)
        letter, rows = catalog.shelf.letter(pos), catalog.meanings[catalog.form(word)]
        found = synsets_by_id(catalog, [each for _, part, each in rows if letter in (None, part)])
        return [each for each in found if each.satellite] if catalog.shelf.wants_satellites(pos) else found

    def synset(self, key: str, *, lexicon: str | None = None) -> Synset:
        """The synset with a name (dog.n.01, dog#n#1), offset (02084071-n, n02084071), sense key or id."""
        catalog, key = self._catalog(lexicon), text(key, synsets=True) or ""
        if (found := catalog.synset_id(key)) is not None:
            return synsets_by_id(catalog, [found])[0]
        word = re.sub(r"[.#]\w[.#]\d+$|%.*", "", key)
        near = ", ".join(map(str, self.synsets(word, lexicon=lexicon)[:5]))
        raise InputError(f"'{catalog.name}' has no synset '{key}'.{f' Try {near}.' if near else ''}")

    def all_synsets(self, pos: str | None = None, *, lexicon: str | None = None) -> Iterator[Synset]:
        """Every synset of a lexicon, in the order of its source."""
        catalog = self._catalog(lexicon)
        letter = catalog.shelf.letter(pos)
        own = (row for row in catalog.synsets if row[1] == catalog.lexicon_id)
        found = (synset_of(catalog, row) for row in own if letter in (None, row[3]))
        return (each for each in found if each.satellite) if catalog.shelf.wants_satellites(pos) else found

    def senses(
        self, word: str, pos: str | None = None, *, lexicon: str | None = None, exact: bool = False
    ) -> list[Sense]:
        """The senses of a word's base forms, or with `exact` its own, in the order of `synsets`."""
        catalog = self._catalog(lexicon)
        bases = {(part, base) for _, part, base in catalog.bases[catalog.form(word)]}
        if exact:
            bases = {(part, base) for part, base in bases if base == catalog.shelf.word_key(word)}
        synsets = self.synsets(word, pos, lexicon=lexicon)
        return [sense for each in synsets for sense in each.senses() if (each.pos, sense._word) in bases]

    def sense(self, sense_key: str, *, lexicon: str | None = None) -> Sense:
        """The sense with a key such as dog%1:05:00::. Of case variants that share it, the first."""
        catalog, sense_key = self._catalog(lexicon), text(sense_key) or ""
        found, key = catalog.synset_id(sense_key), catalog.shelf.word_key(sense_key)
        for sense in () if found is None else synsets_by_id(catalog, [found])[0].senses():
            if sense.sense_key and sense.sense_key.lower().startswith(key.rpartition("%")[0] + "%"):
                return sense
        raise InputError(f"'{catalog.name}' has no sense key '{sense_key}'.")

    def synonyms(
        self, word: str, pos: str | None = None, *, lexicon: str | None = None, exact: bool = False
    ) -> list[str]:
        """The other lemmas in a word's synsets, those of its commonest sense first."""
        own = dict.fromkeys(self.senses(word, pos, lexicon=lexicon, exact=exact))
        return list(
            {other.lemma: None for sense in own for other in sense.synset.senses() if other not in own}
        )

    def antonyms(
        self, word: str, pos: str | None = None, *, lexicon: str | None = None, exact: bool = False
    ) -> list[str]:
        """The antonyms of a word's senses, those of its commonest sense first."""
        senses = self.senses(word, pos, lexicon=lexicon, exact=exact)
        return list({opposite.lemma: None for sense in senses for opposite in sense.antonyms()})

    def translations(
        self,
        word: str,
        target: str,
        pos: str | None = None,
        *,
        lexicon: str | None = None,
        exact: bool = False,
    ) -> list[str]:
        """The lemmas that the lexicon `target` has for a word's synsets, commonest sense first."""
        self._catalog(target)
        own = self.synsets(word, pos, lexicon=lexicon, exact=exact)
        return list(
            {lemma: None for each in own for other in each.translate(target) for lemma in other.lemmas()}
        )

    def synset_mapping(self, source: str, target: str) -> pd.DataFrame:
        """Each synset of one lexicon beside its counterpart in another, and what links them."""
        return self.session.frame("synset_mapping", text(source), text(target))

    def base_forms(self, word: str, pos: str | None = None, *, lexicon: str | None = None) -> list[str]:
        """The lemmas that a word can be a form of, the most often tagged first."""
        catalog = self._catalog(lexicon)
        letter, rows = catalog.shelf.letter(pos), catalog.bases[catalog.form(word)]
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

    def inflect(self, lemma: str, tag: str, *, lexicon: str | None = None) -> str | None:
        """An English lemma in the form that a Penn tag names, such as VBD, NNS or JJR."""
        lexicon_id, given, wanted = self._catalog(lexicon).lexicon_id, text(lemma), text(tag)
        if given is None or wanted is None:
            return None
        session = self.session
        session.show_call("inflect", given, wanted, lexicon=lexicon)
        form: str = session.version.memory.shared(forms, lexicon_id, wanted.upper())[given]
        return form

    def inflect_like(
        self, lemma: str, word: str, pos: str | None = None, *, lexicon: str | None = None
    ) -> str | None:
        """A lemma inflected as another word is: 'purchase' like 'bought' is 'purchased'."""
        return self.inflect(lemma, tag_like(self._catalog(lexicon), lemma, word, pos), lexicon=lexicon)

    def search_glosses(
        self, query: str, pos: str | None = None, **options: Unpack[SearchOptions]
    ) -> list[Synset]:
        """The synsets whose definition, or with `examples` an example, holds every word of the query."""
        found = self.session.rows("search_glosses", text(query), pos=text(pos), **options)
        return [self.synset(name, lexicon=options.get("lexicon")) for name, *_ in found]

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

            reopen = partial(_shared_catalog, type(self), self.path)
            self._shelf = Shelf(session, stamp, reopen, self.synset_similarity)
        return self._shelf.catalog(lexicon)


def _shared_catalog(kind: type[WordnetQueries], path: Path, lexicon: str) -> Catalog:
    return shared(kind, path)._catalog(lexicon)
