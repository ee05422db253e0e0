"""A word's entry as text: its senses, each with its gloss, its links and its hypernym tree."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from lexdb.wordnet.synset import Sense, Synset
from lexdb.words.spelling import PARTS_OF_SPEECH

_WIDTH = 100
_LISTED = 8
_IN_THE_TREE = {"hypernym", "instance_hypernym"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def entry(synsets: Sequence[Synset], senses: Sequence[Sense], *, tree: bool) -> Iterator[str]:
    """The lines for some synsets. `senses` are those that were asked about."""
    drawn: set[Synset] = set()
    for synset in synsets:
        own = [sense for sense in senses if sense.synset == synset] or synset.senses()
        lines = [*_gloss(synset, own), *_links(synset, own), *(_tree(synset, drawn) if tree else ()), ""]
        yield from (_CONTROL.sub(" ", line) for line in lines)


def _gloss(synset: Synset, senses: list[Sense]) -> Iterator[str]:
    count = max((sense.tag_count for sense in senses), default=0)
    notes = [PARTS_OF_SPEECH.get(synset.pos, synset.pos), *([f"tagged {count:,}"] if count else [])]
    notes += {f"/{sound}/": None for sense in senses[:1] for sound in sense.pronunciations()}
    yield from _wrapped(f"{synset.name}  [{', '.join(notes)}]  {_words(synset.lemmas())}", "")
    yield from _wrapped(synset.definition or "", "  ")
    for example in [*synset.examples(), *(text for sense in senses for text in sense.examples())]:
        yield from _wrapped('"' + example.strip('"') + '"', "  ")


def _links(synset: Synset, senses: list[Sense]) -> Iterator[str]:
    links: dict[str, Mapping[str, None]] = {
        relation: dict.fromkeys(map(str, targets))
        for relation, targets in synset.relations().items()
        if relation not in _IN_THE_TREE
    }
    for sense in senses:
        for relation, others in sense.relations().items():
            links[relation] = {**links.get(relation, {}), **{other.lemma: None for other in others}}
    for relation, names in sorted(links.items()):
        more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
        yield from _wrapped(f"{relation}: {', '.join(list(names)[:_LISTED])}{more}", "  ")


def _tree(synset: Synset, drawn: set[Synset]) -> Iterator[str]:
    """Each ancestor is followed upward once, so cycles and many parents cannot make the tree explode."""
    pending = _branches(synset, "  ")
    while pending:
        parent, stem, last = pending.pop()
        above = _branches(parent, stem + ("   " if last else "│  "))
        repeated = " …" if parent in drawn and above else ""
        yield f"{stem}{'└─' if last else '├─'} {parent.name}  {_words(parent.lemmas()[:3])}{repeated}"
        if parent not in drawn:
            drawn.add(parent)
            pending += above


def _branches(synset: Synset, stem: str) -> list[tuple[Synset, str, bool]]:
    """Its hypernyms, last first, each with its indentation and whether it is the last."""
    return [(parent, stem, place == 0) for place, parent in enumerate(reversed(synset.hypernyms()))]


def _words(lemmas: list[str]) -> str:
    return ", ".join(lemmas).replace("_", " ")


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=indent, subsequent_indent="    ")
