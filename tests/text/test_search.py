"""Searching tables of texts, against scoring every pair."""

import itertools
import random

import pandas as pd
import pytest

import lexdb

TEXTS = [
    "A storm closed the airport.",
    "The cat sleeps on the sofa.",
    None,
    "Storms close airport",
    "A cat is sleeping on a couch.",
    "A storm closed the airport.",
    "",
    "",
    "Rates rise, again",
]


@pytest.fixture(scope="module")
def definitions(wordnet):
    return wordnet.sql("SELECT DISTINCT definition FROM synsets WHERE synset LIKE 'b%' ORDER BY 1 LIMIT 3000")


def test_a_small_table_is_scored_whole(wordnet):
    frame = pd.DataFrame({"id": range(10, 19), "Text": TEXTS, "score": "theirs"})
    rows = wordnet.nearest_texts("The tempest shut the airports", frame, k=20)
    exhaustive = wordnet.text_similarities([("The tempest shut the airports", text) for text in TEXTS])[
        "score"
    ]
    ranked = exhaustive.dropna().sort_values(ascending=False, kind="stable")
    assert rows["row"].tolist() == (ranked.index + 1).tolist()
    assert rows["score"].tolist() == ranked.tolist()
    assert rows["id"].tolist() == (ranked.index + 10).tolist()


def test_recall_in_a_larger_table(wordnet, definitions):
    found = []
    for query in ("a small boat with sails", "someone who bakes cakes", "hitting a ball hard"):
        fifth = wordnet.text_similarities(definitions.assign(query=query))["score"].nlargest(5).min()
        found += list(wordnet.nearest_texts(query, definitions, k=5, candidates=100)["score"] >= fifth)
    assert sum(found) >= 13


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("automobile", "Cars."),
        ("zyzzx", "\"Zyzzx's"),
        ("U.S.", "The U.S. won"),
        ("café", "Café life"),
        ("喜欢猫", "我很喜欢猫"),
        ("whom", "For whom?"),
    ],
)
def test_the_first_pass_finds(wordnet, definitions, query, text):
    texts = [*definitions["definition"][:100], text]
    assert wordnet.nearest_texts(query, texts, k=1, candidates=5)["text"][0] == text


def test_near_duplicates(wordnet):
    rows = wordnet.near_duplicates(TEXTS, threshold=0.7)
    assert rows[["row_a", "row_b"]].to_numpy().tolist() == [[1, 6], [1, 4], [2, 5]]
    assert rows["score"].tolist() == wordnet.text_similarities(rows[["a", "b"]])["score"].tolist()


def test_near_duplicates_of_edited_texts(wordnet, definitions):
    chance = random.Random(0)
    originals = [text.split() for text in definitions["definition"].sample(50, random_state=0)]
    edited = [[word for word in words if chance.random() > 0.15] + ["indeed"] for words in originals]
    texts = list(dict.fromkeys(" ".join(words) for words in originals + edited))
    every = wordnet.text_similarities(list(itertools.combinations(texts, 2))).query("score >= 0.8")
    found = wordnet.near_duplicates(texts)
    assert len(found.merge(every)) == len(found) >= 0.95 * len(every) > 20


def test_a_search_for_each_row_of_a_callers_table(wordnet):
    rows = wordnet.sql("""
        WITH pool (text) AS (VALUES ('a red car'), ('a small dog')),
        asked (text) AS (VALUES ('cars'), ('dogs'))
        SELECT asked.text, found.row FROM asked, nearest_texts(text, 'pool', k := 1) AS found ORDER BY 1
    """)
    assert rows.to_numpy().tolist() == [["cars", 1], ["dogs", 2]]


def test_nothing_to_search(wordnet):
    assert wordnet.nearest_texts("a dog", []).empty
    assert wordnet.near_duplicates([]).empty
    assert wordnet.nearest_texts("", ["a dog"])["score"].tolist() == [0]


def test_refusals(wordnet):
    for search, message in [
        (lambda: wordnet.nearest_texts("a dog", "synsets"), "Name the column.*definition"),
        (lambda: wordnet.nearest_texts("a dog", TEXTS, k=0), "at least 1"),
        (lambda: wordnet.near_duplicates("synsets", text_column="nope"), "Unknown column 'nope'"),
        (lambda: wordnet.near_duplicates(TEXTS, threshold=80), "at most 1"),
        (lambda: wordnet.near_duplicates("nope"), "nope"),
    ]:
        with pytest.raises(lexdb.LexdbError, match=message):
            search()


def test_commands(cli, wordnet_path, tmp_path):
    lines, table = tmp_path / "texts.txt", tmp_path / "texts.csv"
    lines.write_text("\r\n".join(text or "" for text in TEXTS), encoding="utf-8-sig")
    pd.DataFrame({"id": range(9), "headline": TEXTS}).to_csv(table, sep=";", index=False)
    options = ["--format", "csv", "--db", wordnet_path]
    for file in (lines, table):
        best = cli("nearest-texts", "rates rise again", file, "-k", 1, *options).stdout.splitlines()[1]
        assert best.startswith('9,"Rates rise, again",1.0')
        assert cli("near-duplicates", file, *options).stdout.splitlines()[1].startswith("1,6,")
    in_file = cli("nearest-texts", "a hunting dog", "--table", "synsets", "--column", "definition", *options)
    assert "hunting_dog.n.01" in in_file.stdout
    assert cli("near-duplicates", *options).exit_code == 2
