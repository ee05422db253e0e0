"""SQL planted in a file reaches no other file, while a user's own query reaches those it names."""

from pathlib import Path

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
        CREATE MACRO peek(file) AS TABLE FROM read_text(file || '');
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
        ("read_csv(?)", [["pairs.csv"]]),
        ("read_csv($1)", [Path("pairs.csv")]),
        ("(SELECT 'é' /* FROM 'diary.csv' */), 'pairs.csv'", None),
        ("'pairs.csv' AS mine WHERE mine.a = 'cat'", None),
        ("'./pairs.csv' WHERE pairs.a = 'cat'", None),
        ("'shared/../pairs.csv'", None),
        ("query_table('pairs.csv')", None),
        ("query_table(?)", ["pairs.csv"]),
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


@pytest.mark.parametrize("other", ["tmp_pairs.csv", "pairs.csv.wal"])
def test_naming_a_file_reaches_none_of_its_neighbours(planted, tmp_path, other):
    (tmp_path / other).write_text("private")
    for query in ["FROM 'pairs.csv', peek('{}')", "COPY (FROM peek('{}' || '')) TO 'pairs.csv'"]:
        with pytest.raises(lexdb.QueryError, match="only the files"):
            planted.sql(query.format(f"{other[:4]}' || '{other[4:]}"))
    planted.sql("COPY (SELECT 1) TO 'pairs.csv'")
    assert (tmp_path / other).read_text() == "private"


def test_a_file_is_reached_only_by_the_statement_that_names_it(planted):
    planted.sql("FROM 'diary.csv'")
    with pytest.raises(lexdb.QueryError, match="only the files"):
        planted.sql("FROM senses")


def test_naming_a_file_keeps_the_session_and_the_version(planted):
    planted.sql("""
        CREATE TEMP MACRO loud(word, mark := '!') AS upper(word) || mark; SET VARIABLE n = 3;
        CREATE TEMP TYPE pet AS ENUM ('dog', 'cat'); CREATE TEMP TABLE pets AS SELECT 'cat'::pet AS kind;
        CREATE TEMP VIEW mine AS FROM 'pairs.csv'
    """)
    lexdb.drop(planted.path, "private")
    found = planted.sql("""
        SELECT loud(mine.a), getvariable('n'), enum_code(kind), (SELECT count(*) FROM corpora)
        FROM 'pairs.csv', mine, pets
    """)
    assert found.to_numpy().tolist() == [["CAT!", 3, 1, 2]]


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("SELECT a, b FROM text_similarities('pairs.csv')", [["cat", "dog"]]),
        ("PIVOT 'pairs.csv' ON b", [["cat", 1]]),
        ("SELECT dog FROM (PIVOT read_csv('pairs.csv') ON b)", [[1]]),
        ("UNPIVOT 'pairs.csv' ON a, b", [["a", "cat"], ["b", "dog"]]),
        ("SELECT column_name FROM (DESCRIBE 'pairs.csv')", [["a"], ["b"]]),
        ("SELECT 'pairs.csv', a FROM 'pairs.csv'", [["pairs.csv", "cat"]]),
        ("SELECT filename FROM read_csv('./p*.csv', filename = true)", [["./pairs.csv"]]),
        ("SELECT size FROM read_text('*.csv') AS t WHERE t.filename = 'pairs.csv'", [[12]]),
        ("FROM glob('*.csv') WITH ORDINALITY", [["diary.csv", 1], ["pairs.csv", 2]]),
        ("CREATE TEMP TABLE t (a TEXT, b TEXT); COPY t FROM 'pairs.csv' (HEADER); FROM t", [["cat", "dog"]]),
        ("CREATE TEMP TABLE t (a TEXT); INSERT INTO t SELECT b FROM 'pairs.csv' RETURNING a", [["dog"]]),
        ("COPY (FROM 'pairs.csv') TO 'x.parquet' (FORMAT parquet); FROM 'x.parquet'", [["cat", "dog"]]),
        ("COPY (SELECT 1 AS n) TO 'x.csv.gz'; FROM 'x.csv.gz'", [[1]]),
        ('WITH "pairs.csv" AS (SELECT 5) FROM "pairs.csv"', [[5]]),
    ],
)
def test_every_kind_of_statement_finds_its_files(planted, query, rows):
    assert planted.sql(query).to_numpy().tolist() == rows


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("FROM 'absent.csv'", 'No files found that match the pattern "absent.csv"'),
        ("FROM text_similarities('absent.csv')", 'No files found that match the pattern "absent.csv"'),
        ("COPY (SELECT 1) TO 'shared/team.duckdb'", "will not be overwritten"),
        ("COPY (SELECT error('no') FROM 'diary.csv') TO 'pairs.csv'", "no"),
        ("ATTACH 'new.duckdb'", "READ_ONLY"),
    ],
)
def test_a_statement_that_fails_says_why_and_spoils_nothing(planted, tmp_path, query, message):
    with pytest.raises(lexdb.LexdbError, match=message):
        planted.sql(query)
    assert {each.name for each in tmp_path.iterdir()} == {"shared", "diary.csv", "pairs.csv"}
    assert (tmp_path / "pairs.csv").read_text() == "a,b\ncat,dog\n"


def test_a_saved_query_reads_what_it_names(planted, ask):
    lexdb.save_table(planted.path, "scored", query="SELECT b FROM text_similarities('pairs.csv')")
    lexdb.save_table(planted.path, "turned", query="PIVOT 'pairs.csv' ON b")
    assert ask(planted.path, "FROM scored, turned") == [["dog", "cat", 1]]


@pytest.mark.parametrize("ending", ["parquet", "csv.gz", "jsonl"])
def test_many_threads_read_a_file_rightly(planted, ending):
    rows = "SELECT range AS n, md5(range::TEXT) AS text FROM range(100000)"
    options = "(ROW_GROUP_SIZE 2048)" if ending == "parquet" else ""
    planted.sql(f"SET threads = 8; COPY ({rows}) TO 'many.{ending}' {options}")
    total = "SELECT bit_xor(hash(n, text)) FROM "
    expected = planted.sql(f"{total} ({rows})")
    for _ in range(30 if ending == "parquet" else 1):
        assert planted.sql(f"{total} 'many.{ending}'").equals(expected)
