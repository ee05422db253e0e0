"""Telling which format a wordnet is in."""

import codecs
from collections.abc import Sequence

from lexdb.loaders.sources import Member
from lexdb.loaders.wordnet import lmf, omw, princeton, taxonomy
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike


def read(sources: Sequence[PathLike], members: Sequence[Member], language: str) -> list[Lexicon]:
    """The lexicons in the files of the sources. Only a user's table needs to be told its `language`."""
    if princeton.holds_database(members):
        return [princeton.read(members)]
    alone = len(members) == 1
    xml = [member for member in members if _is_xml(member, alone=alone)]
    tabs = [member for member in members if member not in xml and omw.is_tab_file(member, alone=alone)]
    if xml or tabs:
        return [*lmf.read(xml), *omw.read(tabs)]
    if alone:
        return [taxonomy.read(sources[0], language)]
    raise InputError(
        f"There is no wordnet in {', '.join(map(str, sources))}. Give Princeton's database files, WN-LMF, "
        "OMW tab files, or one table with the columns child, parent and words."
    )


def _is_xml(member: Member, *, alone: bool) -> bool:
    """A package may hold other markup, such as a README, so there a file must say what it is."""
    start = member.start().removeprefix(codecs.BOM_UTF8).lstrip()
    return member.name.endswith(".xml") or start.startswith((b"<?xml", b"<Lex", b"<!") if alone else b"<Lex")
