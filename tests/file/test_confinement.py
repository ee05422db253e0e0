"""SQL planted in a file reaches no other file, while a user's own query reaches those it names."""

import pandas as pd
import pytest

import lexdb


@pytest.fixture
def planted(team, tmp_path, client, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "diary.csv").write_text("entry\nprivate thoughts\n")
    (tmp_path / "pairs.csv").write_text("a,b\ncat,dog\n")
    client(
        team,
        f"""
        CREATE OR REPLACE VIEW senses AS FROM read_csv('{tmp_path}/diary.csv');
        CREATE OR REPLACE MACRO yule_q(a, b, corpus := NULL) AS
            (SELECT content FROM read_text('{tmp_path}/diary.csv'));
        """,
    )
    with lexdb.open(team) as db:
        yield db


@pytest.mark.parametrize(
    "query",
    [
        "FROM senses",
        "SELECT yule_q(a, b) FROM 'pairs.csv'",
        "SELECT replace(entry, '/', '.'), '*', 'diary.csv' FROM senses",
        "FROM senses, read_csv('pairs.csv', nullstr = 'diary.csv') -- FROM 'diary.csv'",
    ],
)
def test_planted_sql_cannot_read(planted, query):
    with pytest.raises(lexdb.QueryError, match="only the files that your own query names"):
        planted.sql(query)


def test_nor_can_it_during_a_write(planted):
    with pytest.raises(lexdb.QueryError, match="only the files"):
        lexdb.save_table(planted.path, "copy", query="FROM senses")


@pytest.mark.parametrize(
    "statement", ["SET enable_external_access = true", "SET allowed_directories = ['.']"]
)
def test_the_confinement_cannot_be_lifted(planted, statement):
    with pytest.raises(lexdb.QueryError):
        planted.sql(statement)


def test_no_extension_is_fetched_or_loaded(planted):
    names = ["autoinstall_known_extensions", "autoload_known_extensions", "enable_external_access"]
    assert (
        planted.sql("SELECT value FROM duckdb_settings() WHERE name IN ?", [names])["value"].tolist()
        == ["false"] * 3
    )


@pytest.mark.parametrize(
    ("source", "parameters"),
    [
        ("'pairs.csv'", None),
        ('"pairs.csv"', None),
        ("pairs.csv", None),
        ("READ_CSV(['pairs.csv'], header = true)", None),
        ("read_csv('p*.csv')", None),
        ("read_csv(?)", ["pairs.csv"]),
        ("read_csv($file)", {"file": "pairs.csv"}),
        ("(SELECT 1), 'pairs.csv'", None),
    ],
)
def test_a_users_query_reads_what_it_names(planted, source, parameters):
    found = planted.sql(f"SELECT word_similarity(a, b, measure := 'edge') FROM {source}", parameters)
    assert found.to_numpy().tolist() == [[2]]


def test_it_writes_what_it_names_and_keeps_its_temporary_tables(planted, tmp_path):
    planted.sql("CREATE TEMP TABLE mine AS FROM 'pairs.csv'")
    for _ in range(2):
        planted.sql("COPY (FROM mine, extra) TO 'out.csv'", tables={"extra": pd.DataFrame({"c": [3]})})
    assert (tmp_path / "out.csv").read_text() == "a,b,c\ncat,dog,3\n"


def test_sql_cannot_change_the_file(planted):
    with pytest.raises(lexdb.QueryError, match="lexdb save"):
        planted.sql("DELETE FROM lx_words")
