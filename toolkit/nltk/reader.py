"""NLTK's `wordnet` and `wordnet_ic`, around a lexdb.Database."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial
from pathlib import PurePath
from typing import Any

import lexdb
from lexdb.nltk.errors import error, lacking
from lexdb.nltk.synsets import Lemma, Synset

_REMEMBERED_WORDS = 50_000

_default_file = cache(lexdb.open)


class _OnFile:
    def __init__(self, db: lexdb.Database | None = None) -> None:
        self._given = db

    @cached_property
    def db(self) -> lexdb.Database:
        """The file, which is opened on first use."""
        return self._given or _default_file()

    def ensure_loaded(self) -> None:
        self.db  # noqa: B018


class WordNet(_OnFile):
    """NLTK's WordNetCorpusReader for one lexicon of a file: by default the first, of the default file."""

    ADJ, ADJ_SAT, ADV, NOUN, VERB = "a", "s", "r", "n", "v"

    path_similarity = staticmethod(Synset.path_similarity)
    lch_similarity = staticmethod(Synset.lch_similarity)
    wup_similarity = staticmethod(Synset.wup_similarity)
    res_similarity = staticmethod(Synset.res_similarity)
    jcn_similarity = staticmethod(Synset.jcn_similarity)
    lin_similarity = staticmethod(Synset.lin_similarity)
    lemma_count = staticmethod(Lemma.count)

    def __init__(self, db: lexdb.Database | None = None, lexicon: str | None = None) -> None:
        super().__init__(db)
        self._asked = lexicon
        self._synsets: dict[str, Synset] = {}
        self._meanings = lru_cache(_REMEMBERED_WORDS)(self._look_up)

    def __reduce__(self) -> str | tuple[Any, ...]:
        named = (name for name, value in globals().items() if value is self)
        return next(named, (WordNet, (self._given, self._asked)))

    @cached_property
    def lexicon(self) -> str:
        return str(self._row["name"])

    def synsets(
        self, lemma: str, pos: str | None = None, lang: str = "eng", check_exceptions: bool = True
    ) -> list[Synset]:
        _require_exceptions(check_exceptions)
        return self._meanings(lemma, pos, lang).copy()

    def synset(self, name: str) -> Synset:
        try:
            return self._synsets.get(name) or self._wrap([self.db.synset(name, lexicon=self.lexicon)])[0]
        except lexdb.InputError as unknown:
            raise error(unknown) from None

    of2ss = synset

    def synset_from_sense_key(self, sense_key: str) -> Synset:
        return self.lemma_from_key(sense_key).synset()

    def synset_from_pos_and_offset(self, pos: str, offset: int) -> Synset:
        return self.synset(f"{offset:08d}-{pos}")

    _synset_from_pos_and_offset = synset_from_pos_and_offset

    def ss2of(self, ss: Synset) -> str:
        return f"{ss.offset():08d}-{ss.pos()}"

    def lemmas(self, lemma: str, pos: str | None = None, lang: str = "eng") -> list[Lemma]:
        return self._lemmas(self.db.senses(lemma, pos, lexicon=self._lexicon_for(lang), exact=True), lang)

    def lemma(self, name: str, lang: str = "eng") -> Lemma:
        if parts := re.fullmatch(r"(.*?\.\w\.\d+)\.(.*)", name):
            for lemma in self.synset(parts[1]).lemmas(lang):
                if lemma.name() == parts[2]:
                    return lemma
        raise error(f"There is no lemma '{name}'. Name one as in dog.n.01.domestic_dog.")

    def lemma_from_key(self, key: str) -> Lemma:
        try:
            return self._lemmas([self.db.sense(key, lexicon=self.lexicon)], "eng")[0]
        except lexdb.InputError as unknown:
            raise error(unknown) from None

    def morphy(self, form: str, pos: str | None = None, check_exceptions: bool = True) -> str | None:
        return next(iter(self._morphy(form, pos, check_exceptions)), None)

    def _morphy(self, form: str, pos: str | None, check_exceptions: bool = True) -> list[str]:
        _require_exceptions(check_exceptions)
        return self.db.base_forms(form, pos, lexicon=self.lexicon)

    def tag2pos(self, tag: str, tagset: str = "en-ptb") -> str | None:
        if tagset not in {"en-ptb", "universal"}:
            raise error("lexdb reads Penn and Universal tags. Map others with nltk.tag.map_tag.")
        return _letter_of(self.db, tag)

    def synonyms(self, word: str, lang: str = "eng") -> list[list[str]]:
        return [sorted(set(each.lemma_names(lang)) - {word}) for each in self.synsets(word, lang=lang)]

    def all_synsets(self, pos: str | None = None, lang: str = "eng") -> Iterator[Synset]:
        for each in self.db.all_synsets(pos, lexicon=self.lexicon):
            if lang == "eng" or each.translate(self._lexicon_for(lang)):
                yield from self._wrap([each])

    def all_eng_synsets(self, pos: str | None = None) -> Iterator[Synset]:
        return self.all_synsets(pos)

    def all_omw_synsets(self, pos: str | None = None, lang: str = "eng") -> Iterator[Synset]:
        return self.all_synsets(pos, lang)

    def all_lemma_names(self, pos: str | None = None, lang: str = "eng") -> Iterator[str]:
        synsets = self.db.all_synsets(pos, lexicon=self._lexicon_for(lang))
        return iter(sorted({lemma.lower().replace(" ", "_") for each in synsets for lemma in each.lemmas()}))

    def words(self, lang: str = "eng") -> Iterator[str]:
        return self.all_lemma_names(lang=lang)

    def langs(self) -> list[str]:
        return list(self._languages)

    def get_version(self) -> str | None:
        version: str | None = self._row["version"]
        return version

    def license(self, lang: str = "eng") -> str | None:
        licence: str | None = self._lexicon_row(self._lexicon_for(lang))["licence"]
        return licence

    def add_omw(self) -> None:
        """Every language in the file is at hand already."""

    add_exomw = _unload = add_omw

    ic = lacking(
        "ic", "Load the corpus, then make a model with `lexdb.count_ic(path, name=..., corpus=...)`."
    )
    custom_lemmas = disable_custom_lemmas = add_provs = lacking(
        "custom lemmas", "Add a tab file with `lexdb load wordnet FILE`, and remove it with `lexdb drop`."
    )
    map_wn = map_to_one = map_to_many = split_synsets = merged_synsets = index_sense = lacking(
        "maps between versions", "Use `db.synset_mapping(source, target)`."
    )
    doc = readme = citation = fileids = open = raw = abspath = abspaths = lacking(
        "source files", "`db.info()` gives each lexicon's source and licence."
    )
    digraph = lacking("digraph", "Use `db.draw_similarity(a, b)`, or `lexdb show WORD`.")

    @cached_property
    def _similarity(self) -> Callable[..., float | None]:
        score = self.db.synset_similarity
        return partial(score, lexicon=self._asked) if self._asked else score

    @cached_property
    def _row(self) -> dict[str, Any]:
        return self._lexicon_row(self._asked)

    def _lexicon_row(self, name: str | None) -> dict[str, Any]:
        return self.db.session.records("wordnet/calls/lexicon", lexicon=name)[0]

    @cached_property
    def _languages(self) -> dict[str, str]:
        """The lexicon for each `lang`. Those from OMW are named as NLTK names their languages."""
        rows = self.db.session.records("wordnet/build/lexicons")
        others = [row for row in rows if not re.match("eng?(-|$)", row["language"])]
        return {"eng": self.lexicon} | {
            row[key]: row["name"] for key in ("language", "name") for row in others[::-1] if len(row[key]) > 2
        }

    def _lexicon_for(self, lang: str) -> str:
        if lang == "eng":
            return self.lexicon
        if lang not in self._languages:
            raise error(
                f"The file has no language '{lang}', only {', '.join(self._languages)}. "
                f"Add it with `lexdb load wordnet nltk:omw-1.4/{lang}`."
            )
        return self._languages[lang]

    @cached_property
    def _frame_numbers(self) -> dict[str, int]:
        return dict(self.db.session.rows("wordnet/calls/frame_numbers", lexicon_id=self._row["lexicon_id"]))

    def _look_up(self, word: str, pos: str | None, lang: str) -> list[Synset]:
        found = self.db.synsets(word, pos, lexicon=self._lexicon_for(lang))
        return self._wrap(found if lang == "eng" else (own for each in found for own in self._home(each)))

    def _home(self, synset: lexdb.Synset) -> list[lexdb.Synset]:
        return [synset] if synset.lexicon == self.lexicon else synset.translate(self.lexicon)

    def _wrap(self, synsets: Iterable[lexdb.Synset]) -> list[Synset]:
        made = self._synsets
        return [made.get(each.name) or made.setdefault(each.name, Synset(self, each)) for each in synsets]

    def _lemmas(self, senses: Iterable[lexdb.Sense], lang: str) -> list[Lemma]:
        return [Lemma(each, sense, lang) for sense in senses for each in self._wrap(self._home(sense.synset))]


class WordNetIC(_OnFile):
    """NLTK's `wordnet_ic`. An IC model stays in the file, so its name stands for it."""

    def ic(self, icfile: str) -> str:
        """The model that was loaded from a file of this name, or that has this name."""
        models = self.db.session.rows("similarity/calls/ic_sources")
        for name, source in models:
            if icfile == name or PurePath(icfile).name == PurePath(source).name:
                return str(name)
        raise error(
            f"The file has no IC model from {icfile}. Add it with "
            f"`lexdb load ic nltk:wordnet_ic/{icfile} --name {PurePath(icfile).stem.removeprefix('ic-')}`."
        )

    def fileids(self) -> list[str]:
        sources = (source for _, source in self.db.session.rows("similarity/calls/ic_sources"))
        return sorted(PurePath(source).name for source in sources if source.endswith(".dat"))


@lru_cache(1000)
def _letter_of(db: lexdb.Database, tag: str) -> str | None:
    letter: str | None = db.session.value("lx_pos_letter", tag)
    return letter


def _require_exceptions(check_exceptions: bool) -> None:
    if not check_exceptions:
        raise error(
            "lexdb always knows irregular forms. For a word alone, use `db.synsets(word, exact=True)`."
        )


wordnet = WordNet()
wordnet31 = WordNet(lexicon="wordnet31")
wordnet2021 = WordNet(lexicon="wordnet2021")
wordnet_ic = WordNetIC()
