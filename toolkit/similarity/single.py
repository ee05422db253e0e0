"""The similarity of one pair, worked out in the process by the stored formulas.

These are the plain definitions, with none of the shortcuts of the stored SQL. Tests hold the two equal.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from operator import mul
from typing import Any

from lexdb.core.formulas import formula
from lexdb.core.memory import Memo, Memory, Row, Rows
from lexdb.queries import Session
from lexdb.similarity.options import Scoring
from lexdb.wordnet.finding import form_found, synsets_found

Score = Callable[[str, str], float | None]

Node = tuple[dict[int, tuple[int, int, float]], float | None, int, float | None]
"""The links up to each ancestor with its depth and IC; then the node's own IC, its height and top IC."""

Vector = tuple[dict[int, tuple[int, Any, int]], float]
"""The weight, proximity (or hso's walks) and polarity of each feature; then the sum of squared weights."""

Meaning = tuple[int, int, float, Any]
"""A sense or a blend of senses: its part of speech as a bit, the word's, its weight, and a Node or Vector."""


def scorer(memory: Memory, macro: str, options: dict[str, Any]) -> Score:
    """`word_similarity` or `synset_similarity` under these options."""
    given = dict.fromkeys(Scoring.__annotations__) | options
    measure, senses = given["measure"] or "default", given["senses"]
    [(one, other, model_id, counts_id, pos)] = memory.session.rows("similarity/calls/options", **given)
    kind = "synset" if macro == "synset_similarity" else "word"
    if measure != "default" and formula("lx_is_relatedness")(measure):
        firsts = _built(memory, "firsts", kind, given)
        seconds = firsts if one == other else _built(memory, "seconds", kind, given)
        return _by_features(firsts, seconds, measure, senses)
    if kind == "word" and formula("lx_blends")(measure, senses):
        kind = "blend"
    model = None if measure == "default" else model_id
    firsts = memory.shared(_meanings, kind, one, counts_id, pos, model)
    seconds = memory.shared(_meanings, kind, other, counts_id if one == other else None, pos, model)
    if measure == "default":
        return _by_features(firsts, seconds, measure, "blend" if kind == "blend" else senses)
    return _by_ancestors(firsts, seconds, measure, senses)


def _by_ancestors(
    firsts: dict[str, list[Meaning]], seconds: dict[str, list[Meaning]], measure: str, senses: str | None
) -> Score:
    via, finish = formula("lx_closeness_via", measure), formula("lx_score", measure)
    rounded = formula("lx_rounded_mean", measure)

    def closeness(x: Node, y: Node) -> float | None:
        """The best value by way of any common ancestor. NaN stands for an undefined IC, and spoils it."""
        (above_x, ic_x, height, top_ic), (above_y, ic_y, _, _) = x, y
        best = None
        for ancestor in filter(above_y.__contains__, above_x):
            links, depth, ic = above_x[ancestor]
            value = via(links + above_y[ancestor][0], depth, ic, ic_x, ic_y, height, top_ic)
            if value != value:
                return None
            if value is not None and (best is None or value > best):
                best = value
        return best

    def best(a: str, b: str) -> float | None:
        top, others = None, seconds[b]
        for part, _, _, x in firsts[a]:
            for other_part, _, _, y in others:
                if part == other_part and (value := closeness(x, y)) is not None:
                    top = value if top is None or value > top else top
        return None if top is None else float(finish(top))

    def weighted(a: str, b: str) -> float | None:
        values = [
            (part, weight * other_weight, closeness(x, y))
            for part, _, weight, x in firsts[a]
            for other_part, _, other_weight, y in seconds[b]
            if part == other_part
        ]
        score: float | None = finish(rounded(_best_mean(values)))
        return score

    return weighted if senses == "weighted" else best


def _by_features(
    firsts: dict[str, list[Meaning]], seconds: dict[str, list[Meaning]], measure: str, senses: str | None
) -> Score:
    relatedness, rounded = formula("lx_relatedness", measure), formula("lx_rounded_mean", measure)
    comparable, between_blends = formula("lx_comparable"), formula("lx_between_blends")
    less_opposition = formula("lx_less_opposition")
    peak = formula("lx_path_strength") if measure == "hso" else mul

    def compare(x: Vector, y: Vector) -> tuple[float, Any]:
        """Their relatedness, and under the default the least product of two polarities."""
        shared = [(x[0][feature], y[0][feature]) for feature in x[0].keys() & y[0].keys()]
        dot = sum(p[0] if measure == "lesk" else p[0] * q[0] for p, q in shared)
        value = relatedness(dot, x[1] * y[1], max((peak(p[1], q[1]) for p, q in shared), default=0))
        return value, min((p[2] * q[2] for p, q in shared), default=0) if measure == "default" else None

    def score(a: str, b: str) -> float | None:
        pairs = [
            ((part, other_part), weight * other_weight, *compare(x, y))
            for part, parts, weight, x in firsts[a]
            for other_part, other_parts, other_weight, y in seconds[b]
            if comparable(part, parts, other_part, other_parts)
        ]
        if not pairs:
            return None
        if senses == "blend":
            best = max(
                (between_blends(*parts, weight, value) for parts, weight, value, _ in pairs), key=_rank
            )
            return float(less_opposition(best, min(poles for *_, poles in pairs)))
        values = [(parts, weight, less_opposition(value, poles)) for parts, weight, value, poles in pairs]
        if senses == "weighted":
            return float(rounded(_best_mean(values)))
        return float(max((value for *_, value in values), key=_rank))

    return score


def _best_mean(values: list[tuple[Any, float, float | None]]) -> float | None:
    """The greatest weighted mean in any part of speech, of the pairs that have a value."""
    sums: dict[Any, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for part, weight, value in values:
        if value is not None:
            sums[part][0] += weight * value
            sums[part][1] += weight
    return max((total / mass if mass else math.nan for total, mass in sums.values()), key=_rank, default=None)


def _rank(value: float) -> tuple[bool, float]:
    """As in SQL, NaN is the greatest."""
    return value != value, value


def _meanings(
    memory: Memory, kind: str, lexicon_id: int, counts_id: int | None, pos: str | None, model_id: int | None
) -> dict[str, list[Meaning]]:
    """What each text can mean: with Nodes under an IC model, or with Vectors if there is none."""
    names, senses, blends, loose_keys = memory.shared(_lexicon, lexicon_id, counts_id)
    described = memory.shared(_vectors) if model_id is None else memory.shared(_nodes, model_id)

    def session() -> Session:
        return memory.session

    def meanings(text: str) -> list[Meaning]:
        forms = blends if kind == "blend" else senses
        key = "" if kind == "synset" else form_found(text, lexicon_id, session, forms, loose_keys)
        rows: list[Row] = senses[key] if kind == "word" else []
        if kind == "synset" or not text.replace("_", "").isalpha():
            rows += [row[:-2] for row in synsets_found(text, session, names) if kind == "synset" or row[-2]]
        rows = [row for row in rows if pos in (None, row[0])]
        parts = sum({row[1] for row in rows})
        found = [
            (part, parts, weight, node_id or (synset_id if model_id is None else None))
            for _, part, weight, synset_id, node_id in rows
        ] + [
            (part, all_parts, 1.0 if pos else prominence, vector_id)
            for letter, part, prominence, vector_id, all_parts in (blends[key] if kind == "blend" else ())
            if pos in (None, letter)
        ]
        return [(*row[:3], each) for row in found if row[3] is not None and (each := described[row[3]])]

    return Memo(memory, meanings, lambda found: 200 + 110 * len(found))


def _lexicon(memory: Memory, lexicon_id: int, counts_id: int | None) -> tuple[Rows, ...]:
    return (
        Rows(memory, "similarity/calls/rows/names", lexicon_id=lexicon_id),
        Rows(memory, "similarity/calls/rows/senses", lexicon_id=lexicon_id, counts_id=counts_id),
        Rows(memory, "similarity/calls/rows/blends", lexicon_id=lexicon_id),
        Rows(memory, "wordnet/calls/rows/loose_keys", lexicon_id=lexicon_id),
    )


def _nodes(memory: Memory, model_id: int) -> dict[int, Node | None]:
    return _described(memory, Rows(memory, "similarity/calls/rows/ancestry", model_id=model_id))


def _vectors(memory: Memory) -> dict[int, Vector | None]:
    return _described(memory, Rows(memory, "similarity/calls/rows/vectors"))


def _described(memory: Memory, rows: Rows) -> dict[int, Any]:
    """The Node or Vector of each id, from a row of four lists that run in step and then its other fields."""
    kept: dict[Any, Any] = {}  # one copy of each id and entry, since most recur
    memory.memos.append(kept)

    def describe(key: int) -> Any:
        for ids, *fields in rows[key]:
            entries = list(zip(*fields[:3], strict=True))
            pairs = zip(map(kept.setdefault, ids, ids), map(kept.setdefault, entries, entries), strict=True)
            return dict(pairs), *fields[3:]
        return None

    return Memo(memory, describe, lambda found: 500 + 50 * len(found[0] if found else ()))


def _built(memory: Memory, side: str, kind: str, options: dict[str, Any]) -> dict[str, list[Meaning]]:
    """What each text can mean, under a measure whose vectors are not stored. Each new text takes a query."""

    def meanings(text: str) -> list[Meaning]:
        sides = {"firsts": None, "seconds": None, side: [text]}
        found: list[Meaning] = []
        for part, parts, weight, square, *lists in memory.session.rows(
            "similarity/calls/built_vectors", kind=kind, **sides, **options
        ):
            entries = zip(*(each or () for each in lists), strict=True)
            features = {feature: (value or 0, walks or 0, 0) for feature, value, walks in entries}
            found.append((part, parts, weight, (features, square or 1)))
        return found

    return Memo(memory, meanings, lambda found: 200 + sum(300 + 150 * len(each[3][0]) for each in found))
