"""OBO 1.2 and 1.4, the format of the Gene Ontology. No import is followed."""

import io
import logging
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lexdb.loaders.sources import File
from lexdb.loaders.wordnet import terms
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.loaders.wordnet.terms import Fact
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_START = re.compile(r"\A\s*format-version:|^\[Term\]\s*^id:", re.MULTILINE)
_USED = "id|alt_id|name|def|synonym|is_a|intersection_of|relationship|equivalent_to|is_obsolete"
_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'
# fastobo takes only strict OBO 1.4. These rewrite, line for line, what 1.2 allows and published files do.
_AS_STRICT: list[tuple[str, Any]] = [
    (r"^[ \t]+", ""),
    (rf"^(exact|narrow|broad|related)_synonym: *({_QUOTED})", lambda it: f"synonym: {it[2]} {it[1].upper()}"),
    (rf"^(?!(?:{_USED}):)[\w-]+:.*|^!.*", ""),
    (rf"^(def: *{_QUOTED}).*", r"\1 []"),
    (
        rf"^(synonym: *{_QUOTED}) *(EXACT|NARROW|BROAD)?.*",
        lambda it: f"{it[1]} {it[2] or 'RELATED'} []",
    ),
    (r"^name:.*\{.*", lambda it: re.sub(r'(?<!\\)\{(?![\w:]+=")', r"\\{", it[0])),
]


def is_obo(file: File, *, alone: bool) -> bool:
    return file.ending == ".obo" or (alone and bool(_START.search(file.start())))


def read(files: Sequence[File], language: str) -> list[Lexicon]:
    """The files make one ontology, so that it can be given with its imports."""
    header = files[0].start().partition("\n[")[0]

    def about(start: str) -> list[str]:
        return re.findall(rf"^{start}[ \t]*(\S+)", header, re.MULTILINE)

    if (imports := about("import:")) and len(files) == 1:
        log.warning(
            "%s: imports are not fetched (%s). Give their files too.", files[0].label, ", ".join(imports[:5])
        )
    starts = {"label": "ontology:", "version": "data-version:", "licence": r"property_value: \S*license "}
    facts = (fact for file in files for fact in _facts(file))
    return terms.of_files(
        facts, files, language, **{key: next(iter(about(it)), None) for key, it in starts.items()}
    )


def _facts(file: File) -> Iterator[Fact]:
    fastobo, text, instances = terms.parser("fastobo"), file.text(), 0
    for pattern, replacement in _AS_STRICT:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    try:
        for frame in fastobo.iter(io.BytesIO(f"{text}\n".encode()), threads=1):
            instances += isinstance(frame, fastobo.instance.InstanceFrame)
            if isinstance(frame, fastobo.term.TermFrame):
                term = str(frame.id)
                yield Fact(term, "name", term)
                yield from filter(None, (_fact(term, clause) for clause in frame))
    except SyntaxError as error:
        raise InputError(
            f"{file.label}, line {error.lineno}: not OBO ({error.msg}). Mend or drop it."
        ) from None
    if instances:
        log.info("%s: left out %d instances, which are not terms.", file.label, instances)


def _fact(term: str, clause: Any) -> Fact | None:
    match clause.raw_tag():
        case "name":
            return Fact(term, "label", clause.name.strip())
        case "def":
            return Fact(term, "definition", clause.definition)
        case "synonym":
            scope = clause.synonym.scope.lower()
            return Fact(
                term, "synonym", clause.synonym.desc.strip(), None, None if scope == "exact" else scope
            )
        case "alt_id":
            return Fact(term, "alias", str(clause.alt_id))
        case "is_a":
            return None if str(clause.term) == "owl:Thing" else Fact(term, "hypernym", str(clause.term))
        case "equivalent_to":
            return Fact(term, "eq_synonym", str(clause.term))
        case "relationship" | "intersection_of":
            kind, detail = terms.relation_named(str(clause.typedef)) if clause.typedef else ("hypernym", None)
            return Fact(term, kind, str(clause.term), None, detail)
        case "is_obsolete" if clause.obsolete:
            return Fact(term, "obsolete", "")
    return None
