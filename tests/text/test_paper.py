"""The methods of Majumder, Pakray and Pinto, against their formulas worked out in Python."""

import math
import shutil
from statistics import mean

import duckdb_clients
import pandas as pd
import pyarrow as pa
import pytest

import lexdb
from lexdb.loaders import spacy_parses

A, B = "Ann bought a red car in Paris on Monday.", "On Tuesday, Ann purchased a truck in Paris."
CORPUS = ["the dog barked loudly", "a dog barked", "the cat slept", "birds sing loudly at dawn today " * 10]


@pytest.fixture(scope="module")
def db(build_once, wordnet_path):
    def make(path):
        shutil.copy(wordnet_path, path)
        lexdb.load_texts(path, CORPUS, name="tiny", tokenized=True)

    with lexdb.open(build_once("text-corpus", make)) as database:
        yield database


def scored(db, method, parse_a, parse_b):
    """The score of two parses, each token written word/tag/head or word/tag/head/entity/start."""

    def token(word, tag, head, entity="", start=0):
        fields = {"head": int(head), "entity": entity, "entity_start": int(start)}
        return {"word": word, "lemma": word, "tag": tag, **fields}

    first, second = ([token(*each.split("/")) for each in parse.split()] for parse in (parse_a, parse_b))
    db.session.connection.register(
        "parsed", pa.table({"a": ["a"], "b": ["b"], "parse_a": [first], "parse_b": [second]})
    )
    return db.sql("FROM text_similarities('parsed', method := ?)", [method])["score"][0]


def test_conceptual_is_mean_best_resnik_over_the_larger_set(db, nltk_wordnet):
    many, few = (
        {synset.name() for word in words for synset in nltk_wordnet.synsets(word, "n")}
        for words in (["dogs", "car"], ["wolf"])
    )
    resnik = db.synset_similarities([(x, y) for x in many for y in few], measure="res")
    expected = resnik.groupby("a")["score"].max().mean()
    assert db.text_similarity("a wolf", "the dogs in a car", method="conceptual") == pytest.approx(expected)


@pytest.mark.parametrize("corpus", [None, "tiny"])
def test_idf_is_equation_7(db, corpus):
    counts = (
        db.sql("SELECT lower(lemma), sum(tag_count) FROM senses GROUP BY 1")
        .set_index("lower(lemma)")
        .iloc[:, 0]
    )
    idf = {word: math.log((counts.sum() + 2) / (counts[word] + 1)) for word in ("dog", "cat", "car")}
    if corpus:
        idf = {"dog": math.log(6 / 3), "cat": math.log(6 / 2), "car": math.log(6 / 1)}

    def half(words, others):
        best = {
            x: max(1 / (1 + db.word_similarity(x, y, measure="jcn_distance")) for y in others) for x in words
        }
        return sum(best[word] * idf[word] for word in words) / sum(idf[word] for word in words)

    expected = (half(["dog", "car"], ["cat", "car"]) + half(["cat", "car"], ["dog", "car"])) / 2
    score = db.text_similarity("the dog in a car", "a cat and a car", method="idf", corpus=corpus)
    assert score == pytest.approx(expected)


def test_entities_overlap_class_by_class(db):
    first = "Ann/NNP/0/PERSON/1 New/NNP/1/GPE/2 York/NNP/1/GPE/2 Rome/NNP/1/GPE/4 two/CD/1/CARDINAL/5"
    second = "Ann/NNP/0/ORG/1 new/NNP/1/LOC/2 york/NNP/1/LOC/2"
    assert scored(db, "entities", first, second) == pytest.approx((0 + 0 + 2 * 1 / (2 + 1)) / 3)
    assert math.isnan(scored(db, "entities", "dog/NN/0", "dog/NN/0"))


def test_graph_averages_paths_from_root_to_leaf(db):
    lin = db.word_similarity("dog", "cat", measure="lin")
    # The paths are saw-dog and saw-Ann in one tree, and saw-cat in the other.
    score = scored(db, "graph", "Ann/NNP/2 saw/VBD/0 the/DT/4 dog/NN/2", "saw/VBD/0 in/IN/1 cat/NN/2")
    assert score == pytest.approx((mean([(1 + lin) / 2, (1 + 0) / 2]) + (1 + lin) / 2) / 2)


def test_graph_discounts_a_word_at_another_level(db):
    assert scored(db, "graph", "dog/NN/0", "Ann/NNP/0 dog/NN/1") == pytest.approx(
        (1 / 2 + (0 + 1 / 2) / 2) / 2
    )


def test_graph_turns_to_trigrams_where_wordnet_has_no_ic(db, wordnet):
    together, by_chance = 2 / 70, (3 * 2 / 70) * (3 * 11 / 70)  # barked and loudly share two trigrams
    assert together < by_chance
    assert scored(db, "graph", "barked/VBD/0", "loudly/RB/0") == 0
    together, by_chance = 20 / 70, (3 * 10 / 70) * (3 * 11 / 70)
    expected = math.log(together / by_chance) / -math.log(together)
    assert scored(db, "graph", "sing/VB/0", "loudly/RB/0") == pytest.approx(expected)
    assert scored(wordnet, "graph", "sing/VB/0", "loudly/RB/0") == 0


def test_a_parse_that_loops_ends(db):
    assert scored(db, "graph", "dog/NN/2 cat/NN/1", "dog/NN/0") != 1


def test_combined_is_the_mean_of_the_four(db):
    rows = db.explain_texts(A, B, method="combined")
    parts = (4 * rows.weight * rows.strength).groupby(rows.method).sum()
    for method in ("idf", "entities", "graph"):
        assert parts[method] == pytest.approx(db.text_similarity(A, B, method=method))
    assert parts["entities"] == pytest.approx(2 / 3)  # Ann and Paris, but not the day
    assert db.text_similarity(A, B, method="combined") == pytest.approx(parts.mean())


@pytest.mark.parametrize("method", ["conceptual", "idf", "entities", "graph", "combined"])
def test_symmetry_equal_texts_and_empty_ones(db, method):
    pairs = [(A, B), (B, A), (A, A), (A, ""), ("", ""), ("?", "the"), (A, None)]
    there, back, same, lopsided, *undefined = db.text_similarities(pairs, method=method)["score"]
    assert there == pytest.approx(back)
    assert same > there > lopsided == 0
    assert method == "conceptual" or same == pytest.approx(1)
    assert pd.isna(undefined).all()


def test_parses_serve_sql(cli, db, tmp_path):
    cli("parse", "-", "-o", tmp_path / "parsed.parquet", "--db", db.path, stdin=f"x\ty\n{A}\t{B}\n")
    db.session.connection.register(
        "stored", pd.read_parquet(tmp_path / "parsed.parquet", dtype_backend="pyarrow")
    )
    score = db.sql("FROM text_similarities('stored', method := 'graph')")["score"][0]
    assert score == db.text_similarity(A, B, method="graph")


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_every_method_from_a_column(db, tmp_path, version):
    """The caller's columns are named like those that the methods use."""
    pairs = [(A, B), ("Birds sing.", "The dog barked loudly."), (A, None)]
    db.parse_pairs(pairs).to_parquet(tmp_path / "pairs.parquet")
    [rows] = duckdb_clients.run(
        version,
        db.path,
        f"""CREATE TEMP TABLE pairs AS FROM '{tmp_path / "pairs.parquet"}';
        SELECT mine.word AS method, mine.a AS ic, list(found.score ORDER BY found.pair) AS scores
        FROM (
            SELECT method AS word, if(needs_parse, 'seco', NULL) AS a, 'wordnet' AS b, 'tiny' AS side
            FROM text_methods
        ) AS mine, text_similarities('pairs', method := word, ic := a, lexicon := b, corpus := side) AS found
        GROUP BY ALL;""",
    )
    assert len(rows) == 6
    for row in rows:
        singly = db.text_similarities(pairs, method=row["method"], ic=row["ic"], corpus="tiny")["score"]
        assert row["scores"] == pytest.approx([None if math.isnan(each) else each for each in singly])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("method := 'graph'", "lexdb parse"),
        ("method := 'nope'", "Choose from: alignment"),
        ("method := 'idf', corpus := 'nope'", "Choose from: tiny"),
        ("method := 'idf', ic := 'nope'", "Unknown IC model"),
    ],
)
def test_sql_refusals(db, options, message):
    with pytest.raises(lexdb.QueryError, match=message):
        db.sql(f"WITH mine AS (SELECT 'a dog' AS a, 'a cat' AS b) FROM text_similarities('mine', {options})")


def test_without_the_model_it_says_how_to_get_it(db, monkeypatch):
    monkeypatch.setattr(spacy_parses, "_find_model", lambda: None)
    monkeypatch.setattr(spacy_parses, "_pipeline", spacy_parses._pipeline.__wrapped__)
    with pytest.raises(lexdb.MissingDataError, match="pip install spacy"):
        db.text_similarity("not parsed", "before now", method="entities")
    assert db.text_similarity("a dog", "a dog", method="idf") == 1


def test_picture_has_a_panel_for_each_method(db, tmp_path):
    db.explain_texts(A, B, method="combined", plot=tmp_path / "why.svg")
    assert all(name in (tmp_path / "why.svg").read_text() for name in ("conceptual", "entities", "graph"))


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_one_argument_alone_from_a_column(db, version):
    """DuckDB plans these otherwise than a call whose arguments all vary."""
    calls = [
        ("text_similarities('pairs', method := {})", "'idf'"),
        ("text_similarities('pairs', method := 'idf', ic := {})", "'seco'"),
        ("text_similarities('pairs', method := 'idf', corpus := {})", "'tiny'"),
        ("text_similarities('pairs', lexicon := {})", "'wordnet'"),
        ("text_matches('pairs', 'conceptual', ic := {})", "'seco'"),
        ("nearest_texts('a cat', 'pairs', text_column := 'a', k := {})", "1"),
        ("near_duplicates('pairs', text_column := 'a', threshold := {})", "0.5"),
    ]
    script = "CREATE TEMP TABLE pairs AS SELECT unnest(['a dog', 'dogs']) AS a, 'a cat' AS b;" + "".join(
        f"FROM {call.format(value)} ORDER BY ALL;"
        f"SELECT found.* FROM (VALUES ({value})) AS mine (a), {call.format('a')} AS found ORDER BY ALL;"
        for call, value in calls
    )
    answers = duckdb_clients.run(version, db.path, script)
    assert len(answers) == 2 * len(calls)
    assert answers[::2] == answers[1::2]
