"""NLTK's Synset and Lemma, around lexdb's Synset and Sense."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import total_ordering
from typing import TYPE_CHECKING, Any, Self

from lexdb.nltk.errors import error
from lexdb.wordnet import synset as own

if TYPE_CHECKING:
    from lexdb.nltk.reader import WordNet

Relation = Callable[["Synset"], Iterable["Synset"]]


def _link(relation: str, parts: str = "") -> Callable[[Any], list[Any]]:
    """The method that follows a relation, from synsets of some parts of speech or of any."""

    def follow(self: _Linked) -> list[Any]:
        found = self._links.get(follow)
        if found is None:
            found = self._links[follow] = self._related(relation, parts)
        return found.copy()

    return follow


def _by_links(measure: str) -> Callable[..., float | None]:
    def score(one: Synset, other: Synset, verbose: bool = False, simulate_root: bool = True) -> float | None:
        if not simulate_root and not one.common_hypernyms(other):
            return None
        return one._reader._similarity(one._name, other._name, measure=measure)

    return score


def _by_ic(measure: str) -> Callable[..., float | None]:
    def score(one: Synset, other: Synset, ic: str, verbose: bool = False) -> float | None:
        if not isinstance(ic, str):
            raise error("Give an IC model from lexdb.nltk.wordnet_ic, or the name of one in the file.")
        return one._reader._similarity(one._name, other._name, measure=measure, ic=ic)

    return score


@total_ordering
class _Linked:
    __slots__ = ("_links", "_name", "_reader")
    _links: dict[object, list[Self]]
    _name: str
    _reader: WordNet

    hypernyms = _link("hypernym")
    instance_hypernyms = _link("instance_hypernym")
    hyponyms = _link("hyponym")
    instance_hyponyms = _link("instance_hyponym")
    member_holonyms = _link("holo_member")
    substance_holonyms = _link("holo_substance")
    part_holonyms = _link("holo_part")
    member_meronyms = _link("mero_member")
    substance_meronyms = _link("mero_substance")
    part_meronyms = _link("mero_part")
    topic_domains = _link("domain_topic")
    in_topic_domains = _link("has_domain_topic")
    region_domains = _link("domain_region")
    in_region_domains = _link("has_domain_region")
    usage_domains = _link("exemplifies")
    in_usage_domains = _link("is_exemplified_by")
    attributes = _link("attribute")
    entailments = _link("entails")
    causes = _link("causes")
    also_sees = _link("also")
    verb_groups = _link("similar", "v")
    similar_tos = _link("similar", "nar")

    def name(self) -> str:
        return self._name

    def _related(self, relation: str, parts: str) -> list[Self]:
        raise NotImplementedError

    def __hash__(self) -> int:
        return hash(self._name)

    def __eq__(self, other: object) -> bool:
        """As in NLTK, the name alone counts. So NLTK's own synsets compare with these."""
        return self._name == getattr(other, "_name", None)

    def __lt__(self, other: Self) -> bool:
        return self._name < other._name


class Synset(_Linked):
    """`lexdb` is the lexdb.Synset that answers for it."""

    __slots__ = ("_examples", "_lemmas", "_names", "lexdb")

    def __init__(self, reader: WordNet, synset: own.Synset) -> None:
        self._reader, self.lexdb, self._name, self._links = reader, synset, synset.name, {}
        self._lemmas: list[Lemma] | None = None
        self._names: tuple[str, ...] | None = None
        self._examples: tuple[str, ...] | None = None

    def __repr__(self) -> str:
        return f"Synset('{self._name}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reader.synset, (self._name,)

    def pos(self) -> str:
        return "s" if self.lexdb.satellite else self.lexdb.pos

    def offset(self) -> int | None:
        return self.lexdb.offset

    def lexname(self) -> str | None:
        return self.lexdb.lexfile

    def definition(self, lang: str = "eng") -> str | list[str] | None:
        """In another language, NLTK gives a list or None."""
        if lang == "eng":
            return self.lexdb.definition or ""
        return [each.definition for each in self._in(lang) if each.definition] or None

    def examples(self, lang: str = "eng") -> list[str] | None:
        if lang != "eng":
            return [example for each in self._in(lang) for example in each.examples()] or None
        if self._examples is None:
            self._examples = tuple(self.lexdb.examples())
        return [*self._examples]

    def lemmas(self, lang: str = "eng") -> list[Lemma]:
        if lang != "eng":
            return [Lemma(self, sense, lang) for each in self._in(lang) for sense in each.senses()]
        if self._lemmas is None:
            self._lemmas = [Lemma(self, sense, lang) for sense in self.lexdb.senses()]
        return self._lemmas.copy()

    def lemma_names(self, lang: str = "eng") -> list[str]:
        if lang != "eng":
            return [lemma._name for lemma in self.lemmas(lang)]
        if self._names is None:
            self._names = tuple([lemma.replace(" ", "_") for lemma in self.lexdb.lemmas()])
        return [*self._names]

    def frame_ids(self) -> list[int]:
        """The frames that all its lemmas fit."""
        return sorted(set.intersection(*[set(lemma.frame_ids()) for lemma in self.lemmas()] or [set()]))

    def min_depth(self) -> int:
        return self.lexdb.min_depth() or 0

    def max_depth(self) -> int:
        return self.lexdb.max_depth() or 0

    def root_hypernyms(self) -> list[Synset]:
        return self._reader._wrap(each for each in self.lexdb.ancestors() if not each.max_depth())

    def hypernym_paths(self) -> list[list[Synset]]:
        return [self._reader._wrap(path) for path in self.lexdb.hypernym_paths()]

    def hypernym_distances(self, distance: int = 0, simulate_root: bool = False) -> set[tuple[Synset, int]]:
        _refuse(simulate_root=simulate_root)
        above = self.lexdb.ancestors()
        return set(
            zip(self._reader._wrap(above), (distance + links for links in above.values()), strict=True)
        )

    def common_hypernyms(self, other: Synset) -> list[Synset]:
        theirs = self._own(other).ancestors()
        return self._reader._wrap(each for each in self.lexdb.ancestors() if each in theirs)

    def lowest_common_hypernyms(
        self, other: Synset, simulate_root: bool = False, use_min_depth: bool = False
    ) -> list[Synset]:
        _refuse(simulate_root=simulate_root, use_min_depth=use_min_depth)
        return self._reader._wrap(self.lexdb.lowest_common_hypernyms(self._own(other)))

    def shortest_path_distance(self, other: Synset, simulate_root: bool = False) -> int | None:
        links = _by_links("edge")(self, other, simulate_root=simulate_root)
        return None if links is None else int(links)

    def closure(self, rel: Relation, depth: int = -1) -> Iterator[Synset]:
        return iter(list(own.reach(self, rel, None if depth < 0 else depth))[1:])

    def tree(self, rel: Relation, *arguments: Any, **options: Any) -> Any:
        from nltk.util import acyclic_branches_depth_first

        return acyclic_branches_depth_first(self, rel, *arguments, **options)

    def acyclic_tree(self, *arguments: Any, **options: Any) -> Any:
        from nltk.util import acyclic_depth_first

        return acyclic_depth_first(self, *arguments, **options)

    def mst(self, *arguments: Any, **options: Any) -> Any:
        from nltk.util import unweighted_minimum_spanning_tree

        return unweighted_minimum_spanning_tree(self, *arguments, **options)

    path_similarity, lch_similarity, wup_similarity = map(_by_links, ("path", "lch", "wup"))
    res_similarity, jcn_similarity, lin_similarity = map(_by_ic, ("res", "jcn", "lin"))

    def _related(self, relation: str, parts: str) -> list[Synset]:
        return (
            [] if parts and self.lexdb.pos not in parts else self._reader._wrap(self.lexdb.related(relation))
        )

    def _own(self, other: Synset) -> own.Synset:
        return (other if isinstance(other, Synset) else self._reader.synset(other.name())).lexdb

    def _in(self, lang: str) -> list[own.Synset]:
        return self.lexdb.translate(self._reader._lexicon_for(lang))


class Lemma(_Linked):
    """`lexdb` is the lexdb.Sense that answers for it."""

    __slots__ = ("_lang", "_synset", "lexdb")

    antonyms = _link("antonym")
    derivationally_related_forms = _link("derivation")
    pertainyms = _link("pertainym")

    def __init__(self, synset: Synset, sense: own.Sense, lang: str) -> None:
        self._reader, self._name, self._links = synset._reader, sense.lemma.replace(" ", "_"), {}
        self._synset, self.lexdb, self._lang = synset, sense, lang

    def __repr__(self) -> str:
        return f"Lemma('{self._synset._name}.{self._name}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reader.lemma, (f"{self._synset._name}.{self._name}", self._lang)

    def synset(self) -> Synset:
        return self._synset

    def lang(self) -> str:
        return self._lang

    def key(self) -> str | None:
        return self.lexdb.sense_key

    def count(self) -> int:
        return self.lexdb.tag_count

    def syntactic_marker(self) -> str | None:
        return self.lexdb.adjposition and f"({self.lexdb.adjposition})"

    def frame_ids(self) -> list[int]:
        return [self._reader._frame_numbers[frame] for frame in self.lexdb.frames()]

    def frame_strings(self) -> list[str]:
        return [frame.replace("----s", "----").replace("----", self._name) for frame in self.lexdb.frames()]

    def _related(self, relation: str, parts: str) -> list[Lemma]:
        if self._lang != "eng" or (parts and self.lexdb.synset.pos not in parts):
            return []
        return self._reader._lemmas(self.lexdb.related(relation), "eng")


def information_content(synset: Synset, ic: str) -> float | None:
    """What a synset shares with itself."""
    return synset.res_similarity(synset, ic)


def _refuse(**options: bool) -> None:
    for name in filter(options.get, options):
        raise error(
            f"lexdb.nltk has no {name}=True here. `synset.lexdb.ancestors()` gives every real ancestor."
        )
