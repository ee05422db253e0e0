"""Telling which format a wordnet is in."""

from collections.abc import Sequence

from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import FORMATS, refuse_options
from lexdb.loaders.wordnet import lmf, obo, omw, paths, princeton, rdf, taxonomy, terms
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.schema.errors import InputError


def read(sources: Sequence[str], files: Sequence[File], language: str) -> list[Lexicon]:
    """The lexicons in the files of the sources. `language` is that of a taxonomy's words."""
    if princeton.holds_database(files):
        refuse_options(files[0], "separator", "header")
        return [princeton.read(files)]
    alone = len(files) == 1
    graphs = [file for file in files if rdf.is_rdf(file, alone=alone)]
    xml = [file for file in files if file not in graphs and _is_xml(file, alone=alone)]
    tabs = [file for file in files if file not in xml + graphs and omw.is_tab_file(file, alone=alone)]
    if xml or tabs:
        refuse_options(files[0], "separator", "header", *([] if tabs else ["encoding"]))
        return [*lmf.read(xml), *omw.read(tabs)]
    for reader, found in ((obo, [file for file in files if obo.is_obo(file, alone=alone)]), (rdf, graphs)):
        if found:
            refuse_options(files[0], "separator", "header")
            lexicons: list[Lexicon] = reader.read(found, language)
            return lexicons
    if alone and _lists_paths(files[0]):
        return terms.of_files(paths.facts(paths.rows_of(files[0]), files[0].label), files, language)
    if alone:
        return [taxonomy.read(files[0], language)]
    raise InputError(f"There is no wordnet in {', '.join(sources)}. Give {taxonomy.FORMATS}.")


def _lists_paths(file: File) -> bool:
    """A path on each line, as opposed to a table with a column of them."""
    lines = file.start().split("\n")
    table = (
        file.ending in FORMATS or file.options.get("separator") or any(line.count("\t") > 1 for line in lines)
    )
    return not table and paths.are_paths(lines)


def _is_xml(file: File, *, alone: bool) -> bool:
    """A package may hold other markup, such as a README, so there a file must say what it is."""
    start = file.start().lstrip()
    return file.base.endswith(".xml") or start.startswith(("<?xml", "<Lex", "<!") if alone else "<Lex")
