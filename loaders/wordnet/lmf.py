"""WN-LMF 1.0 to 1.4. The parser makes a row of each element, and SQL gives the rows their meaning."""

import io
import json
from collections.abc import Sequence
from functools import partial

import pyarrow as pa

from lexdb.loaders.sources import File, checksum
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.loaders.wordnet.lmf_parser import Part, parse, reference
from lexdb.loaders.wordnet.lmf_writer import write_lmf
from lexdb.queries import Session
from lexdb.schema.errors import InputError

_OWN_COLUMNS = {"id", "label", "language", "version", "license"}


def read(files: Sequence[File]) -> list[Lexicon]:
    """The lexicons of the files, extensions last so that their bases precede them."""
    lexicons: dict[tuple[str, str | None], list[Part]] = {}
    for part in (part for file in files for part in parse(file)):
        lexicons.setdefault((part.attributes["id"], part.attributes.get("version")), []).append(part)
    digest = checksum(files)
    described = (_described(parts, digest) for parts in lexicons.values())
    return sorted(described, key=lambda lexicon: lexicon.extends is not None)


def _described(parts: list[Part], digest: str) -> Lexicon:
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


def _stage(parts: list[Part], session: Session) -> None:
    requires = [reference(each) for each in parts[0].requires]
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


def _base_of(extends: tuple[str, str], session: Session) -> list[Part]:
    """The base as WN-LMF, so that an extension can be read as one more file of the same lexicon."""
    text = io.StringIO()
    write_lmf(session, find_base(extends, session), text)
    return parse(File(":".join(extends), "base.xml", partial(io.BytesIO, text.getvalue().encode())))
