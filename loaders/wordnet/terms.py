"""What the readers of ontologies and path lists give: facts about terms, for a lexicon a language."""

import importlib
import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import pyarrow as pa

from lexdb.loaders import sources
from lexdb.loaders.languages import language_code
from lexdb.loaders.sources import File
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError, MissingDataError

log = logging.getLogger(__name__)


class Fact(NamedTuple):
    term: str
    """The source's id."""
    kind: str
    """name, which every term has; alias, obsolete, definition, label, synonym; or a relation of WN-LMF."""
    value: str
    language: str | None = None
    detail: str | None = None
    """The scope of a synonym that is not exact, or the source's name for the relation `other`."""


def parser(package: str) -> Any:
    try:
        return importlib.import_module(package)
    except ImportError:
        raise MissingDataError(
            "Reading OBO, SKOS and OWL needs an extra. In lexdb's folder, run `pip install '.[ontologies]'`."
        ) from None


def of_files(facts: Iterable[Fact], files: Sequence[File], language: str, **about: Any) -> list[Lexicon]:
    name, source = PurePosixPath(files[0].name).stem, ", ".join(file.label for file in files)
    return lexicons(facts, name, source, sources.checksum(files), language, **about)


def lexicons(
    facts: Iterable[Fact], name: str, source: str, checksum: str, language: str, **about: Any
) -> list[Lexicon]:
    """The taxonomy, with the words of `language` or else of the commonest; then the other languages."""
    current = _without_obsolete(list(facts), source)
    rows = pa.table(
        {name: pa.array([fact[n] for fact in current], pa.string()) for n, name in enumerate(Fact._fields)}
    )
    rows = rows.append_column("position", pa.array(range(len(rows))))
    uses = Counter(fact.language for fact in current if fact.kind in {"label", "synonym"})
    tagged = [tag for tag, _ in uses.most_common() if tag]
    main = language_of(language) or language
    if tagged and main not in uses and uses[None] < uses[tagged[0]]:
        log.warning("%s has no labels in '%s', so its words are those in '%s'.", source, main, tagged[0])
        main = tagged[0]
    label = about.pop("label", None) or name
    first = Lexicon(name, label, main, checksum, partial(_stage, rows, source, main), **about)
    return [first] + [
        replace(first, name=f"{name}:{tag}", language=tag, stage=partial(_translate, rows, tag, first))
        for tag in sorted(set(tagged) - {main})
    ]


def language_of(tag: str | None) -> str | None:
    """Regions and scripts of a language share a lexicon, and eng is en."""
    return language_code(tag, otherwise=tag)


def relation_named(name: str) -> tuple[str, str | None]:
    """The kind and detail of a link that an ontology calls by this name."""
    known = {
        "part_of": "holo_part",
        "BFO:0000050": "holo_part",
        "has_part": "mero_part",
        "BFO:0000051": "mero_part",
    }
    return (known[name], None) if name in known else ("other", name)


def stage_facts(session: Session, label: str) -> None:
    """Stage a taxonomy from the table lx_facts."""
    [(count, first)] = session.rows("wordnet/build/taxonomy/stage")
    if count:
        log.warning("%s: parents with no row or entry became roots (%d, such as '%s').", label, count, first)


def _without_obsolete(facts: list[Fact], label: str) -> list[Fact]:
    obsolete = {fact.term for fact in facts if fact.kind == "obsolete"}
    own = [fact for fact in facts if fact.term not in obsolete]
    texts = {"name", "alias", "definition", "label", "synonym"}
    current = [fact for fact in own if fact.value not in obsolete or fact.kind in texts]
    if not current:
        raise InputError(f"{label} has no terms{' but obsolete ones' if obsolete else ''}.")
    if obsolete:
        links = f", and {len(own) - len(current):,} links to them" if len(current) < len(own) else ""
        log.warning(
            "%s: left out obsolete terms (%d, such as %s)%s.", label, len(obsolete), min(obsolete), links
        )
    return current


def _stage(rows: pa.Table, label: str, language: str, session: Session) -> None:
    session.run("wordnet/build/taxonomy/facts", lx_rows=rows, language=language, untagged=True)
    stage_facts(session, label)


def _translate(rows: pa.Table, language: str, lender: Lexicon, session: Session) -> None:
    session.run("wordnet/build/taxonomy/facts", lx_rows=rows, language=language, untagged=False)
    session.run("wordnet/build/taxonomy/stage")
    session.run("wordnet/build/taxonomy/borrow", checksum=lender.checksum, language=lender.language)
