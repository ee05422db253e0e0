"""WN-LMF 1.0 to 1.4. Expat streams the XML into one row per element, and SQL gives the rows their meaning."""

import io
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NoReturn
from xml.parsers import expat

import numpy as np
import pyarrow as pa

from lexdb.loaders.lexicon import Lexicon
from lexdb.loaders.lmf_writer import write_lmf
from lexdb.loaders.sources import Member, checksum
from lexdb.queries import Session
from lexdb.schema.errors import InputError

_MAX_NESTING = 8
_HOLDS_TEXT = {"Definition", "ILIDefinition", "Example", "Pronunciation", "Tag", "Count"}
_OWN_COLUMNS = {"id", "label", "language", "version", "license"}
_EXTERNAL_DTD = re.compile(rb"<!DOCTYPE[^>\[]*>")
_ATTRIBUTES = pa.map_(pa.string(), pa.string())


@dataclass
class _Part:
    """One Lexicon or LexiconExtension element. A lexicon may have a part in each of several files."""

    file: str
    attributes: dict[str, str]
    requires: list[dict[str, str]] = field(default_factory=list)
    extends: tuple[str, str] | None = None
    batches: list[pa.Table] = field(default_factory=list)


def read(members: Sequence[Member]) -> list[Lexicon]:
    """The lexicons of the files, extensions last so that their bases precede them."""
    lexicons: dict[tuple[str, str | None], list[_Part]] = {}
    for part in (part for member in members for part in _Parser(member).parse()):
        lexicons.setdefault((part.attributes["id"], part.attributes.get("version")), []).append(part)
    digest = checksum(members)
    described = (_described(parts, digest) for parts in lexicons.values())
    return sorted(described, key=lambda lexicon: lexicon.extends is not None)


def _described(parts: list[_Part], digest: str) -> Lexicon:
    given, requires = parts[0].attributes, parts[0].requires
    others = {name: value for name, value in given.items() if name not in _OWN_COLUMNS}
    return Lexicon(
        name=given["id"],
        label=given.get("label") or given["id"],
        language=given.get("language", "und"),
        checksum=digest,
        stage=partial(_stage, parts),
        version=given.get("version"),
        licence=given.get("license"),
        identifier=given["id"],
        attributes=json.dumps(others | ({"Requires": requires} if requires else {}), ensure_ascii=False),
        extends=parts[0].extends,
    )


def _stage(parts: list[_Part], session: Session) -> None:
    requires = [_reference(each) for each in parts[0].requires]
    if parts[0].extends:
        parts = [*_base_of(parts[0].extends, session), *parts]
    session.run("wordnet/build/lmf/elements")
    for number, part in enumerate(parts):
        session.run("wordnet/build/lmf/add_elements", part=number, lx_rows=pa.concat_tables(part.batches))
        part.batches.clear()
    for number, line, cause in session.rows("wordnet/build/lmf/faults"):
        raise InputError(f"{parts[number].file}, line {line}: {cause}. Mend it, or fetch the file again.")
    session.run("wordnet/build/lmf/stage", requires=[":".join(each) for each in requires])


def find_base(extends: tuple[str, str], session: Session) -> str | None:
    """The name in the file of the lexicon that an extension builds on."""
    name: str | None = session.value("wordnet/build/lmf/base", identifier=extends[0], version=extends[1])
    return name


def _base_of(extends: tuple[str, str], session: Session) -> list[_Part]:
    """The base as WN-LMF, so that an extension can be read as one more file of the same lexicon."""
    text = io.StringIO()
    write_lmf(session, find_base(extends, session), text)
    return _Parser(Member(":".join(extends), partial(io.BytesIO, text.getvalue().encode()))).parse()


def _reference(attributes: dict[str, str]) -> tuple[str, str]:
    return attributes.get("ref", ""), attributes.get("version", "")


class _Parser:
    """Reads one file. Expat opens nothing by itself, and here it may not define entities either."""

    def __init__(self, member: Member) -> None:
        self._member = member
        self._parts: list[_Part] = []
        self._open: list[int] = []
        self._count = 0
        self._rows: list[tuple[int, int, str, dict[str, str]]] = []
        self._texts: list[tuple[int, str]] = []
        self._pieces: list[str] | None = None
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.EntityDeclHandler = lambda *_: self._refuse("it defines an entity. Write the text out")
        self._expat.SkippedEntityHandler = lambda name, _: self._refuse(
            f"&{name}; is undefined. Write it out"
        )

    def parse(self) -> list[_Part]:
        try:
            for number, chunk in enumerate(self._member.chunks()):
                self._expat.Parse(chunk if number else _without_dtd(chunk))
                if self._pieces is None:
                    self._flush()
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

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        opened = self._open
        if not 2 < len(opened) < _MAX_NESTING or self._pieces is not None:
            self._start_outer(tag, attributes)
        self._count += 1
        if len(opened) > 1:
            self._rows.append((opened[-1], self._expat.CurrentLineNumber, tag, attributes))
        opened.append(self._count)
        if tag in _HOLDS_TEXT:
            self._pieces = []
            self._expat.CharacterDataHandler = self._pieces.append

    def _start_outer(self, tag: str, attributes: dict[str, str]) -> None:
        depth = len(self._open)
        if depth == 2 and tag in {"Requires", "Extends"}:
            if "id" in attributes:  # its name before 1.4
                attributes["ref"] = attributes.pop("id")
            if tag == "Requires":
                self._parts[-1].requires.append(attributes)
            else:
                self._parts[-1].extends = _reference(attributes)
        elif depth == 1 and tag in {"Lexicon", "LexiconExtension"}:
            if not attributes.get("id"):
                self._refuse(f"the {tag} has no id. Give it one")
            self._parts.append(_Part(self._member.label, attributes))
        elif depth != 2 and (depth, tag) != (0, "LexicalResource"):
            self._refuse(f"WN-LMF has no <{tag}> here. Name a WN-LMF file, or mend this one")

    def _end(self, _: str) -> None:
        element = self._open.pop()
        if self._pieces is not None:
            self._texts.append((element, "".join(self._pieces)))
            self._pieces = self._expat.CharacterDataHandler = None
        elif len(self._open) == 1:
            self._flush(always=True)

    def _flush(self, *, always: bool = False) -> None:
        """Pack the rows read so far, which are the last that were counted, into far less memory."""
        if not (self._rows or always):
            return
        parents, lines, tags, attributes = ([row[place] for row in self._rows] for place in range(4))
        first = self._count - len(self._rows) + 1
        texts: list[str | None] = [None] * len(self._rows)
        for element, text in self._texts:
            texts[element - first] = text
        columns = {
            "element": np.arange(first, self._count + 1),
            "parent": pa.array(parents, pa.int64()),
            "line": pa.array(lines, pa.int64()),
            "tag": pa.array(tags, pa.string()),
            "attributes": pa.array(attributes, _ATTRIBUTES),
            "text": pa.array(texts, pa.string()),
        }
        self._parts[-1].batches.append(pa.table(columns))
        self._rows, self._texts = [], []

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self._member.label}, line {self._expat.CurrentLineNumber}: {cause}.") from None


def _without_dtd(start: bytes) -> bytes:
    """While a DTD goes unread, expat drops undefined entities from attributes instead of refusing them."""
    return _EXTERNAL_DTD.sub(lambda found: b"\n" * found[0].count(b"\n"), start, count=1)
