"""Plain text, and what the readers of all formats share."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from itertools import groupby
from typing import NamedTuple, TextIO

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

BLOCK = 1 << 20
"""About how many characters of a long document are handled at a time."""

MOST_VALUES = 100
"""A longer list in a table is data, such as a vector or token ids, and not metadata."""

MAX_LINE = 1 << 28
"""The most characters that are held at once where a line cannot be cut."""

# Where raw text may be cut, best first: between paragraphs, at an unmistakable full stop, at any space.
_CUTS = [
    re.compile(each)
    for each in (r"\n[ \t\r]*\n", r"[a-z]{7}\.\s+(?=[A-Za-z])", r"[.?!。]\r?\n", r"\n", r"\s")
]

_OPENING = {  # what is no token, in raw and in tokenised text
    False: re.compile(r"(?:[\s\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\ufeff]|</?s>)*"),
    True: re.compile(r"(?:[ \t\r\n]|</?s>(?=[ \t\r\n]))*"),
}
_WORD = re.compile(r"[^\W_]")


class Token(NamedTuple):
    """A token as an annotated source gives it. One whose `given` is empty is only space."""

    given: str
    written: str
    space: str = " "
    lemma: str | None = None
    pos: str | None = None
    tag: str | None = None
    ends: bool = False
    """Whether it is the last of its sentence."""


Meta = Sequence[tuple[str, str]]


class Text(NamedTuple):
    """A document, or a block of a long one that ends with a sentence."""

    document: str
    text: str
    tokenized: bool
    continues: bool = False
    meta: Meta = ()
    tokens: Sequence[Token] = ()
    """Where the source annotates them. `text` then has just their words, a sentence a line."""


@dataclass(frozen=True)
class Reading:
    """How to get texts out of files."""

    tokenized: bool = False
    input_format: str | None = None
    column: str | None = None
    documents: str = "file"
    separator: str | None = None
    header: bool | None = None
    encoding: str | None = None
    language: str | None = "en"
    tagged: bool | None = None
    layers: str | None = None
    meta: str | None = None


def read_plain(file: File, reading: Reading) -> Iterator[Text]:
    with file.decoded(newline="") as stream:
        if reading.documents == "file":
            parts = _blocks(stream, file.label, tokenized=reading.tokenized)
            yield from in_blocks(file.name, parts, tokenized=reading.tokenized)
        else:
            for line, text in _parts(stream, by_line=reading.documents == "line"):
                yield from document(f"{file.name}:{line}", text, tokenized=reading.tokenized)


def document(name: str, text: str, *, tokenized: bool) -> Iterator[Text]:
    """A text that is already in memory, in blocks if it is long."""
    if len(text) <= BLOCK:
        return iter([Text(name, text, tokenized)])
    return in_blocks(
        name, _blocks(io.StringIO(text, newline=""), name, tokenized=tokenized), tokenized=tokenized
    )


def in_blocks(name: str, parts: Iterable[str], *, tokenized: bool) -> Iterator[Text]:
    """A document's parts, moved together so that each has a word, and each later one starts with a token."""
    held, continues = "", False
    for part in parts:
        start = found.end() if (found := _OPENING[tokenized].match(part)) else 0
        if _WORD.search(held) and _WORD.search(part, start):
            yield Text(name, held + part[:start], tokenized, continues)
            held, continues = part[start:], True
        else:
            held += part
    yield Text(name, held, tokenized, continues)


def given_token(word: str, lemma: str | None, pos: str | None, tag: str | None) -> Token:
    return Token("_".join(word.split()), word, " ", lemma, pos, tag)


def annotated(text: Text, tokens: Sequence[Token]) -> Text:
    words = "".join(token.given + ("\n" if token.ends else " ") for token in tokens)
    return text._replace(text=words, tokenized=True, tokens=tokens)


class Sentence(NamedTuple):
    tokens: list[Token]
    opens: str | None = None
    """The name of the document that starts with it, if one does."""
    meta: Meta = ()


def documents_of(sentences: Iterable[Sentence]) -> Iterator[Text]:
    """Annotated sentences as texts, in which each is a line."""
    text, tokens = Text("", "", True), list[Token]()
    for (*words, last), opens, meta in sentences:
        if tokens and (opens or (len(tokens) > BLOCK // 6 and words and _WORD.match(words[0].given))):
            yield annotated(text, tokens)
            text, tokens = text._replace(continues=True), []
        if opens:
            text = Text(opens, "", True, meta=meta_of(meta))
        tokens += [*words, last._replace(space="\n", ends=True)]
    yield annotated(text, tokens)


def meta_key(name: str) -> str:
    """With underscores for the signs that `within` gives a meaning."""
    return re.sub(r"[\s,\"'=!<>]+", "_", name.strip())


def meta_of(items: Iterable[tuple[str, object]]) -> list[tuple[str, str]]:
    """Keys and values as text. A list gives several values, and an empty cell none."""
    return [
        (meta_key(key), text)
        for key, value in items
        if not isinstance(value, list) or len(value) <= MOST_VALUES
        for each in (value if isinstance(value, list) else [value])
        if key and (text := _as_text(each))
    ]


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return "" if value != value else str(value).removesuffix(".0")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, bool | dict | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None or isinstance(value, bytes) else str(value).strip()


def _blocks(stream: TextIO, label: str, *, tokenized: bool) -> Iterator[str]:
    rest = ""
    while len(block := stream.read(BLOCK)) == BLOCK:
        if tokenized:
            yield block + whole_line(stream, label)
        else:
            cut = next((found.end() for each in _CUTS if (found := each.search(block, BLOCK // 2))), BLOCK)
            yield rest + block[:cut]
            rest = block[cut:]
    yield rest + block


def whole_line(stream: TextIO, label: str) -> str:
    if len(line := stream.readline(MAX_LINE)) == MAX_LINE:
        raise InputError(f"{label} has a line of over {MAX_LINE:,} characters. Break it into sentences.")
    return line


def _parts(stream: TextIO, *, by_line: bool) -> Iterator[tuple[int, str]]:
    """Each line or paragraph, with the number of its first line."""
    numbered = enumerate(stream, 1)
    if by_line:
        yield from numbered
        return
    for blank, run in groupby(numbered, key=lambda each: each[1].isspace()):
        if not blank:
            numbers, lines = zip(*run, strict=True)
            yield numbers[0], "".join(lines)
