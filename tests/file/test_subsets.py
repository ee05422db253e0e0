"""Seeing what a file holds, dropping from it, and exporting part of it."""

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
        team, "CREATE TABLE salaries AS SELECT 'marmalade' AS who; CREATE MACRO mine() AS TABLE FROM salaries"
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
