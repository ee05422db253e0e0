"""Tagged text, as word_TAG or word/TAG with a sentence a line, and what the usual tags mean."""

import logging
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from lexdb.loaders.corpus.text import Reading, Text, Token, annotated

log = logging.getLogger(__name__)

# The tags of the Penn Treebank, TreeTagger and Brown, by Universal tag (universaldependencies.org/u/pos).
_CLASSES = {
    "NOUN": r"NNS?|NRS?",
    "PROPN": r"NN?PS?",
    "AUX": r"MD|BE(?:DZ?|[GMNRZ])?",
    "VERB": r"V[BHV][DGNPZ]?|(?:HV|DO)[DGNZ]?",
    "ADJ": r"JJ[RST]?|OD|AP",
    "ADV": r"W?RB[RST]?|RN|W?QLP?",
    "PRON": r"PRP|PP(?:LS?|O|SS?)?|PN|WP[OS]?|EX",
    "DET": r"[PW]?DT[ISX]?|AT|AB[LNX]",
    "ADP": r"IN|RP",
    "CCONJ": r"CC",
    "SCONJ": r"CS|IN/THAT",
    "NUM": r"CD",
    "PART": r"TO|POS|\*",
    "INTJ": r"UH",
    "SYM": r"[$#]",
    "PUNCT": r"[-.,:;?!()`'\"]+|-?[LR]RB-?|HYPH|SENT",
    "X": r"FW(?:-.*)?|LS|NIL",
}
# Brown adds $ for a possessive, * for not, +TAG for a contraction, and -TL and the like for titles.
_UNIVERSAL = re.compile(
    "(?:{})(?:[$*]*)(?:\\+.*|(?:-TL|-HL|-NC)*)".format(
        "|".join(f"(?P<{pos}>{pos}|{tags})" for pos, tags in _CLASSES.items())
    )
)
_CHUNK = re.compile(r"(\S+)(\s*)")
_ANY_TAG = re.compile(r"[A-Z][A-Z\d$+-]{1,9}")
_SAMPLE = 60


@lru_cache(4096)
def universal(tag: str | None) -> str | None:
    """The Universal tag for one of those sets', or None."""
    found = _UNIVERSAL.fullmatch((tag or "").upper())
    return found.lastgroup if found else None


def _separator(text: str) -> str | None:
    """What stands before the tags, if nine in ten of the first words have one."""
    chunks = text[:2000].split()[:_SAMPLE]
    for separator in "_/":
        tags = [tag for word, _, tag in (c.rpartition(separator) for c in chunks if separator in c) if word]
        known = sum(bool(universal(tag)) for tag in tags)
        likely = sum(bool(universal(tag) or _ANY_TAG.fullmatch(tag)) for tag in tags)
        if known > 1 and likely >= 0.9 * len(chunks):
            return separator
    return None


def with_tags(texts: Iterable[Text], reading: Reading, label: str) -> Iterator[Text]:
    """The texts of one source, with their tags read if they have any."""
    texts = iter(texts)
    first = list(islice(texts, 20))
    start = " ".join(each.text[:2000] for each in first if not each.tokens)
    separator = None if reading.tagged is False else _separator(start)
    if reading.tagged:
        separator = separator or max("_/", key=start.count)
    elif separator and reading.tokenized:
        log.warning("%s looks tagged, but is kept as it is. --tagged reads the tags.", label)
        separator = None
    for text in chain(first, texts):
        yield tagged(text, separator) if separator and not text.tokens else text


def tagged(text: Text, separator: str, *, upper: bool = False) -> Text:
    """The text without its tags, which become a layer. A word that lacks one is kept whole."""

    @lru_cache(None)
    def token(chunk: str, space: str) -> Token:
        word, _, tag = chunk.rpartition(separator)
        word, tag = (word, tag.upper() if upper else tag) if word and tag else (chunk, "")
        return Token(word, word, space, None, universal(tag), tag or None, "\n" in space or "\r" in space)

    opening = Token("", "", text.text[: len(text.text) - len(text.text.lstrip())])
    return annotated(text, [opening, *(token(*each) for each in _CHUNK.findall(text.text))])
