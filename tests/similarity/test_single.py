"""Single calls, which are worked out in the process, against the stored macros on real data."""

import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import numpy as np
import pandas as pd
import pytest

import lexdb
from lexdb.core import memory

WORDS = [
    *("lumber", "note", "car", "buses", "good", "bad", "run", "quickly", "bank", "Ice cream", " dog ", "he"),
    *("café", "st louis", "well-known", "u.s.", "dog.n.01", "Good.a.01", "dog.n.99", "qzx", "", None),
]
SYNSETS = [
    *("dog.n.01", "domestic_dog.n.01", "CAT.n.01", "entity.n.01", "aardwolf.n.01", "run.v.01", "eat.v.01"),
    *("good.a.01", "bad.a.01", "emergent.s.02", "emergent.a.02", "well.r.01", "02084071-n", "dog", None),
]


def assert_as_in_a_batch(one, many, items, **options):
    pairs = [(a, b) for a in items for b in items]
    singly = [one(a, b, **options) for a, b in pairs]
    assert {type(score) for score in singly} == {float, type(None)}
    # A mean is rounded, and the order of adding can tip its last digit.
    np.testing.assert_allclose(np.array(singly, float), many(pairs, **options)["score"], 1e-11, 1.1e-9)


@pytest.mark.parametrize("senses", [None, "max", "weighted"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"pos": "verb"},
        {"measure": "res"},
        {"measure": "jcn", "ic": "brown"},
        {"measure": "wup", "pos": "n"},
    ],
    ids=str,
)
def test_words(brown, senses, options):
    assert_as_in_a_batch(brown.word_similarity, brown.word_similarities, WORDS, senses=senses, **options)


@pytest.mark.parametrize("options", [{"measure": "lesk"}, {"measure": "hso", "senses": "weighted"}], ids=str)
def test_measures_whose_vectors_are_built(brown, options):
    words = ["car", "buses", "quickly", "dog.n.01", "qzx"]
    assert_as_in_a_batch(brown.word_similarity, brown.word_similarities, words, **options)


@pytest.mark.parametrize("measure", [None, "lch", "lin", "jcn"])
def test_synsets(brown, measure):
    options = {"measure": measure, "ic": "brown"}
    assert_as_in_a_batch(brown.synset_similarity, brown.synset_similarities, SYNSETS, **options)


def test_memory_stays_within_its_bounds_among_threads(wordnet, wordnet_path, monkeypatch):
    monkeypatch.setattr(memory, "BLOCK_BYTES", 1_000_000)
    monkeypatch.setattr(memory, "OBJECT_BYTES", 50_000)
    names = wordnet.sql("SELECT synset FROM synsets WHERE synset < 'd' AND pos = 'v' ORDER BY 1")["synset"]
    pairs = [tuple(random.Random(seed).sample(list(names), 2)) for seed in range(150)]
    with lexdb.open(wordnet_path) as db, ThreadPoolExecutor(3) as pool:
        scores = list(pool.map(lambda pair: db.synset_similarity(*pair, measure="wup"), pairs))
        kept = db._version.memory
    assert scores == list(wordnet.synset_similarities(pairs, measure="wup")["score"])
    assert sum(map(len, kept.memos)) < 300
    assert sum(size for size, _ in list(kept.blocks.values())[:-1]) <= 1_000_000


def test_the_formula_is_the_packages_and_the_rows_are_the_open_versions(path, tmp_path):
    def load(**parents):
        rows = pd.DataFrame(parents.items(), columns=["child", "parent"])
        lexdb.load_taxonomy(path, rows, "pets", replace=True)

    load(dog="pet", cat="pet")
    with lexdb.open(path) as db:
        assert db.word_similarity("dog", "cat", measure="path") == 1 / 3
        load(dog="canine", canine="pet", cat="pet")
        assert db.word_similarity("dog", "pet", measure="path") == 1 / 2
        db.refresh()
        assert db.word_similarity("dog", "cat", measure="path") == 1 / 4
    with pytest.raises(lexdb.DatabaseFileError, match="closed"):
        db.word_similarity("dog", "cat", measure="path")
    planted = shutil.copy(path, tmp_path / "planted.duckdb")
    with duckdb.connect(planted) as connection:
        connection.execute("CREATE OR REPLACE MACRO lx_score(a, b) AS 99")
    with lexdb.open(planted) as db:
        assert db.word_similarity("dog", "cat", measure="path") == 1 / 4


def test_on_sql_is_shown_each_public_call_and_nothing_else(wordnet, wordnet_path):
    shown = []
    with lexdb.open(wordnet_path, on_sql=shown.append) as db:
        scores = [db.word_similarity("car", "bar", measure="lin") for _ in range(2)]
    assert shown == ["SELECT word_similarity('car', 'bar', measure := 'lin');"] * 2
    assert scores == [wordnet.sql(shown[0]).iloc[0, 0]] * 2


@pytest.mark.parametrize(
    "options", [{"measure": "lyn"}, {"pos": "q"}, {"senses": "all"}, {"colour": 1}, {"pos": ["n"]}]
)
def test_a_wrong_option_is_refused_each_time(wordnet, options):
    for _ in range(2):
        with pytest.raises(lexdb.LexdbError, match="Choose from"):
            wordnet.word_similarity("car", "bus", **options)


def test_a_first_call_imports_no_large_library(wordnet_path):
    script = "import lexdb, sys; lexdb.open(sys.argv[1]).word_similarity('car', 'bus'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, wordnet_path], text=True).split()
    assert not {"numpy", "pandas", "pyarrow"} & set(loaded)
