"""Synset and Sense: small immutable values whose methods follow the links of an open file."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from html import escape
from numbers import Integral
from typing import Any, TypeVar

from lexdb.schema.errors import InputError
from lexdb.wordnet.catalog import Catalog, Row

Node = TypeVar("Node")

MAX_PATHS = 100_000

_UP = ("hypernym", "instance_hypernym")
_DOWN = ("hyponym", "instance_hyponym")


@dataclass(frozen=True, slots=True, repr=False, order=True)
class Synset:
    """A set of synonyms. In a lexicon that borrows its taxonomy, a link may lead to the lender's."""

    lexicon: str
    name: str
    pos: str = field(compare=False)
    definition: str | None = field(compare=False)
    satellite: bool = field(compare=False)
    lexfile: str | None = field(compare=False)
    identifier: str = field(compare=False)
    offset: int | None = field(compare=False)
    ili: str | None = field(compare=False)
    _id: int = field(compare=False)
    _catalog: Catalog = field(compare=False)

    def __repr__(self) -> str:
        return f"Synset({self.name!r})"

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        """It is pickled by name, which outlasts the ids of one version of the file."""
        return _synset_named, (self._catalog.shelf.reopen, self._catalog.name, self.lexicon, self.name)

    def __deepcopy__(self, _: object) -> Synset:
        return self

    def _repr_html_(self) -> str:
        return _card(self.name, self.lemmas(), self.definition, self.examples())

    def lemmas(self) -> list[str]:
        """Its words, in order."""
        return [row[3] for row in self._catalog.senses[self._id]]

    def senses(self) -> list[Sense]:
        """A Sense for each of its words."""
        return [Sense(self, *row[3:], *row[1:3]) for row in self._catalog.senses[self._id]]

    def examples(self) -> list[str]:
        """Its own examples, without those of single senses."""
        return [text for _, sense, text in self._catalog.examples[self._id] if sense is None]

    def related(self, *relations: str) -> list[Synset]:
        """The synsets one link away, by any of the relations named, or by any at all."""
        self._catalog.shelf.check_relations(relations)
        return synsets_by_id(self._catalog, self._targets(self._id, relations))

    def relations(self) -> dict[str, list[Synset]]:
        """The synsets one link away, by relation."""
        names = dict.fromkeys(relation for _, relation, _ in self._catalog.links[self._id])
        return {name: synsets_by_id(self._catalog, self._targets(self._id, (name,))) for name in names}

    def hypernyms(self) -> list[Synset]:
        """What it is a kind or an instance of."""
        return self._linked(_UP)

    def hyponyms(self) -> list[Synset]:
        """Its kinds and its instances."""
        return self._linked(_DOWN)

    def closure(self, *relations: str, depth: int | None = None) -> list[Synset]:
        """Every other synset that the relations lead to, in up to `depth` steps, nearest first."""
        self._catalog.shelf.check_relations(relations)
        if depth is not None and (not isinstance(depth, Integral) or depth < 0):
            raise InputError(f"depth must be a whole number from 0 up, not {depth!r}.")
        reached = reach(self._id, lambda each: self._targets(each, relations), depth)
        return synsets_by_id(self._catalog, list(reached)[1:])

    def ancestors(self) -> dict[Synset, int]:
        """The fewest links up to each of its ancestors, itself included, nearest first."""
        reached = reach(self._id, self._parents)
        return dict(zip(synsets_by_id(self._catalog, reached), reached.values(), strict=True))

    def min_depth(self) -> int | None:
        """The links on its shortest path to a root; None if it is not linked to the taxonomy."""
        return next((row[1] for row in self._catalog.depths[self._id]), None)

    def max_depth(self) -> int | None:
        """The links on its longest path to a root; None if it is not linked to the taxonomy."""
        return next((row[2] for row in self._catalog.depths[self._id]), None)

    def hypernym_paths(self) -> list[list[Synset]]:
        """Every path from a root down to it."""
        whole: list[list[int]] = []
        rising = [[self._id]]
        while rising:
            path = rising.pop()
            parents = self._parents(path[0])
            rising += ([parent, *path] for parent in reversed(parents))
            whole += [] if parents else [path]
            if len(whole) > MAX_PATHS:
                raise InputError(f"{self.name} has over {MAX_PATHS:,} paths. Ask for its ancestors instead.")
        synset = cache(lambda each: synsets_by_id(self._catalog, [each])[0])
        return [[synset(each) for each in path] for path in whole]

    def lowest_common_hypernyms(self, other: Synset) -> list[Synset]:
        """The deepest ancestors that both have, depth being the longest path to a root."""
        shared = self.ancestors().keys() & self._beside(other).ancestors().keys()
        depths = {synset: synset.max_depth() or 0 for synset in shared}
        deepest = max(depths.values(), default=0)
        return sorted((synset for synset in shared if depths[synset] == deepest), key=str)

    def shortest_path(self, other: Synset) -> list[Synset]:
        """The synsets from this one, up through a common ancestor and down to the other, if there is one."""
        other = self._beside(other)
        ours, theirs = reach(self._id, self._parents), reach(other._id, self._parents)
        top = min(
            ours.keys() & theirs.keys(), key=lambda each: (ours[each] + theirs[each], each), default=None
        )
        if top is None:
            return []
        return synsets_by_id(self._catalog, self._descent(top, ours)[::-1] + self._descent(top, theirs)[1:])

    def similarity(self, other: Synset | str, **options: str | None) -> float | None:
        """`synset_similarity` with another synset, each in its own lexicon. It takes `measure` and `ic`."""
        theirs = other.lexicon if isinstance(other, Synset) else None
        lexicons = {"lexicon": self.lexicon, "other_lexicon": theirs}
        return self._catalog.shelf.similarity(self.name, other, **lexicons | options)

    def translate(self, lexicon: str) -> list[Synset]:
        """Its counterparts in another language or version: by shared taxonomy, ILI id or sense keys."""
        source, target = (self._catalog.shelf.catalog(name) for name in (self.lexicon, lexicon))
        return synsets_by_id(target, [each for _, each in source.counterparts(target)[self._id]])

    def _linked(self, relations: tuple[str, ...]) -> list[Synset]:
        linked, key = self._catalog.linked, (self._id, relations)
        if (found := linked.get(key)) is None:
            found = linked[key] = synsets_by_id(self._catalog, self._targets(self._id, relations))
        return found.copy()

    def _targets(self, source: int, relations: tuple[str, ...]) -> dict[int, None]:
        links = self._catalog.links[source]
        return {target: None for _, relation, target in links if relation in relations or not relations}

    def _parents(self, child: int) -> list[int]:
        return [parent for _, parent in self._catalog.parents[child]]

    def _descent(self, top: int, distances: dict[int, int]) -> list[int]:
        """A shortest way down from an ancestor to the synset that the distances are from."""
        way = [top]
        for step in reversed(range(distances[top])):
            level = (each for each, distance in distances.items() if distance == step)
            way.append(min(each for each in level if way[-1] in self._parents(each)))
        return way

    def _beside(self, other: Synset) -> Synset:
        """The other synset as this one's lexicon sees it."""
        if not isinstance(other, Synset):
            raise InputError(f"Expected one of lexdb's Synsets, but got {other!r}. Look it up with `synset`.")
        if other._catalog is self._catalog:
            return other
        if not self._catalog.synsets[other._id]:
            raise InputError(
                f"{other} is in '{other.lexicon}', and {self} in '{self.lexicon}'. Translate one."
            )
        return (other.translate(self._catalog.name) or synsets_by_id(self._catalog, [other._id]))[0]


@dataclass(frozen=True, slots=True, repr=False, order=True)
class Sense:
    """One word of a synset; what NLTK calls a Lemma."""

    synset: Synset
    lemma: str
    sense_key: str | None = field(compare=False)
    sense_number: int = field(compare=False)
    tag_count: int = field(compare=False)
    adjposition: str | None = field(compare=False)
    identifier: str
    _id: int = field(compare=False)
    _word: str = field(compare=False)

    def __repr__(self) -> str:
        return f"Sense({self.lemma!r}, {self.synset.name!r})"

    def _repr_html_(self) -> str:
        return _card(self.lemma, [self.synset.name], self.synset.definition, self.examples())

    def examples(self) -> list[str]:
        """The examples that are for this sense alone."""
        return [
            text for _, sense, text in self.synset._catalog.examples[self.synset._id] if sense == self._id
        ]

    def frames(self) -> list[str]:
        """The verb frames that it fits."""
        return [frame for _, frame in self.synset._catalog.frames[self._id]]

    def __reduce__(self) -> tuple[Any, ...]:
        return _sense_of, (self.synset, self.lemma)

    def pronunciations(self) -> list[str]:
        """How its lemma is said, if a WN-LMF source tells."""
        return [text for _, text in self.synset._catalog.pronunciations[self._id]]

    def relations(self) -> dict[str, list[Sense]]:
        """The senses one link away, by relation. A link to a whole synset leads to each of its senses."""
        catalog = self.synset._catalog
        linked: dict[str, dict[Sense, None]] = {}
        for _, relation, synset_id, member in catalog.sense_links[self._id]:
            senses = synsets_by_id(catalog, [synset_id])[0].senses()
            linked.setdefault(relation, {}).update(dict.fromkeys([senses[member - 1]] if member else senses))
        return {relation: list(senses) for relation, senses in linked.items()}

    def related(self, *relations: str) -> list[Sense]:
        """The senses one link away, by any of the relations named, or by any at all."""
        self.synset._catalog.shelf.check_relations(relations)
        linked = self.relations()
        return list({sense: None for name in relations or linked for sense in linked.get(name, ())})

    def antonyms(self) -> list[Sense]:
        """Its opposites, whether the source links the senses or their synsets."""
        direct = [
            sense for name, senses in self.relations().items() if name[:4] == "anto" for sense in senses
        ]
        opposed = [
            each for name, some in self.synset.relations().items() if name[:4] == "anto" for each in some
        ]
        return list(dict.fromkeys(direct + [sense for each in opposed for sense in each.senses()]))


def synsets_by_id(catalog: Catalog, ids: Iterable[int]) -> list[Synset]:
    made = catalog.made
    return [
        made.get(each) or made.setdefault(each, synset_of(catalog, catalog.synsets[each][0])) for each in ids
    ]


def synset_of(catalog: Catalog, row: Row) -> Synset:
    return Synset(catalog.shelf.names[row[1]], *row[2:], row[0], catalog)  # type: ignore[call-arg]


def _synset_named(reopen: Callable[[str], Catalog], seen_from: str, lexicon: str, name: str) -> Synset:
    found = reopen(lexicon).synset_id(name)
    for synset in synsets_by_id(reopen(seen_from), [] if found is None else [found]):
        if synset.name == name:
            return synset
    raise InputError(f"'{lexicon}' no longer has the synset '{name}'.")


def _sense_of(synset: Synset, lemma: str) -> Sense:
    for sense in synset.senses():
        if sense.lemma == lemma:
            return sense
    raise InputError(f"'{synset}' no longer has the word '{lemma}'.")


def reach(start: Node, step: Callable[[Node], Iterable[Node]], depth: int | None = None) -> dict[Node, int]:
    """The distance to each node that a breadth-first walk reaches, in the order of the walk."""
    distances, queue = {start: 0}, [start]
    for source in queue:
        if depth is not None and distances[source] >= depth:
            break
        for target in step(source):
            if target not in distances:
                distances[target] = distances[source] + 1
                queue.append(target)
    return distances


def _card(title: str, beside: list[str], definition: str | None, examples: list[str]) -> str:
    quoted = "".join(f"<br><i>{escape(example)}</i>" for example in examples)
    return (
        f"<p><b>{escape(title)}</b> ({escape(', '.join(beside))})<br>{escape(definition or '')}{quoted}</p>"
    )
