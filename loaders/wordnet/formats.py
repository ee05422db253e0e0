"""Telling which format a wordnet is in."""

from collections.abc import Sequence

from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import refuse_options
from lexdb.loaders.wordnet import lmf, omw, princeton, taxonomy
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.schema.errors import InputError


def read(sources: Sequence[str], files: Sequence[File], language: str) -> list[Lexicon]:
    """The lexicons in the files of the sources. Only a user's table needs to be told its `language`."""
    if princeton.holds_database(files):
        refuse_options(files[0], "separator", "header")
        return [princeton.read(files)]
    alone = len(files) == 1
    xml = [file for file in files if _is_xml(file, alone=alone)]
    tabs = [file for file in files if file not in xml and omw.is_tab_file(file, alone=alone)]
    if xml or tabs:
        refuse_options(files[0], "separator", "header", *([] if tabs else ["encoding"]))
        return [*lmf.read(xml), *omw.read(tabs)]
    if alone:
        return [taxonomy.read(files[0], language)]
    raise InputError(
        f"There is no wordnet in {', '.join(sources)}. Give Princeton's database files, WN-LMF, "
        "OMW tab files, or one table with the columns child, parent and words."
    )


def _is_xml(file: File, *, alone: bool) -> bool:
    """A package may hold other markup, such as a README, so there a file must say what it is."""
    start = file.start().lstrip()
    return file.base.endswith(".xml") or start.startswith(("<?xml", "<Lex", "<!") if alone else "<Lex")
