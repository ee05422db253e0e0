"""Plain text, and what the readers of all formats share."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TextIO

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

BLOCK = 1 << 20
"""About how many characters of a long document are handled at a time."""

MAX_LINE = 1 << 28
"""The most characters that are held at once where a line cannot be cut."""

# Where raw text may be cut, best first: between paragraphs, at an unmistakable full stop, at any space.
_CUTS = [
    re.compile(each) for each in (r"\n[ \t]*\n", r"[a-z]{7}\.\s+(?=[A-Za-z])", r"[.?!。]\n", r"\n", r"\s")
]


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


def read_plain(file: File, reading: Reading) -> Iterator[Text]:
    with file.decoded() as stream:
        if reading.documents == "file":
            for place, block in enumerate(blocks(stream, file.label, tokenized=reading.tokenized)):
                yield Text(file.name, block, reading.tokenized, continues=place > 0)
        else:
            for line, text in _parts(stream, by_line=reading.documents == "line"):
                yield from document(f"{file.name}:{line}", text, tokenized=reading.tokenized)


def document(name: str, text: str, *, tokenized: bool) -> Iterator[Text]:
    """A text that is already in memory, in blocks if it is long."""
    parts = [text] if len(text) <= BLOCK else blocks(io.StringIO(text), name, tokenized=tokenized)
    return (Text(name, part, tokenized, continues=place > 0) for place, part in enumerate(parts))


def blocks(stream: TextIO, label: str, *, tokenized: bool) -> Iterator[str]:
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
