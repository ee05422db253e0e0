"""Every route to a score gives the plain definition, on random taxonomies with multiple inheritance."""

import itertools
import random
import shutil
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from plain_measures import DISTANCES, MEASURES, PlainTaxonomy

import lexdb


@dataclass
class World:
    db: lexdb.Database
    plain: PlainTaxonomy
    senses: dict
    ic: dict

    def word_score(self, a, b, measure, senses):
        return self.plain.word_similarity(self.senses[a], self.senses[b], measure, senses, self.ic)


def random_taxonomy(chance, nouns, noun_roots, parent_counts):
    """In no order, so that a parent's id says nothing of its depth."""
    parents, pos = {}, {}
    for letter, size, roots in (("n", nouns, noun_roots), ("v", 14, 3), ("a", 3, 3)):
        nodes = [f"{letter}{number}" for number in range(size)]
        for place, node in enumerate(nodes):
            wanted = 0 if place < roots else chance.choice(parent_counts)
            parents[node] = chance.sample(nodes[max(0, place - nouns // 3) : place], min(wanted, place))
            pos[node] = letter
    return dict(chance.sample(list(parents.items()), len(parents))), pos


# The first has a sparse unsmoothed model, and so undefined ICs. The second's nouns are a forest. The third is
# nearly a tree, and has more branches than there are bits for them.
@pytest.fixture(
    scope="module",
    params=[(1, 40, 1, [1, 1, 1, 2, 3], 0), (2, 40, 3, [1, 1, 1, 2, 3], 1), (3, 130, 1, [1] * 7 + [2], 1)],
    ids=["sparse", "forest", "wide"],
)
def world(request, empty_path, tmp_path_factory):
    seed, *shape, smoothing = request.param
    chance = random.Random(seed)
    parents, pos = random_taxonomy(chance, *shape)
    meanings = {f"w{number}": chance.sample(list(parents), chance.randint(1, 6)) for number in range(22)}
    meanings |= {f"only{node}": [node] for node in parents}
    rows = [
        (node, ";".join(up), ";".join(word for word in meanings if node in meanings[word]), pos[node])
        for node, up in parents.items()
    ]
    seen = chance.choices(list(parents), k=25)
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("random") / "random.duckdb")
    lexdb.load_taxonomy(path, pd.DataFrame(rows, columns=["child", "parent", "words", "pos"]), "random")
    lexdb.load_texts(path, [[f"only{node}" for node in seen]], name="text")
    lexdb.count_ic(path, name="text", corpus="text", smoothing=smoothing)
    plain = PlainTaxonomy(parents, pos)
    senses = {
        word: {node: 1 / sum(pos[other] == pos[node] for other in nodes) for node in nodes}
        for word, nodes in meanings.items()
    }
    with lexdb.open(path) as db:
        yield World(db, plain, senses, plain.ic_from({node: seen.count(node) for node in seen}, smoothing))


def assert_same(found, expected):
    np.testing.assert_allclose(np.array(found, float), np.array(expected, float), rtol=1e-9, atol=1e-11)


@pytest.mark.parametrize("measure", MEASURES)
def test_synset_pairs(world, measure):
    pairs = list(itertools.product(world.plain.nodes, repeat=2))
    found = world.db.synset_similarities(pairs, measure=measure, ic="text")["score"]
    expected = [world.plain.similarity(x, y, measure, world.ic) for x, y in pairs]
    assert_same(found, expected)
    singly = [world.db.synset_similarity(x, y, measure=measure, ic="text") for x, y in pairs]
    assert_same(singly, expected)


@pytest.mark.parametrize("senses", ["max", "weighted"])
@pytest.mark.parametrize("measure", MEASURES)
def test_word_pairs_in_a_batch_a_matrix_the_macro_and_singly(world, measure, senses):
    words = list(world.senses)[:28]
    pairs = pd.DataFrame(itertools.product(words, repeat=2), columns=["a", "b"])
    options = {"measure": measure, "senses": senses, "ic": "text"}
    expected = [world.word_score(a, b, measure, senses) for a, b in pairs.to_numpy()]
    macro = """
        SELECT word_similarity(a, b, measure := $measure, senses := $senses, ic := $ic) AS score
        FROM pairs ORDER BY place
    """
    assert_same(world.db.word_similarities(pairs, **options)["score"], expected)
    assert_same(world.db.similarity_matrix(words, **options).to_numpy().ravel(), expected)
    assert_same(
        world.db.sql(macro, options, tables={"pairs": pairs.reset_index(names="place")})["score"], expected
    )
    assert_same([world.db.word_similarity(a, b, **options) for a, b in pairs.to_numpy()], expected)


@pytest.mark.parametrize("measure", ["res", "zhou"])
def test_work_done_in_parts_comes_together(world, measure, monkeypatch):
    monkeypatch.setattr("lexdb.similarity.many._CELLS_AT_ONCE", 40)
    down, across = list(world.senses)[:7], list(world.senses)[5:18]
    found = world.db.similarity_matrix(down, across, measure=measure, senses="weighted", ic="text")
    pairs = list(itertools.product(down, across))
    expected = [world.word_score(a, b, measure, "weighted") for a, b in pairs]
    assert_same(found.to_numpy().ravel(), expected)
    assert_same(
        world.db.word_similarities(pairs, measure=measure, senses="weighted", ic="text")["score"], expected
    )


def best_of(scores, measure, k):
    sign = 1 if measure in DISTANCES else -1
    defined = [(item, score) for item, score in scores.items() if score is not None]
    return sorted(defined, key=lambda found: (sign * round(found[1], 10), found[0]))[:k]


def assert_ranked_alike(found, scores, measure, k):
    """The scores are the k best, and each is its item's. Rounding may order near ties either way."""
    items, listed = found.iloc[:, -2].tolist(), found["score"].tolist()
    assert_same(listed, [score for _, score in best_of(scores, measure, k)])
    assert_same(listed, [scores[item] for item in items])
    if measure in {"edge", "path", "wup", "res"}:
        assert items == [item for item, _ in best_of(scores, measure, k)]


@pytest.mark.parametrize(
    ("measure", "senses"),
    [*((measure, "max") for measure in MEASURES), ("lin", "weighted"), ("res", "weighted")],
)
def test_nearest_words_are_the_exact_best(world, measure, senses):
    queries = list(world.senses)[:40]
    found = world.db.nearest_words(queries, 6, measure=measure, senses=senses, ic="text")
    for query in queries:
        scores = {
            word: world.word_score(query, word, measure, senses) for word in world.senses if word != query
        }
        assert_ranked_alike(found[found["query"] == query], scores, measure, 6)


@pytest.mark.parametrize("k", [1, 4, 100])
@pytest.mark.parametrize("measure", ["path", "res", "jcn", "zhou"])
def test_nearest_synsets_are_the_exact_best(world, measure, k):
    nodes = world.plain.nodes
    found = world.db.nearest_synsets(nodes, k, measure=measure, ic="text")
    for x in nodes:
        scores = {y: world.plain.similarity(x, y, measure, world.ic) for y in nodes if y != x}
        assert_ranked_alike(found[found["query"] == x], scores, measure, k)


def test_nearest_among_a_vocabulary(world):
    words, nodes = [f"w{number}" for number in range(9)], world.plain.nodes[:20]
    scores = {word: world.word_score("w0", word, "path", "max") for word in words[1:]}
    assert_ranked_alike(world.db.nearest_words("w0", 3, among=words, measure="path"), scores, "path", 3)
    scores = {y: world.plain.similarity("n9", y, "edge") for y in nodes if y != "n9"}
    assert_ranked_alike(world.db.nearest_synsets("n9", 3, among=nodes, measure="edge"), scores, "edge", 3)


@pytest.mark.parametrize("measure", ["path", "lin"])
def test_an_explanation_adds_up_to_the_score(world, measure):
    for a, b in [("w1", "w2"), ("w3", "w7")]:
        rows = world.db.explain_similarity(a, b, measure=measure, ic="text")
        means = (rows["score"] * rows["weight"]).groupby(rows["pos"]).sum()
        assert_same(rows["score"].max(), world.word_score(a, b, measure, "max"))
        assert_same(means.max(), world.word_score(a, b, measure, "weighted"))
        for row in rows.itertuples():
            for start, way in ((row.synset_a, row.path_a), (row.synset_b, row.path_b)):
                assert (way[0], way[-1]) == (start, row.subsumer)
                assert len(way) - 1 == world.plain.ancestors(start)[row.subsumer]
                assert all(upper in world.plain.parents[lower] for lower, upper in itertools.pairwise(way))


def test_every_listed_measure_is_tested_and_stays_in_its_range(world):
    listed = world.db.measures().query("pos == 'n v'").set_index("measure")
    assert sorted(listed.index) == MEASURES
    for measure, row in listed.drop(["lch", "zhou"]).iterrows():  # these two dip on paths of twice the height
        scores = world.db.similarity_matrix(list(world.senses), measure=measure).stack().dropna()
        assert row["low"] <= scores.min() <= scores.max() <= row["high"] + 1e-12
