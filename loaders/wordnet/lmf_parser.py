"""Streaming a WN-LMF file into one row per element.

Expat opens no DTD or entity by itself, and here a file may not define entities either. The handlers run for
each of a million elements, so they only append to flat lists.
"""

import re
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

import numpy as np
import pyarrow as pa

from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

_MAX_NESTING = 8
_HOLDS_TEXT = {"Definition", "ILIDefinition", "Example", "Pronunciation", "Tag", "Count"}
_EXTERNAL_DTD = re.compile(rb"<!DOCTYPE[^>\[]*>")


@dataclass
class Part:
    """One Lexicon or LexiconExtension element. A lexicon may have a part in each of several files.

    The batches have a row for each element within it: (element, parent, line, tag, attributes, text).
    """

    file: str
    attributes: dict[str, str]
    requires: list[dict[str, str]] = field(default_factory=list)
    extends: tuple[str, str] | None = None
    batches: list[pa.Table] = field(default_factory=list)


def parse(file: File) -> list[Part]:
    return _Parser(file).parse()


def reference(attributes: dict[str, str]) -> tuple[str, str]:
    """The id and version that a Requires or Extends element names."""
    return attributes.get("ref", ""), attributes.get("version", "")


class _Parser:
    def __init__(self, file: File) -> None:
        self._file = file
        self._parts: list[Part] = []
        self._open: list[int] = []
        self._count = 0
        self._pieces: list[str] | None = None
        self._begin_batch()
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = self._expat.ordered_attributes = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.EntityDeclHandler = lambda *_: self._refuse("it defines an entity. Write the text out")
        self._expat.SkippedEntityHandler = lambda name, _: self._refuse(
            f"&{name}; is undefined. Write it out"
        )

    def parse(self) -> list[Part]:
        try:
            for number, chunk in enumerate(self._file.chunks()):
                self._expat.Parse(chunk if number else _without_dtd(chunk))
                if self._tags and self._pieces is None:
                    self._end_batch()
        except expat.ExpatError as error:
            self._refuse(f"malformed XML ({expat.ErrorString(error.code)}). Mend it, or fetch the file again")
        except (LookupError, ValueError):
            self._refuse("its encoding cannot be read. Save it as UTF-8")
        try:
            self._expat.Parse(b"", True)
        except expat.ExpatError:
            self._refuse("the file is cut short. Fetch it again")
        if not self._parts:
            self._refuse("there is no Lexicon in it. Name a WN-LMF file")
        return self._parts

    def _start(self, tag: str, attributes: list[str]) -> None:
        opened = self._open
        if not 1 < len(opened) < _MAX_NESTING or self._pieces is not None:
            self._start_outside_rows(tag, _paired(attributes))
            return
        if tag in _HOLDS_TEXT:
            self._pieces = []
            self._expat.CharacterDataHandler = self._pieces.append
        elif tag in {"Requires", "Extends"}:
            self._note_dependency(tag, _paired(attributes))
        self._count += 1
        self._tags.append(tag)
        self._attributes += attributes
        self._numbers += (opened[-1], self._expat.CurrentLineNumber, len(self._attributes))
        opened.append(self._count)

    def _end(self, _: str) -> None:
        self._open.pop()
        if self._pieces is not None:
            self._texts[len(self._tags) - 1] = "".join(self._pieces)
            self._pieces = self._expat.CharacterDataHandler = None
        elif len(self._open) == 1:
            self._end_batch()

    def _start_outside_rows(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) == 1 and tag in {"Lexicon", "LexiconExtension"}:
            if not attributes.get("id"):
                self._refuse(f"the {tag} has no id. Give it one")
            self._parts.append(Part(self._file.label, attributes))
        elif self._open or tag != "LexicalResource":
            self._refuse(f"WN-LMF has no <{tag}> here. Name a WN-LMF file, or mend this one")
        self._open.append(0)

    def _note_dependency(self, tag: str, attributes: dict[str, str]) -> None:
        if "id" in attributes:  # its name before 1.4
            attributes["ref"] = attributes.pop("id")
        if not attributes.get("ref"):
            self._refuse(f"<{tag}> names no lexicon. Give it a ref")
        if tag == "Requires":
            self._parts[-1].requires.append(attributes)
        else:
            self._parts[-1].extends = reference(attributes)

    def _begin_batch(self) -> None:
        self._tags: list[str] = []
        self._attributes: list[str] = []
        self._numbers: list[int] = []
        self._texts: dict[int, str] = {}

    def _end_batch(self) -> None:
        """Pack the lists into far less memory."""
        size = len(self._tags)
        parents, lines, ends = np.array(self._numbers, np.int64).reshape(size, 3).T
        names, values = (pa.array(self._attributes[side::2], pa.string()) for side in (0, 1))
        columns = {
            "element": np.arange(self._count - size, self._count) + 1,
            "parent": parents,
            "line": lines,
            "tag": pa.array(self._tags, pa.string()),
            "attributes": pa.MapArray.from_arrays(np.append(0, ends // 2).astype(np.int32), names, values),
            "text": pa.array(list(map(self._texts.get, range(size))), pa.string()),
        }
        self._parts[-1].batches.append(pa.table(columns))
        self._begin_batch()

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self._file.label}, line {self._expat.CurrentLineNumber}: {cause}.") from None


def _paired(attributes: list[str]) -> dict[str, str]:
    return dict(zip(attributes[::2], attributes[1::2], strict=True))


def _without_dtd(start: bytes) -> bytes:
    """While a DTD goes unread, expat drops undefined entities from attributes instead of refusing them."""
    return _EXTERNAL_DTD.sub(lambda found: b"\n" * found[0].count(b"\n"), start, count=1)
