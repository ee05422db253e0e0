"""Every route to a score gives what the plain definition does, on random wordnets."""

import random
from itertools import product

import duckdb_clients
import numpy as np
import pytest
from related_world import World

import lexdb

MEASURES = ["default", "lesk", "vector", "hso"]
WAYS = [("default", None), *product(MEASURES, ["max", "weighted"])]
# Weights are stored as small integers, and a feature at the edge of a cut may fall on either side of it.
SLACK = {"default": 0.03, "vector": 0.01, "lesk": 1e-9, "hso": 1e-9}


@pytest.fixture(scope="module", params=[1, 2])
def world(request, build_once, tmp_path_factory):
    world = World(request.param)
    source = tmp_path_factory.mktemp("world") / "world.xml"
    source.write_text(world.lmf(), encoding="utf-8")
    world.path = build_once(f"related-{request.param}", lambda path: lexdb.load_wordnet(path, source))
    with lexdb.open(world.path) as world.db:
        names = dict(world.db.sql("SELECT identifier, name FROM lx_synsets").to_numpy())
        world.names = [names[f"x-{synset}"] for synset in world.synsets]
        world.pairs = random.Random(0).sample(list(product(world.words, repeat=2)), 250)
        yield world


def assert_near(found, expected, measure):
    errors = np.abs(np.array(found) - expected)
    assert errors.max() <= SLACK[measure]
    assert errors.mean() <= max(SLACK[measure] / 10, 1e-9)


@pytest.mark.parametrize("measure", MEASURES)
def test_synset_scores_follow_the_definition(world, measure):
    pairs = list(product(world.synsets, repeat=2))
    found = world.db.synset_similarities(
        [(world.names[x], world.names[y]) for x, y in pairs], measure=measure
    )
    assert_near(found["score"], [getattr(world, measure)(x, y) for x, y in pairs], measure)
    square = found["score"].to_numpy().reshape(len(world.names), -1)
    assert (square == square.T).all()

    nearest = world.db.nearest_synsets(world.names, k=30, measure=measure)
    ranked = found[found["a"] != found["b"]].sort_values(["score", "b"], ascending=[False, True])
    assert set(map(tuple, nearest.to_numpy())) == set(map(tuple, ranked.groupby("a").head(30).to_numpy()))


@pytest.mark.parametrize(("measure", "senses"), WAYS)
def test_word_scores_follow_the_definition(world, measure, senses):
    found = world.db.word_similarities(world.pairs, measure=measure, senses=senses)["score"]
    expected = [
        world.by_sense(measure, senses, *pair) if senses else world.blended(*pair) for pair in world.pairs
    ]
    assert_near(found, expected, measure)


@pytest.mark.parametrize(
    ("measure", "senses", "pos"),
    [("default", None, None), ("default", None, "v"), ("lesk", "weighted", "n"), ("hso", None, None)],
)
def test_every_route_gives_the_score_of_the_batch(world, measure, senses, pos):
    db, options = world.db, {"measure": measure, "senses": senses, "pos": pos}
    words = [*world.words, "unknown"]
    batch = db.word_similarities(product(words, repeat=2), **options)
    np.testing.assert_array_equal(db.similarity_matrix(words, **options).to_numpy().ravel(), batch["score"])

    for a, b, score in batch.sample(12, random_state=0).to_numpy():
        assert db.word_similarity(a, b, **options) == (None if np.isnan(score) else score)

    ranked = (
        batch[batch["a"] != batch["b"]]
        .dropna()
        .sort_values(["a", "score", "b"], ascending=[True, False, True])
    )
    for k in 3, 100:
        expected = ranked.groupby("a").head(k)
        assert db.nearest_words(words, k=k, **options).to_numpy().tolist() == expected.to_numpy().tolist()
        for word in expected["a"].unique()[:3]:
            alone = db.nearest_words(word, k=k, **options).to_numpy().tolist()
            assert alone == expected.loc[expected["a"] == word, ["b", "score"]].to_numpy().tolist()


@pytest.mark.parametrize("measure", MEASURES)
def test_an_explanation_leads_with_the_score(world, measure):
    for a, b in world.pairs[:3]:
        explained = world.db.explain_similarity(a, b, measure=measure)
        assert explained["score"].max() == world.db.word_similarity(a, b, measure=measure)
        assert explained["reason"].notna().all()


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_a_bare_client_gives_the_same_with_columns_named_like_ours(world, version):
    pairs, word = world.pairs[:10], world.words[0]
    rows = ", ".join(f"('{a}', '{b}', '{measure}', NULL::VARCHAR)" for measure in MEASURES for a, b in pairs)
    scores, *nearest = duckdb_clients.run(
        version,
        world.path,
        f"""CREATE TEMP TABLE senses AS SELECT row_number() OVER () AS position, *
            FROM (VALUES {rows}) AS t (form, word, measure, pos);
        SELECT word_similarity(form, word, measure := measure, pos := pos) AS score
        FROM senses ORDER BY position;"""
        + "".join(f"FROM nearest_words('{word}', k := 4, measure := '{measure}');" for measure in MEASURES)
        + "SELECT score FROM explain_similarity('{}', '{}');".format(*pairs[0]),
    )
    expected = [score for m in MEASURES for score in world.db.word_similarities(pairs, measure=m)["score"]]
    assert [row["score"] for row in scores] == pytest.approx(expected)
    assert nearest.pop() == [{"score": pytest.approx(expected[0])}]
    for measure, found in zip(MEASURES, nearest, strict=True):
        assert [row["word"] for row in found] == world.db.nearest_words(word, k=4, measure=measure)[
            "word"
        ].tolist()
