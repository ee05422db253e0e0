"""The taxonomy measures written out from their definitions, slowly, to check the SQL against."""

import math
from functools import cache

ROOT = "(root)"
DISTANCES = {"edge", "jcn_distance"}
NEED_IC = {"res", "lin", "jcn", "jcn_distance", "faith", "simrel", "wpath", "pirro_seco", "zhou"}
MEASURES = sorted(NEED_IC | {"edge", "path", "lch", "wup", "li"})


class PlainTaxonomy:
    def __init__(self, parents, pos):
        """`parents` and `pos` are dicts by node."""
        self.nodes = list(parents)
        self.pos = pos | {ROOT: "v"}
        self.parents = {node: up or [ROOT] * (pos[node] == "v") for node, up in parents.items()} | {ROOT: []}
        self.ancestors, self.depth, self.height = (
            cache(self._ancestors),
            cache(self._depth),
            cache(self._height),
        )

    def _ancestors(self, node):
        """Each ancestor with the fewest links up to it."""
        found = {node: 0}
        for parent in self.parents[node]:
            for ancestor, links in self.ancestors(parent).items():
                found[ancestor] = min(links + 1, found.get(ancestor, math.inf))
        return found

    def _depth(self, node):
        return 1 + max(map(self.depth, self.parents[node]), default=0)

    def _height(self, pos):
        return max(1, *(self.depth(node) - 1 for node in self.nodes if self.pos[node] == pos))

    def ic_from(self, counts, smoothing):
        summed, totals = dict.fromkeys(self.parents, 0), dict.fromkeys("nvar", 0)
        for node in self.nodes:
            totals[self.pos[node]] += counts.get(node, 0) + smoothing
            for ancestor in self.ancestors(node):
                summed[ancestor] += counts.get(node, 0) + smoothing
        ic = {
            node: math.log(totals[self.pos[node]] / count) if count else None
            for node, count in summed.items()
        }
        return ic | {ROOT: 0}

    def similarity(self, x, y, measure, ic=None):
        common = self.ancestors(x).keys() & self.ancestors(y).keys()
        if not common or (measure in NEED_IC and any(ic[a] is None for a in common)):
            return None
        try:
            values = [self._by_way_of(a, x, y, measure, ic) for a in common]
        except (TypeError, ZeroDivisionError, ValueError):  # an IC is undefined, or the formula is 0 / 0
            return None
        return min(values) if measure in DISTANCES else max(values)

    def _by_way_of(self, a, x, y, measure, ic):
        links, depth, height = (
            self.ancestors(x)[a] + self.ancestors(y)[a],
            self.depth(a),
            self.height(self.pos[x]),
        )

        def distance():
            return ic[x] + ic[y] - 2 * ic[a]

        def top():
            return max(ic[node] or 0 for node in self.nodes if self.pos[node] == self.pos[x])

        return {
            "edge": lambda: links,
            "path": lambda: 1 / (1 + links),
            "lch": lambda: -math.log((links + 1) / (2 * height)),
            "wup": lambda: 2 * depth / (2 * depth + links),
            "li": lambda: math.exp(-0.2 * links) * math.tanh(0.6 * depth),
            "res": lambda: ic[a],
            "lin": lambda: 2 * ic[a] / (ic[x] + ic[y]),
            "jcn_distance": distance,
            "jcn": lambda: 1 / distance() if distance() else math.inf,
            "faith": lambda: ic[a] / (ic[x] + ic[y] - ic[a]),
            "simrel": lambda: 2 * ic[a] / (ic[x] + ic[y]) * (1 - math.exp(-ic[a])),
            "wpath": lambda: 1 / (1 + links * 0.8 ** ic[a]),
            "pirro_seco": lambda: 1 if x == y else (ic[a] - distance()) / top(),
            "zhou": lambda: (
                1 - 0.5 * math.log(links + 1) / math.log(2 * height) - 0.5 * distance() / top() / 2
            ),
        }[measure]()

    def word_similarity(self, one, other, measure, senses, ic=None):
        """`one` and `other` give each word's senses with their probabilities."""
        if measure == "jcn":
            distance = self.word_similarity(one, other, "jcn_distance", senses, ic)
            return distance if distance is None else 1 / distance if distance else math.inf
        best = min if measure in DISTANCES else max
        by_pos = {}
        for x, p in one.items():
            for y, q in other.items():
                if (score := self.similarity(x, y, measure, ic)) is not None:
                    by_pos.setdefault(self.pos[x], []).append((score, p * q))
        scores = [
            best(score for score, _ in pairs)
            if senses == "max"
            else sum(score * weight for score, weight in pairs) / sum(weight for _, weight in pairs)
            for pairs in by_pos.values()
        ]
        return best(scores, default=None)
