"""Telling which format a wordnet is in."""

import logging
from collections.abc import Sequence

from lexdb.loaders.sources import File
from lexdb.loaders.tables.read import FORMATS, refuse_options
from lexdb.loaders.wordnet import lmf, obo, omw, paths, princeton, rdf, taxonomy, terms
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)


def read(sources: Sequence[str], files: Sequence[File], language: str) -> list[Lexicon]:
    """The lexicons in the files of the sources. `language` is that of a taxonomy's words."""
    if princeton.holds_database(files):
        refuse_options(files[0], "separator", "header")
        return [princeton.read(files)]
    alone = len(files) == 1
    graphs = [file for file in files if rdf.is_rdf(file, alone=alone)]
    obos = [file for file in files if obo.is_obo(file, alone=alone)]
    others = [
        file for file in files if file not in graphs + obos and file.base != "catalog-v001.xml"
    ]  # Protégé's
    xml = [file for file in others if _is_xml(file, alone=alone)]
    tabs = [file for file in others if file not in xml and omw.is_tab_file(file, alone=alone)]
    if chosen := xml + tabs or obos or graphs:
        refuse_options(files[0], "separator", "header", *(["encoding"] if chosen == xml else []))
        if unread := [file.label for file in obos + graphs if file not in chosen]:
            log.warning("Left out %s, in another format than %s. Load it apart.", unread[0], chosen[0].label)
        if xml or tabs:
            return [*lmf.read(xml), *omw.read(tabs)]
        return obo.read(obos, language) if obos else rdf.read(graphs, language)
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
