"""NLTK's corpora of running text, read from their own files so that NLTK need not be imported."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lexdb.loaders.corpus.text import Text, document
from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError


def _without_tags(text: str) -> str:
    return re.sub(r"/[^\s/]*(?!\S)", "", text)


def _newswire(text: str) -> str:
    """The headline, which has no full stop, becomes a paragraph of its own."""
    return text.replace("&lt;", "<").replace("\n", "\n\n", 1)


@dataclass(frozen=True)
class NltkCorpus:
    texts: str
    """Matches the names of the files that hold text."""
    licence: str | None = None
    clean: Callable[[str], str] = str
    tokenized: bool = False

    def holds_text(self, file: File) -> bool:
        return bool(re.search(self.texts, file.name))

    def read(self, file: File, *, tokenized: bool) -> Iterator[Text]:
        # A few of these files have stray bytes of old encodings, mostly for dashes and quotation marks.
        text = self.clean(file.text(errors="replace"))
        return document(file.name, text, tokenized=tokenized or self.tokenized)


CORPORA = {
    "abc": NltkCorpus(r"\.txt$"),
    "brown": NltkCorpus(r"\bc[a-r]\d\d$", "May be used for non-commercial purposes.", _without_tags, True),
    "gutenberg": NltkCorpus(r"\.txt$", "Public domain."),
    "inaugural": NltkCorpus(r"\.txt$", "Public domain."),
    "movie_reviews": NltkCorpus(r"(?:neg|pos)/.*\.txt$", tokenized=True),
    "reuters": NltkCorpus(r"/\d+$", "Reuters-21578, Distribution 1.0: for research only.", _newswire),
    "state_union": NltkCorpus(r"\.txt$", "Public domain."),
    "webtext": NltkCorpus(r"\.txt$"),
}


def nltk_corpus(name: str) -> NltkCorpus:
    if name not in CORPORA:
        raise InputError(
            f"Unknown corpus 'nltk:{name}'. Choose from: {', '.join(CORPORA)}. For another, name its folder."
        )
    return CORPORA[name]
