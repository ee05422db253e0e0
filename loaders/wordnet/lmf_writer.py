"""Writing a lexicon as WN-LMF 1.4."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, TextIO
from xml.sax.saxutils import escape, quoteattr

from lexdb.queries import Session
from lexdb.schema.errors import InputError

_HEADER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
"""
_NAMESPACES = {"xmlns:dc": "https://globalwordnet.github.io/schemas/dc/"}
NAMED = {"note": "Each synset's dc:identifier is its name."}
"""The mark of a lexicon that did not come as WN-LMF, and so keeps its names there."""
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

Element = tuple[int, str, dict[str, str], str | None]
"""Its depth, tag, attributes and text."""


def write_lmf(session: Session, lexicon: str | None, target: TextIO) -> None:
    target.write(_HEADER)
    target.writelines(_NOT_XML.sub(" ", line) for line in _lines(_elements(session, lexicon)))


def _elements(session: Session, lexicon: str | None) -> Iterator[Element]:
    [about] = session.records("wordnet/calls/lmf_lexicon", lexicon=lexicon)
    if not about["has_words"]:
        raise InputError(f"WN-LMF needs at least one word, and '{about['id']}' has none.")
    attributes: dict[str, Any] = json.loads(about["attributes"])
    if not about["from_lmf"]:
        import langcodes

        attributes |= NAMED
        if langcodes.tag_is_valid(language := attributes["language"]):  # BCP 47 has fr for OMW's fra
            attributes["language"] = langcodes.standardize_tag(language)
    requires = attributes.pop("Requires", [])
    yield 0, "LexicalResource", _NAMESPACES, None
    yield 1, "Lexicon", attributes, None
    yield from ((2, "Requires", each, None) for each in requires)
    rows = session.arrow("wordnet/calls/lmf_elements", lexicon_id=about["lexicon_id"], prefix=about["id"])
    for batch in rows.to_batches(2**16):
        depths, tags, encoded, texts = (column.to_pylist() for column in batch.columns)
        yield from zip(depths, tags, json.loads(f"[{','.join(encoded)}]"), texts, strict=True)


def _lines(elements: Iterable[Element]) -> Iterator[str]:
    """XML for elements in document order. A start tag waits for the next, which shows if it has children."""
    ancestors: list[str] = []
    waiting, waiting_tag, waiting_text = "", "", None
    end: Element = 0, "", {}, None
    for depth, tag, attributes, text in chain(elements, [end]):
        if depth > len(ancestors):
            yield f"{waiting}>\n"
            ancestors.append(waiting_tag)
        elif waiting_text is not None:
            yield f"{waiting}>{escape(waiting_text)}</{waiting_tag}>\n"
        elif waiting:
            yield f"{waiting}/>\n"
        while len(ancestors) > depth:
            yield f"{'  ' * (len(ancestors) - 1)}</{ancestors.pop()}>\n"
        written = "".join([f" {name}={quoteattr(value)}" for name, value in attributes.items()])
        waiting, waiting_tag, waiting_text = f"{'  ' * depth}<{tag}{written}", tag, text
