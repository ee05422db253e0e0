"""WN-LMF 1.0 to 1.4. The parser makes a row of each element, and SQL gives the rows their meaning."""

import io
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from lexdb.loaders.sources import File, checksum
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.loaders.wordnet.lmf_parser import Part, parse, reference
from lexdb.loaders.wordnet.lmf_writer import NAMED, write_lmf
from lexdb.queries import Session
from lexdb.schema.errors import InputError

_OWN_COLUMNS = {"id", "label", "language", "version", "license"}
_STAND_IN = '{"note":"It stands for a synset of another lexicon."}'

Key = tuple[str, str | None]
"""A lexicon's id and version."""


def read(files: Sequence[File]) -> list[Lexicon]:
    lexicons: dict[Key, list[Part]] = {}
    for part in (part for file in files for part in parse(file)):
        lexicons.setdefault((part.attributes["id"], part.attributes.get("version")), []).append(part)
    digest = checksum(files)
    described = [_described(parts, digest) for parts in lexicons.values()]
    if len(lexicons) > 1:
        needs = _needs(lexicons)
        described = [replace(each, needs=needs[each.name, each.version]) for each in described]
    return sorted(described, key=lambda lexicon: lexicon.extends is not None)


def _needs(lexicons: dict[Key, list[Part]]) -> dict[Key, frozenset[Key]]:
    """For each lexicon, the others that it extends, or that have ids which it uses and lacks."""

    def values(parts: list[Part], *names: str) -> pa.Array:
        maps = (batch["attributes"] for part in parts for batch in part.batches)
        found = [
            chunk for each in maps for name in names for chunk in pc.map_lookup(each, name, "first").chunks
        ]
        return pa.chunked_array(found, pa.string()).drop_null().unique()

    own = {key: values(parts, "id") for key, parts in lexicons.items()}
    needs = {}
    for key, parts in lexicons.items():
        used = values(parts, "synset", "target")
        lacking = used.filter(pc.invert(pc.is_in(used, own[key])))
        lenders = {other for other in own if len(lacking) and pc.any(pc.is_in(own[other], lacking)).as_py()}
        named = {parts[0].extends, *map(reference, parts[0].requires)}
        needs[key] = frozenset(lenders | {other for other in own if other in named})
    return needs


def _described(parts: list[Part], digest: str) -> Lexicon:
    given, requires = parts[0].attributes, parts[0].requires
    others = {name: value for name, value in given.items() if name not in _OWN_COLUMNS}
    return Lexicon(
        name=given["id"],
        label=given.get("label") or given["id"],
        language=given.get("language", "und"),
        checksum=digest,
        stage=partial(_stage, parts, digest),
        version=given.get("version"),
        licence=given.get("license"),
        identifier=given["id"],
        attributes=json.dumps(others | ({"Requires": requires} if requires else {}), ensure_ascii=False),
        extends=parts[0].extends,
    )


def _stage(parts: list[Part], digest: str, session: Session) -> None:
    requires, language = list(map(reference, parts[0].requires)), parts[0].attributes.get("language", "und")
    if parts[0].extends:
        parts = [*_base_of(parts[0].extends, session), *parts]
    session.run("wordnet/build/lmf/elements")
    for number, part in enumerate(parts):
        session.run("wordnet/build/lmf/add_elements", part=number, lx_rows=pa.concat_tables(part.batches))
        part.batches.clear()
    for number, line, cause in session.rows("wordnet/build/lmf/faults"):
        raise InputError(f"{parts[number].file}, line {line}: {cause}. Mend it, or fetch the file again.")
    values = {"requires": [":".join(each) for each in requires], "language": language}
    session.run("wordnet/build/lmf/stage", named=NAMED.items() <= parts[0].attributes.items(), **values)
    ids = [name for name, _ in requires]
    session.run("wordnet/build/lmf/outside", required_ids=ids, checksum=digest, stand_in=_STAND_IN, **values)


def find_base(extends: tuple[str, str], session: Session) -> str | None:
    """The name in the file of the lexicon that an extension builds on."""
    name: str | None = session.value("wordnet/build/lmf/base", identifier=extends[0], version=extends[1])
    return name


def _base_of(extends: tuple[str, str], session: Session) -> list[Part]:
    """The base as WN-LMF, so that an extension can be read as one more file of the same lexicon."""
    text = io.StringIO()
    write_lmf(session, find_base(extends, session), text)
    return parse(File(":".join(extends), "base.xml", partial(io.BytesIO, text.getvalue().encode())))
