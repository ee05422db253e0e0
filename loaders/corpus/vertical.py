"""Vertical text (VRT), as Corpus Workbench, TreeTagger and Sketch Engine have it: a token a line."""

import re
from collections.abc import Iterator
from html import unescape

from lexdb.loaders.corpus.tags import universal
from lexdb.loaders.corpus.text import Meta, Reading, Sentence, Text, Token, documents_of, given_token
from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

_LAYERS = ("word", "tag", "lemma", "pos", "_")
_ELEMENT = re.compile(r"<(/?)([A-Za-z_][\w.:-]*|[?!])([^\t]*)>\s*")
_ATTRIBUTE = re.compile(r"""(?<!\S)([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_ENTITY = re.compile(r"&#?\w+;")
_DECLARATION = "<!-- #vrt positional-attributes:"


def read_vertical(file: File, reading: Reading) -> Iterator[Text]:
    layers = (reading.layers or "word,tag,lemma").replace(",", " ").split()
    if "word" not in layers or set(layers) - set(_LAYERS):
        raise InputError(f"--layers names the columns in order: word, and any of {', '.join(_LAYERS[1:])}.")
    return documents_of(_sentences(file, layers, declared=bool(reading.layers)))


def _plain(text: str) -> str:
    return _ENTITY.sub(lambda found: unescape(found[0]), text)


def _sentences(file: File, layers: list[str], *, declared: bool) -> Iterator[Sentence]:
    """A sentence ends with <s>, <p> or the document. Outside <s>, so does an empty line or a full stop."""
    tokens: list[Token] = []
    opens: str | None = file.name
    meta: Meta = ()
    in_sentence = False
    with file.decoded() as stream:
        for number, line in enumerate(stream, 1):
            element = _ELEMENT.fullmatch(line)
            closes, name, rest = element.groups() if element else ("", "", "")
            if line.startswith(_DECLARATION) and not declared:
                names = line.removeprefix(_DECLARATION).split()
                known = {"upos": "pos", "xpos": "tag", "pos": "pos" if {"tag", "xpos"} & {*names} else "tag"}
                layers = ["word", *(known.get(each, each) for each in names[1:])]
            elif name == "g" and tokens:
                tokens[-1] = tokens[-1]._replace(space="")
            elif not element and not line.isspace():
                cells = zip(layers, _plain(line.rstrip("\n")).split("\t"), strict=False)
                given = {k: v for k, v in cells if v and (k == "word" or v not in {"_", "<unknown>"})}
                pos = given.get("pos") or given.get("tag")
                tokens.append(
                    given_token(given.get("word", ""), given.get("lemma"), universal(pos), given.get("tag"))
                )
            stops = line.isspace() or (tokens and tokens[-1].given in {".", "?", "!"})
            if tokens and (name in {"s", "sentence", "p", "text", "doc"} or (stops and not in_sentence)):
                yield Sentence(tokens, opens, meta)
                tokens, opens = [], None
            if name in {"s", "sentence"}:
                in_sentence = not closes
            elif name in {"text", "doc"} and not closes:
                meta = [(key, _plain(one or other)) for key, one, other in _ATTRIBUTE.findall(rest)]
                opens = f"{file.name}:{dict(meta).get('id', number)}"
    if tokens:
        yield Sentence(tokens, opens, meta)
