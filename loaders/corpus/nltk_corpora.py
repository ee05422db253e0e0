"""NLTK's corpora of running text, read from their own files so that NLTK need not be imported."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from lexdb.loaders.corpus.tags import tagged
from lexdb.loaders.corpus.text import Reading, Text, document, in_blocks
from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError


def _plain(name: str, text: str, reading: Reading) -> Iterable[Text]:
    return document(name, text, tokenized=reading.tokenized)


def _lines(name: str, text: str, reading: Reading) -> Iterable[Text]:
    return document(name, text, tokenized=True)


def _newswire(name: str, text: str, reading: Reading) -> Iterable[Text]:
    """The headline has no full stop, so it is a block of its own."""
    headline, end, story = (text if reading.language else text.replace("&lt;", "<")).partition("\n")
    return in_blocks(name, [headline + end, story], tokenized=reading.tokenized)


def _tagged(
    separator: str, lines: Callable[[str], str] = str, *, upper: bool = False
) -> Callable[..., Iterable[Text]]:
    return lambda name, text, _: [tagged(Text(name, lines(text), True), separator, upper=upper)]


def _leaves(trees: str) -> str:
    """The words of bracketed trees, without their traces."""
    leaves = (re.findall(r"\(([^\s()]+) ([^\s()]+)\)", tree) for tree in re.split(r"\n(?=\()", trees))
    return "\n".join(" ".join(f"{word}_{tag}" for tag, word in each if tag != "-NONE-") for each in leaves)


def _columns(text: str) -> str:
    return re.sub(r"(\S+) (\S+) \S+\n", r"\1_\2 ", text)


@dataclass(frozen=True)
class NltkCorpus:
    texts: str
    """Matches the names of the files that hold text. Its named groups are metadata."""
    licence: str | None = None
    split: Callable[[str, str, Reading], Iterable[Text]] = _plain

    def read(self, file: File, reading: Reading, categories: dict[str, list[str]]) -> Iterator[Text]:
        found = re.search(self.texts, file.name)
        meta = list(found.groupdict().items()) if found else []
        own = categories.get(file.name) or categories.get(file.name.partition("/")[2], [])
        meta += [("category", each) for each in own]
        # A few of these files have stray bytes of old encodings, mostly for dashes and quotation marks.
        with file.decoded("replace", newline="") as stream:
            return (each._replace(meta=meta) for each in self.split(file.name, stream.read(), reading))


def categories_in(files: Iterable[File]) -> dict[str, list[str]]:
    """Each file's categories, from the list that a corpus may come with."""
    lists = (file.text() for file in files if file.base in {"cats.txt", "categories.txt"})
    lines = (line.split() for text in lists for line in text.splitlines())
    return {line[0]: line[1:] for line in lines if line}


_SPEECHES = r"(?P<year>\d{4})-(?P<president>[A-Za-z]+)[^/]*\.txt$"
CORPORA = {
    "abc": NltkCorpus(r"(?P<category>\w+)\.txt$"),
    "brown": NltkCorpus(
        r"\bc[a-r]\d\d$", "May be used for non-commercial purposes.", _tagged("/", upper=True)
    ),
    "conll2000": NltkCorpus(r"(?P<part>train|test)\.txt$", split=_tagged("_", _columns)),
    "gutenberg": NltkCorpus(r"(?P<author>\w+)-[^/]*\.txt$", "Public domain."),
    "inaugural": NltkCorpus(_SPEECHES, "Public domain."),
    "masc_tagged": NltkCorpus(r"(?P<mode>spoken|written)/.*\.txt$", split=_tagged("_")),
    "movie_reviews": NltkCorpus(r"(?P<category>neg|pos)/.*\.txt$", split=_lines),
    "reuters": NltkCorpus(
        r"(?P<part>\w+)/\d+$", "Reuters-21578, Distribution 1.0: for research only.", _newswire
    ),
    "state_union": NltkCorpus(_SPEECHES, "Public domain."),
    "treebank": NltkCorpus(r"combined/.*\.mrg$", "For non-commercial use only.", _tagged("_", _leaves)),
    "webtext": NltkCorpus(r"\.txt$"),
}


def nltk_corpus(name: str) -> NltkCorpus:
    if name not in CORPORA:
        raise InputError(
            f"Unknown corpus 'nltk:{name}'. Choose from: {', '.join(CORPORA)}. For another, name its folder."
        )
    return CORPORA[name]
