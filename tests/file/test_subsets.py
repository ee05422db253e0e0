"""Seeing what a file holds, dropping from it, and exporting part of it."""

import random
from collections import defaultdict

import pandas as pd
import pytest

import lexdb

THINGS = "SELECT name FROM contents WHERE kind IN ('wordnet', 'corpus')"


def test_info_says_that_the_text_is_in_the_file(team, cli):
    done = cli("info", "--db", team)
    assert "the full text of its 4 sentences" in done.stdout
    assert "--no-sentences" in done.stderr


def test_dropped_text_is_gone_from_the_bytes(team, cli, ask):
    assert b"quokka" in team.read_bytes()
    assert cli("drop", "corpus", "private", "--db", team).exit_code == 0
    assert b"quokka" not in team.read_bytes()
    assert ask(team, THINGS) == [["animals"], ["news"]]


def test_a_dropped_lexicon_leaves_no_row(team):
    lexdb.drop(team, "animals")
    with lexdb.open(team) as db:
        assert set(db.info()["kind"]) == {"corpus"}
        assert db.check()["problems"].sum() == 0


def test_drop_asks_when_a_name_is_unknown_or_ambiguous(team):
    lexdb.count_ic(team, name="news", corpus="news")
    with pytest.raises(lexdb.InputError, match="the ic or the corpus"):
        lexdb.drop(team, "news")
    with pytest.raises(lexdb.InputError, match="Choose from: news, private"):
        lexdb.drop(team, "olds", "corpus")


def test_a_subset_has_only_what_was_asked_for(team, tmp_path, client, cli, ask):
    client(
        team,
        """
        CREATE TABLE salaries AS SELECT 'marmalade' AS who; CREATE MACRO mine() AS TABLE FROM salaries;
        CREATE SCHEMA marmalade; CREATE SEQUENCE marmalade_ids; CREATE TYPE jam AS ENUM ('marmalade');
        CREATE TABLE lx_mine AS SELECT 'marmalade'; COMMENT ON TABLE lx_words IS 'marmalade';
        CREATE INDEX marmalade_index ON lx_words (word); CREATE OR REPLACE VIEW senses AS SELECT 'marmalade';
        """,
    )
    part = tmp_path / "part.duckdb"
    assert cli("export", "file", part, "--corpus", "news", "--no-sentences", "--db", team).exit_code == 0
    assert ask(part, THINGS) == [["animals"], ["news"]]
    assert not any(word in part.read_bytes() for word in (b"quokka", b"marmalade"))
    assert ask(part, "SELECT count(*), yule_q('cat', 'dog') FROM lx_sentences") == [[0, 0]]
    with lexdb.open(part) as db:
        assert db.check()["problems"].sum() == 0
        with pytest.raises(lexdb.LexdbError, match=r"sentences|text"):
            db.concordance("cat")
    assert "exists already" in cli("export", "file", part, "--db", team).stderr


def test_parquet_has_the_views_rows(team, tmp_path, ask):
    lexdb.save_table(team, "../odd name", query="SELECT 1 AS one")
    lexdb.export_parquet(team, tmp_path / "out", corpora="news", users_tables=True)
    ngrams = pd.read_parquet(tmp_path / "out" / "ngrams.parquet")
    expected = ask(team, "SELECT corpus, ngram, count FROM ngrams WHERE corpus = 'news'")
    assert sorted(ngrams[["corpus", "ngram", "count"]].to_numpy().tolist()) == sorted(expected)
    assert pd.read_parquet(tmp_path / "out" / "..%2Fodd name.parquet")["one"].tolist() == [1]
    assert {each.name for each in tmp_path.iterdir()} == {"shared", "out"}


def test_a_replaced_language_model_stays_the_default(team, ask):
    for name, replace in (("first", False), ("second", False), ("first", True)):
        lexdb.train_lm(team, name=name, method="ml", replace=replace)
    assert ask(team, "SELECT name FROM contents WHERE kind = 'lm'") == [["first"], ["second"]]


@pytest.mark.parametrize("method", ["good_turing", "ml", "combined"])
def test_without_sentences_no_phrase_of_one_document_stays(team, tmp_path, ask, method):
    chance = random.Random(1)
    words = ["cat", "dog", "pet", "saw", "ran", "the"]
    documents = [[chance.choices(words, k=chance.randint(1, 7)) for _ in range(12)] for _ in range(6)]
    documents[0] += [["my", "secret", "plan", "is", "here"]] * 3
    texts = ["\n".join(map(" ".join, sentences)) for sentences in documents]
    lexdb.load_texts(team, texts, name="made", tokenized=True, order=5)
    lexdb.train_lm(team, corpus="made", name="model", method=method)
    holders = defaultdict(set)
    for number, sentences in enumerate(documents):
        for marked in (["<s>", *sentence, "</s>"] for sentence in sentences):
            for n in (3, 4, 5):
                for start in range(len(marked) - n + 1):
                    holders[" ".join(marked[start : start + n])].add(number)
    shared = {ngram for ngram, held_by in holders.items() if len(held_by) > 1}

    part, again = tmp_path / "part.duckdb", tmp_path / "again.duckdb"
    lexdb.export_file(team, part, corpora="made", sentences=False)
    ngrams = "SELECT ngram, count FROM ngrams WHERE corpus = 'made' AND n > 2 ORDER BY ALL"
    assert ask(part, ngrams) == [row for row in ask(team, ngrams) if row[0] in shared]
    with lexdb.open(part) as db:
        assert db.check()["problems"].sum() == 0
        assert set(db.ngrams(3, k=None)["ngram"]) <= shared
        with pytest.raises(lexdb.QueryError, match="needs its sentences"):
            db.association("cat", "dog", context="distance2")
        db.export_arpa(tmp_path / "model.arpa")
        for context in ("my secret", "the cat", "dog", "saw ran"):
            assert db.lm_next_words(context, k=100)["probability"].sum() == pytest.approx(1)
    listed = (tmp_path / "model.arpa").read_text().partition("3-grams:\n")[2].split("\n\n")[0].splitlines()
    assert listed
    assert {line.split("\t")[1] for line in listed} <= shared
    if method == "ml":
        lexdb.export_file(part, again, sentences=False)
        assert ask(again, ngrams) == ask(part, ngrams)


def test_long_sentences_leave_only_their_pairs(team, tmp_path, ask, monkeypatch):
    long = " ".join(f"w{number}" for number in range(1200))
    lexdb.load_texts(team, [long, "w1 w2", "w1 w9000", "w3", "w7"], name="long", tokenized=True)
    held = """
        SELECT count(*) > 0, yule_q('w3', 'w2', corpus := 'long'), association('w1', 'w2', corpus := 'long')
        FROM lx_long_sentences
    """
    [[had, *scores]] = ask(team, held)
    lexdb.export_file(team, tmp_path / "part.duckdb", sentences=False)
    assert (had, ask(tmp_path / "part.duckdb", held)) == (True, [[False, *scores]])
    with lexdb.open(tmp_path / "part.duckdb") as db:
        assert db.check()["problems"].sum() == 0
    monkeypatch.setattr("lexdb.file.subsets.MOST_LONG_PAIRS", 1000)
    with pytest.raises(lexdb.InputError, match="--rare-phrases"):
        lexdb.export_file(team, tmp_path / "refused.duckdb", sentences=False)
    lexdb.export_file(team, tmp_path / "kept.duckdb", sentences=False, rare_phrases=True)
    assert ask(tmp_path / "kept.duckdb", "SELECT count FROM ngrams WHERE ngram = 'w1 w2 w3'") == [[1]]


def test_the_graph_method_refuses_a_corpus_that_lost_trigrams(team, tmp_path, ask):
    parse = "[{{'word': '{0}', 'lemma': '{0}', 'tag': 'NN', 'head': 1, 'entity': '', 'entity_start': 0}}]"
    query = f"""
        WITH parsed (a, b, parse_a, parse_b) AS (
            SELECT 'cat', 'saw', {parse.format("cat")}, {parse.format("saw")}
        )
        SELECT score FROM text_similarities('parsed', method := 'graph', corpus := 'news')
    """
    assert len(ask(team, query)) == 1
    lexdb.export_file(team, tmp_path / "part.duckdb", sentences=False)
    with pytest.raises(lexdb.QueryError, match="needs its sentences"):
        ask(tmp_path / "part.duckdb", query)
