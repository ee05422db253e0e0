"""SKOS thesauri and OWL or RDFS class hierarchies, in Turtle, N-Triples or RDF/XML.

Only what is asserted is read: there is no reasoner, and no import is followed.
"""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from lexdb.loaders.sources import File
from lexdb.loaders.wordnet import terms
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.loaders.wordnet.terms import Fact
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OWL, SKOS = "http://www.w3.org/2002/07/owl#", "http://www.w3.org/2004/02/skos/core#"
XL, DC = "http://www.w3.org/2008/05/skos-xl#", "http://purl.org/dc/terms/"
OBO, IN_OWL = "http://purl.obolibrary.org/obo/", "http://www.geneontology.org/formats/oboInOwl#"

_TEXTS = [
    *((each, "label", None) for each in (f"{SKOS}prefLabel", f"{XL}prefLabel", f"{RDFS}label")),
    *((each, "synonym", None) for each in (f"{SKOS}altLabel", f"{XL}altLabel", f"{IN_OWL}hasExactSynonym")),
    *((each, "synonym", "hidden") for each in (f"{SKOS}hiddenLabel", f"{XL}hiddenLabel")),
    *((f"{IN_OWL}has{scope}Synonym", "synonym", scope.lower()) for scope in ("Narrow", "Broad", "Related")),
    *((each, "definition", None) for each in (f"{SKOS}definition", f"{OBO}IAO_0000115", f"{DC}description")),
    *((each, "definition", None) for each in (f"{SKOS}scopeNote", f"{RDFS}comment")),
    *((each, "alias", None) for each in (f"{SKOS}notation", f"{IN_OWL}id", f"{IN_OWL}hasAlternativeId")),
]
"""Each property, with the kind and detail of its fact; the preferred come first."""
_NO_TERMS = {f"{OWL}Thing", f"{OWL}Nothing", f"{RDFS}Resource", f"{IN_OWL}ObsoleteClass"}
_TURTLE = re.compile(r"^\s*(?:(?:@?prefix\s+[\w.-]*:|@?base)\s*<|<\w+:[^\s<>]*>\s+(?:<|a\s))", re.I | re.M)
_BASE = "file:///"  # for relative IRIs, where the file sets none

Link = tuple[str, str, str, str | None]
"""A term, a relation, its target and a detail."""


def is_rdf(file: File, *, alone: bool) -> bool:
    if file.ending in {".ttl", ".nt", ".rdf", ".rdfs", ".owl", ".skos"}:
        return True
    start = file.start()
    return bool(re.search(r"<\w+:RDF\s", start) or _TURTLE.search(start)) and (alone or file.ending == ".xml")


def read(files: Sequence[File], language: str) -> list[Lexicon]:
    """The files make one graph, so that an ontology can be given with its imports."""
    graph, source = _Graph(files), ", ".join(file.label for file in files)
    wholes = [*graph.typed(f"{OWL}Ontology"), *graph.typed(f"{SKOS}ConceptScheme")]
    if imports := sorted({each for _, each in graph.pairs(f"{OWL}imports")} - set(wholes)):
        log.warning("%s: imports are not fetched (%s). Give their files too.", source, ", ".join(imports[:5]))

    def about(*properties: str) -> str | None:
        return next(
            (it.value for whole in wholes for name in properties for it in graph.of(whole, name)), None
        )

    return terms.of_files(
        _facts(graph, source),
        files,
        language,
        label=about(
            f"{DC}title", "http://purl.org/dc/elements/1.1/title", f"{SKOS}prefLabel", f"{RDFS}label"
        ),
        version=about(f"{OWL}versionInfo"),
        licence=about(f"{DC}license"),
    )


class _Graph:
    """The objects of each property and subject. A blank node goes by an id, which has no colon."""

    def __init__(self, files: Sequence[File]) -> None:
        self._objects: dict[str, dict[str, list[Any]]] = defaultdict(dict)
        for file in files:
            try:
                for quad in _quads(file):
                    self._objects[quad.predicate.value].setdefault(quad.subject.value, []).append(quad.object)
            except SyntaxError as error:
                line = f", line {error.lineno}" if error.lineno else ""
                raise InputError(
                    f"{file.label}{line}: {error.msg.rstrip('.')}. Give well-formed Turtle or RDF/XML."
                ) from None

    def of(self, subject: str, name: str) -> list[Any]:
        return self._objects[name].get(subject, [])

    def values(self, subject: str, name: str) -> list[str]:
        return [each.value for each in self.of(subject, name)]

    def objects(self, name: str) -> Iterator[tuple[str, Any]]:
        return ((subject, each) for subject, objects in self._objects[name].items() for each in objects)

    def pairs(self, name: str) -> list[tuple[str, str]]:
        return [(subject, each.value) for subject, each in self.objects(name)]

    def typed(self, *kinds: str) -> list[str]:
        return [subject for subject, kind in self.objects(f"{RDF}type") if kind.value in kinds]


def _quads(file: File) -> Any:
    oxigraph, start = terms.parser("pyoxigraph"), file.start().lstrip()
    if not re.match(r"<[?!]|<[\w:.-]+\s", start):
        return oxigraph.parse(file.text(), oxigraph.RdfFormat.TURTLE, base_iri=_BASE, rename_blank_nodes=True)
    # Oxigraph reads a file that is cut short, and expands entities without limit, so libxml2 goes first.
    etree = terms.parser("lxml.etree")
    xml = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False)
    for chunk in file.chunks():
        xml.feed(chunk)
    root = xml.close()
    if root.tag == f"{{{OWL}}}Ontology":
        raise InputError(f"{file.label} is OWL/XML. Save it as RDF/XML or Turtle.")
    content = etree.tostring(root, encoding="utf-8")
    return oxigraph.parse(
        content, oxigraph.RdfFormat.RDF_XML, base_iri=_BASE, rename_blank_nodes=True, lenient=True
    )


def _facts(graph: _Graph, source: str) -> Iterator[Fact]:
    # A thesaurus may declare a few classes for its own use, and an ontology a few concepts.
    (ids, links), (_, ignored) = sorted(
        [_concepts(graph), _classes(graph)], key=lambda each: (len(each[1]), len(each[0])), reverse=True
    )
    if not ids:
        raise InputError(f"{source} has no SKOS concepts and no OWL or RDFS classes.")
    if ignored:
        log.warning(
            "%s has both concepts and classes; left out the %d links of the fewer.", source, len(ignored)
        )
    if individuals := set(graph.typed(f"{OWL}NamedIndividual")) - ids.keys():
        log.info("%s: left out %d individuals, which are not classes.", source, len(individuals))
    names = {term: _short(term) for term in ids}
    uses = Counter(name.casefold() for name in names.values())
    yield from (
        Fact(term, "name", name if uses[name.casefold()] == 1 else term) for term, name in names.items()
    )
    labelled = set()
    for name, kind, detail in _TEXTS:
        for term, given in graph.objects(name):
            for text in _literals(graph, given) if term in ids else ():
                language = None if kind == "alias" else terms.language_of(text.language)
                yield Fact(term, kind, " ".join(text.value.split()), language, detail)
                labelled.update([term] if kind == "label" else [])
    for term in (term for term in ids if term not in labelled):
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", names[term])
        yield from (Fact(term, "label", each) for each in (spaced, names[term]))
    yield from (Fact(term, relation, target, None, detail) for term, relation, target, detail in links)
    obsolete = [
        *(term for term, value in graph.pairs(f"{OWL}deprecated") if value.lower() in {"true", "1"}),
        *(term for term, parent in graph.pairs(f"{RDFS}subClassOf") if parent == f"{IN_OWL}ObsoleteClass"),
        *graph.typed(f"{OWL}DeprecatedClass"),
    ]
    yield from (Fact(term, "obsolete", "") for term in obsolete if term in ids)


def _literals(graph: _Graph, node: Any) -> list[Any]:
    """A text, or those of a resource that stands for one, as in SKOS-XL."""
    if hasattr(node, "language"):
        return [node] if node.value.strip() else []
    held = [*graph.of(node.value, f"{XL}literalForm"), *graph.of(node.value, f"{RDF}value")]
    return [each for each in held if hasattr(each, "language")]


def _concepts(graph: _Graph) -> tuple[dict[str, None], list[Link]]:
    def upward(suffix: str) -> list[tuple[str, str]]:
        narrower = graph.pairs(f"{SKOS}narrower{suffix}")
        return [*graph.pairs(f"{SKOS}broader{suffix}"), *((child, parent) for parent, child in narrower)]

    parents = upward("")
    placed, above = {child for child, _ in parents}, defaultdict(set)
    for child, ancestor in upward("Transitive"):
        above[child].add(ancestor)
    for child in (
        each for each in list(above) if each not in placed
    ):  # only its nearest ancestors are parents
        farther = {each for ancestor in above[child] for each in above[ancestor]}
        parents += [(child, parent) for parent in sorted(above[child] - farther)]
    ids = [*graph.typed(f"{SKOS}Concept"), *(each for pair in parents for each in pair)]
    links: list[Link] = [(child, "hypernym", parent, None) for child, parent in parents]
    known = dict.fromkeys(ids)
    return known, links + [(a, "also", b, None) for a, b in graph.pairs(f"{SKOS}related") if a in known]


def _classes(graph: _Graph) -> tuple[dict[str, None], list[Link]]:
    def is_term(node: str) -> bool:
        return ":" in node and node not in _NO_TERMS

    links: list[Link] = []
    for name in (f"{RDFS}subClassOf", f"{OWL}equivalentClass", f"{OWL}intersectionOf"):
        for term, whole in graph.pairs(name):
            for part in _conjuncts(graph, whole) if is_term(term) else ():
                if is_term(part) and part != term:
                    same = part == whole and name == f"{OWL}equivalentClass"
                    links.append((term, "eq_synonym" if same else "hypernym", part, None))
                for relation in graph.values(part, f"{OWL}onProperty"):
                    for target in filter(is_term, graph.values(part, f"{OWL}someValuesFrom")):
                        kind, detail = terms.relation_named(_short(relation))
                        links.append((term, kind, target, detail))
    ids = [
        *graph.typed(f"{OWL}Class", f"{RDFS}Class", f"{OWL}DeprecatedClass"),
        *(term for term, _ in graph.pairs(f"{RDFS}subClassOf")),
        *(term for term, *_ in links),
        *(target for _, relation, target, _ in links if relation == "hypernym"),
    ]
    return dict.fromkeys(filter(is_term, ids)), links


def _conjuncts(graph: _Graph, node: str) -> list[str]:
    """A class expression and, if it is an intersection, all that it intersects."""
    found, seen = [node], {node}
    for each in found:
        for name in (f"{OWL}intersectionOf", f"{RDF}first", f"{RDF}rest") if ":" not in each else ():
            fresh = [part for part in graph.values(each, name) if part not in seen and part != f"{RDF}nil"]
            found += fresh
            seen.update(fresh)
    return found


def _short(iri: str) -> str:
    """The end of an IRI. The OBO Foundry's GO_0008150 is written GO:0008150."""
    end = re.split(r"[#/]", iri.rstrip("#/"))[-1]
    return re.sub(r"^([A-Za-z]\w*?)_(\w+)$", r"\1:\2", end) if iri.startswith(OBO) else end
