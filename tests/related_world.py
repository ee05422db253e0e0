"""A random wordnet, and the relatedness measures worked out on it from their plain definitions."""

import math
import random
from collections import Counter, defaultdict
from functools import cached_property
from itertools import product

RISES = {"hypernym": "U", "holo_part": "U", "entails": "D", "derivation": None}
OPPOSITE = {"U": "D", "D": "U", "H": "H", None: None}
ALLOWED_PATHS = {"U", "D", "H", "UD", "UH", "HD", "UHD", "DH", "HU"}
GLOSS_WORDS = [f"g{letter}" for letter in "abcdefghijklmnopqrstuvwx"]


class World:
    """Synsets are numbers, and may have two parents. Words have senses in several parts of speech."""

    def __init__(self, seed):
        chance = random.Random(seed)
        self.pos = "n" * 26 + "v" * 12 + "a" * 12 + "r" * 4
        self.synsets = range(len(self.pos))
        self.satellites = set(range(42, 50))
        pool = [f"w{number:02}" for number in range(44)] + ["w00_w01", "w02_w03"]
        self.lemmas = [
            {word: chance.choice([0, 0, 2, 9]) for word in chance.sample(pool, 2)} for _ in self.pos
        ]
        self.glosses = [chance.sample(GLOSS_WORDS + pool[:6], chance.randrange(6)) for _ in self.pos]
        for one, other in (chance.sample(self.synsets, 2) for _ in range(8)):
            self.glosses[one] = ["gz", *(word for word in self.glosses[other] if word != "gz")]
        self.links = sorted(set(self._links(chance)))
        self.words = sorted({word for lemmas in self.lemmas for word in lemmas})

    def _links(self, chance):
        for first, last in (0, 26), (26, 38):
            for child in range(first + 1, last):
                for _ in range(chance.choice([1, 1, 2])):
                    yield child, "hypernym", chance.randrange(max(first, child - 7), child)
        for satellite in self.satellites:
            head = chance.randrange(38, 42)
            yield from [(satellite, "similar", head), (head, "similar", satellite)]
        yield from ((adverb, "pertainym", chance.randrange(38, 50)) for adverb in range(50, 54))
        yield from [(38, "antonym", 39), (40, "also", 38), (9, "antonym", 14), (30, "antonym", 33)]
        yield from [(20, "holo_part", 6), (35, "entails", 28), (7, "attribute", 41)]
        yield from ((chance.randrange(26), "derivation", chance.randrange(26, 50)) for _ in range(8))

    def lmf(self):
        entries, synsets = defaultdict(str), []
        for synset, pos in enumerate(self.pos):
            for word, count in self.lemmas[synset].items():
                entries[word, pos] += (
                    f'<Sense id="x-{word}-{synset}" synset="x-{synset}"><Count>{count}</Count></Sense>'
                )
            links = [
                f'<SynsetRelation relType="{how}" target="x-{to}"/>'
                for of, how, to in self.links
                if of == synset
            ]
            synsets.append(
                f'<Synset id="x-{synset}" ili="" partOfSpeech="{"s" if synset in self.satellites else pos}">'
                f"<Definition>the {' '.join(self.glosses[synset])}</Definition>{''.join(links)}</Synset>"
            )
        words = [
            f'<LexicalEntry id="x-{word}-{pos}"><Lemma writtenForm="{word}" partOfSpeech="{pos}"/>'
            f"{senses}</LexicalEntry>"
            for (word, pos), senses in entries.items()
        ]
        about = 'id="x" label="x" language="xx" email="" license="" version="1"'
        return f"<LexicalResource><Lexicon {about}>{''.join(words + synsets)}</Lexicon></LexicalResource>"

    def targets(self, synset, *relations):
        return {to for of, how, to in self.links if of == synset and how in relations}

    def rarity(self, mentions):
        return max(1 - math.log(mentions) / math.log(len(self.pos) + 1), 0.01)

    @cached_property
    def steps(self):
        found = defaultdict(set)
        for of, how, to in self.links:
            found[of].add((RISES.get(how, "H"), to))
            found[to].add((OPPOSITE[RISES.get(how, "H")], of))
        return found

    def extended(self, synset):
        return {synset} | {to for _, to in self.steps[synset]}

    def lesk(self, x, y):
        def phrases(synset):
            glosses = [self.glosses[each] for each in self.extended(synset)]
            runs = {tuple(words[i:j]) for words in glosses for j in range(len(words) + 1) for i in range(j)}
            return runs | {(word,) for each in self.extended(synset) for word in self.lemmas[each]}

        return sum(min(len(phrase), 2) for phrase in phrases(x) & phrases(y))

    @cached_property
    def gloss_vectors(self):
        bags = [{*self.glosses[synset], *self.lemmas[synset]} for synset in self.synsets]
        rarity = {word: self.rarity(count) for word, count in Counter(w for bag in bags for w in bag).items()}
        vectors = {}
        for word in rarity:
            counts = Counter(other for bag in bags if word in bag for other in bag)
            weights = sorted(
                ((count * rarity[other] ** 2, other) for other, count in counts.items()), reverse=True
            )
            vectors[word] = _unit({other: weight for weight, other in weights[:16]})
        texts = [
            [w for e in self.extended(s) for w in [*self.glosses[e], *self.lemmas[e]]] for s in self.synsets
        ]
        return [_unit(_sum((rarity[word], vectors[word]) for word in text)) for text in texts]

    def vector(self, x, y):
        return _dot(self.gloss_vectors[x], self.gloss_vectors[y])

    @cached_property
    def paths(self):
        """The strength of the best allowed path between each two synsets, found by trying every path."""
        best = Counter()
        walks = {(synset, synset, "") for synset in self.synsets}
        for length in range(1, 6):
            walks = {
                (start, to, turns if turns.endswith(way) else turns + way)
                for start, end, turns in walks
                for way, to in self.steps[end]
                if way
            }
            walks = {walk for walk in walks if walk[2] in ALLOWED_PATHS}
            for start, end, turns in walks:
                best[start, end] = max(best[start, end], 8 - length - (len(turns) - 1))
        return best

    def hso(self, x, y):
        ways = {way for way, to in self.steps[x] if to == y and way}
        compound = any(
            a in b.split("_") or b in a.split("_") for a in self.lemmas[x] for b in self.lemmas[y] if a != b
        )
        return 16 if x == y or "H" in ways or (ways and compound) else self.paths[x, y]

    def heads(self, synset):
        also = self.targets(synset, "also") if self.pos[synset] == "a" else set()
        return self.targets(synset, "pertainym") | (self.targets(synset, "similar") - self.satellites) | also

    def above(self, synset):
        found, level, distance = {}, {synset}, 0
        while level and (
            self.pos[synset] in "nv" or distance <= 1 + (synset in self.satellites or synset >= 50)
        ):
            found = dict.fromkeys(level, distance) | found
            level = {up for each in level for up in self.targets(each, "hypernym") | self.heads(each)}
            distance += 1
        return found

    @cached_property
    def portraits(self):
        """Each synset's weights, reaches and poles."""
        above = [self.above(synset) for synset in self.synsets]
        mentions = [
            [(up, 0.8**distance) for up, distance in above[synset].items()]
            + [(word, 1) for word in self.lemmas[synset]]
            + [(word, 0.85**place) for place, word in enumerate(self.glosses[synset], 1)]
            for synset in self.synsets
        ]
        rarity = {f: self.rarity(n) for f, n in Counter(f for each in mentions for f, _ in each).items()}
        own = [
            _sum((strength, {f: rarity[f]}) for f, strength in each if strength > 0.15) for each in mentions
        ]
        return [self._portrait(synset, above, own, rarity) for synset in self.synsets]

    def _portrait(self, synset, above, own, rarity):
        kin = self.targets(synset, "derivation", "pertainym", "attribute")
        parts = [(1, own[synset])] + [(0.7 / math.sqrt(len(kin)), own[each]) for each in kin]
        parents = [each for each in self.synsets if above[synset].get(each) == 1]
        children = [each for each in self.synsets if above[each].get(synset) == 1]
        for group in parents, children:
            parts += [(0.5 / math.sqrt(len(group)), {w: own[e][w] for w in self.lemmas[e]}) for e in group]
        reaches = {up: 0.8**links * rarity[up] ** 0.25 for up, links in above[synset].items()} | {synset: 1}
        sides = {
            up: 0.9**links for up, links in above[synset].items() if links < 2 or self.pos[synset] in "ar"
        }
        sides |= {
            each: max(0.9, sides.get(each, 0)) for each in self.targets(synset, "derivation", "pertainym")
        }
        contrasts = [(of, to) for of, how, to in self.links if how == "antonym"]
        poles = {pair: _surer([sides.get(pair[0], 0), -sides.get(pair[1], 0)]) for pair in contrasts}
        return _trimmed(_sum(parts), reaches, poles)

    def default(self, x, y):
        likeness, opposition = _compared(self.portraits[x], self.portraits[y])
        return likeness * (1 - 0.85 * opposition)

    def senses(self, word):
        """{part of speech: {synset: tag count + 1}}"""
        found = defaultdict(dict)
        for synset in self.synsets:
            if word in self.lemmas[synset]:
                found[self.pos[synset]][synset] = self.lemmas[synset][word] + 1
        return found

    def compared_parts(self, a, b):
        pairs = list(product(self.senses(a), self.senses(b)))
        return [(p, q) for p, q in pairs if p == q] or pairs

    def by_sense(self, measure, senses, a, b):
        def in_parts(mine, theirs):
            scores = {(x, y): getattr(self, measure)(x, y) for x in mine for y in theirs}
            mean = sum(mine[x] * theirs[y] * score for (x, y), score in scores.items())
            return (
                max(scores.values()) if senses == "max" else mean / sum(mine.values()) / sum(theirs.values())
            )

        return max(in_parts(self.senses(a)[p], self.senses(b)[q]) for p, q in self.compared_parts(a, b))

    def blend(self, word, pos):
        counts = self.senses(word)[pos]
        senses = [(count / max(counts.values()), *self.portraits[synset]) for synset, count in counts.items()]
        weights = _sum((share**0.5, weights) for share, weights, _, _ in senses)
        reaches = {f: max(share**0.25 * each.get(f, 0) for share, _, each, _ in senses) for f in self.synsets}
        return _trimmed(weights, reaches, {f: _surer([each[3][f] for each in senses]) for f in senses[0][3]})

    def blended(self, a, b):
        def prominence(word, pos):
            totals = {part: sum(counts.values()) for part, counts in self.senses(word).items()}
            return (totals[pos] / max(totals.values())) ** 0.15

        parts = {(p, q): _compared(self.blend(a, p), self.blend(b, q)) for p, q in self.compared_parts(a, b)}
        likeness = max(
            alike * prominence(a, p) * prominence(b, q) * (1 if p == q else 0.75)
            for (p, q), (alike, _) in parts.items()
        )
        return likeness * (1 - 0.85 * max(opposition for _, opposition in parts.values()))


def _sum(scaled):
    total = Counter()
    for scale, vector in scaled:
        total.update({feature: scale * weight for feature, weight in vector.items()})
    return total


def _dot(one, other):
    return sum(weight * other.get(feature, 0) for feature, weight in one.items())


def _unit(vector):
    length = math.sqrt(_dot(vector, vector))
    return {feature: weight / length for feature, weight in vector.items()}


def _surer(poles):
    high, low = max(0, *poles), min(0, *poles)
    return 0 if high == -low else max(high, low, key=abs)


def _trimmed(weights, reaches, poles):
    kept = {f: weight for f, weight in _unit(weights).items() if weight >= 0.03 or reaches.get(f, 0) >= 0.2}
    return kept, {feature: reach for feature, reach in reaches.items() if feature in kept}, poles


def _compared(one, other):
    closeness = max((reach * other[1].get(feature, 0) for feature, reach in one[1].items()), default=0)
    opposition = max(0, *(-pole * other[2][contrast] for contrast, pole in one[2].items()))
    return (closeness + 2 * math.sqrt(_dot(_unit(one[0]), _unit(other[0])))) / 3, opposition
