"""Several people and programs using one file."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import lexdb
from lexdb.core.writer import writing

LEXDB = [sys.executable, "-m", "lexdb"]
NAMES = "SELECT name FROM contents WHERE kind = 'corpus'"


def test_readers_keep_their_answers_while_others_write(team, tmp_path, ask):
    (tmp_path / "more.txt").write_text("More cats and dogs.")
    commands = [
        [*LEXDB, "load", "corpus", tmp_path / "more.txt", "--name", name, "--db", team] for name in "abc"
    ]
    with lexdb.open(team) as db, ThreadPoolExecutor(2) as pool:
        writers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for command in commands]

        def read(_):
            with lexdb.open(team) as fresh:
                return db.yule_q("cat", "dog"), fresh.yule_q("cat", "dog"), len(db.sql(NAMES))

        while any(writer.poll() is None for writer in writers):
            assert set(pool.map(read, range(2))) == {(0, 0, 2)}
        assert [writer.returncode for writer in writers] == [0, 0, 0]
        db.refresh()
        assert sorted(db.sql(NAMES)["name"]) == ["a", "b", "c", "news", "private"]


def test_a_second_writer_is_told_who_holds_the_lock_and_waits(team, ask):
    with writing(team) as writer:
        writer.connection.execute("CREATE TABLE first AS SELECT 1")
        command = [*LEXDB, "save", "--name", "second", "--query", "FROM first", "--db", team]
        second = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        assert f"process {os.getpid()}" in second.stderr.readline()
    second.communicate()
    assert ask(team, "FROM second") == [[1]]


@pytest.mark.parametrize(
    "write",
    [lambda path: lexdb.save_table(path, "t", query="SELECT 1"), lambda path: lexdb.drop(path, "private")],
    ids=["copy", "compact"],
)
def test_a_write_keeps_rights_links_and_users_work(team, tmp_path, client, ask, write):
    client(
        team,
        """
        CREATE SCHEMA mine;
        CREATE TABLE mine.words (word TEXT PRIMARY KEY); INSERT INTO mine.words VALUES ('cat');
        CREATE TABLE staff (id INT PRIMARY KEY, boss INT REFERENCES staff (id), twice AS (2 * id));
        INSERT INTO staff VALUES (9, NULL), (1, NULL); INSERT INTO staff VALUES (2, 1);
        UPDATE staff SET boss = 2 WHERE id = 9;
        CREATE SEQUENCE tickets;
        CREATE TABLE a_rota (ticket INT DEFAULT nextval('tickets'), id INT REFERENCES staff (id));
        INSERT INTO a_rota (id) VALUES (9);
        CREATE MACRO doggy(word) AS word_similarity(word, 'dog', measure := 'edge');
        CREATE VIEW scored AS SELECT doggy(word) FROM mine.words;
        """,
    )
    group = 4321 if os.geteuid() == 0 else os.getgroups()[-1]
    os.chown(team, -1, group)
    team.chmod(0o660)
    (tmp_path / "link.duckdb").symlink_to(team)
    write(tmp_path / "link.duckdb")
    assert (tmp_path / "link.duckdb").is_symlink()
    assert (team.stat().st_mode & 0o777, team.stat().st_gid) == (0o660, group)
    assert ask(team, "FROM scored") == [[2]]
    client(team, "INSERT INTO a_rota (id) VALUES (2)")
    assert ask(team, "SELECT ticket, boss, twice FROM a_rota JOIN staff USING (id) ORDER BY 1") == [
        [1, 2, 18],
        [2, 1, 4],
    ]


def test_a_query_spills_away_from_the_file(team, monkeypatch):
    monkeypatch.setenv("LEXDB_MEMORY_LIMIT", "60MB")
    team.parent.chmod(0o555)
    with lexdb.open(team) as db:
        db.sql("CREATE TEMP TABLE big AS SELECT md5(i::TEXT) FROM range(2500000) AS numbers (i)")
        spilled = db.sql("SELECT path FROM duckdb_temporary_files()")["path"]
    team.parent.chmod(0o755)
    assert len(spilled)
    assert not any(str(team.parent) in each or os.path.exists(each) for each in spilled)  # noqa: PTH110


def duckdb_client(path, then):
    script = (
        "import duckdb, os, sys; c = duckdb.connect(sys.argv[1]);"
        f"c.execute('CREATE TABLE theirs AS SELECT 7'); print(flush=True); {then}"
    )
    process = subprocess.Popen(
        [sys.executable, "-c", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    process.stdout.readline()
    return process


def test_a_client_that_holds_the_file_loses_nothing(team, ask):
    with duckdb_client(team, "input(); c.close()") as holder:
        with pytest.raises(lexdb.DatabaseFileError, match=r"open for writing\. Close it"):
            lexdb.drop(team, "private")
        holder.communicate(b"\n")
    assert ask(team, "FROM theirs") == [[7]]


def test_a_log_left_by_a_client_is_read_and_never_lost(team, client, ask):
    duckdb_client(team, "os._exit(0)").communicate()
    assert ask(team, "FROM theirs") == [[7]]
    with pytest.raises(lexdb.DatabaseFileError, match="CHECKPOINT"):
        lexdb.drop(team, "private")
    client(team, "CHECKPOINT")
    lexdb.drop(team, "private")
    assert ask(team, "FROM theirs") == [[7]]


def test_a_client_that_writes_during_a_load_wins(team, ask):
    with pytest.raises(lexdb.DatabaseFileError, match="Another program changed"), writing(team):
        duckdb_client(team, "c.close()").communicate()
    assert ask(team, "FROM theirs") == [[7]]


def test_saving_a_frame_a_file_and_a_query(team, tmp_path, cli, ask):
    odd = 'my "pairs"; DROP TABLE lx_words; --'
    lexdb.save_table(team, odd, pd.DataFrame({"a": ["cat"], "b": ["dog"]}))
    (tmp_path / "rows.csv").write_text("word,code,size\nnull,007,1.5\nNA,010,\n")
    assert cli("save", tmp_path / "rows.csv", "--name", "rows", "--db", team).exit_code == 0
    lexdb.save_table(
        team, "scored", query="SELECT word_similarity('cat', 'dog', measure := 'edge'); -- a note"
    )
    assert ask(team, "SELECT word, code, coalesce(size * 2, 0) FROM rows") == [
        ["null", "007", 3],
        ["NA", "010", 0],
    ]
    assert ask(team, "FROM scored") == [[2]]
    with lexdb.open(team) as db:
        assert set(db.info().query("kind == 'table'")["name"]) == {odd, "rows", "scored"}
    lexdb.drop(team, odd)
    assert ask(team, "SELECT count(*) > 0 FROM lx_words") == [[True]]


@pytest.mark.parametrize(
    ("name", "query", "message"),
    [
        ("Senses", "SELECT 1", "lexdb's own"),
        ("lx_words", "SELECT 1", "lexdb's own"),
        ("MINE", "SELECT 2", "in use"),
        ("other", "SELECT 1; DELETE FROM lx_words", "one SELECT"),
    ],
)
def test_saving_overwrites_nothing(team, client, name, query, message):
    client(team, "CREATE TABLE mine AS SELECT 1")
    before = team.read_bytes()
    with pytest.raises(lexdb.InputError, match=message):
        lexdb.save_table(team, name, query=query)
    assert team.read_bytes() == before
