"""Revisions, upgrading, and files that are not what they should be."""

import json
import lzma
import re
from pathlib import Path

import duckdb
import pytest
from alembic import command
from alembic.script import ScriptDirectory

import lexdb
from lexdb.migrations import configuration, migrate
from lexdb.schema.file import REVISION

REVISIONS = [each.revision for each in ScriptDirectory.from_config(configuration(None)).walk_revisions()]
RELEASED = Path(__file__).parent / "released"


def test_the_revisions_make_the_tables_that_the_schema_describes(team, client):
    client(team, "CREATE TABLE users_own AS SELECT 1")
    command.check(configuration(team))
    assert REVISIONS[0] == REVISION


def test_a_revision_imports_nothing_of_lexdbs():
    for each in ScriptDirectory.from_config(configuration(None)).walk_revisions():
        assert not re.search(r"(?:from|import) lexdb", Path(each.path).read_text(encoding="utf-8"))


@pytest.fixture
def released(tmp_path):
    """A file that the first release wrote; see released/make.py."""
    path = tmp_path / "released.duckdb"
    path.write_bytes(lzma.decompress((RELEASED / "released.duckdb.xz").read_bytes()))
    return path


def test_the_baseline_makes_the_released_tables(released, tmp_path):
    def catalog(path):
        with duckdb.connect(path, read_only=True) as connection:
            return [
                connection.sql(f"{query} WHERE table_name LIKE 'lx\\_%' ESCAPE '\\' ORDER BY ALL").fetchall()
                for query in (
                    "SELECT sql, comment FROM duckdb_tables()",
                    "SELECT sql FROM duckdb_indexes()",
                    "SELECT table_name, column_name, comment FROM duckdb_columns() "
                    "SEMI JOIN duckdb_tables() USING (table_oid)",
                )
            ]

    migrate(tmp_path / "baseline.duckdb", "0008")
    assert catalog(tmp_path / "baseline.duckdb") == catalog(released)


def test_a_released_file_gives_the_releases_answers_once_upgraded(released):
    with pytest.raises(lexdb.DatabaseFileError, match="lexdb upgrade"):
        lexdb.open(released)
    lexdb.upgrade(released)
    command.check(configuration(released))
    with duckdb.connect(released, read_only=True) as connection:
        for query, rows in json.loads((RELEASED / "answers.json").read_text()).items():
            found = connection.sql(query).order("ALL").fetchall()
            assert found == [pytest.approx(tuple(row)) for row in rows], query
    lexdb.drop(released, "plain")
    with lexdb.open(released) as db:
        assert db.check()["problems"].sum() == 0
        assert db.word_similarity("puppy", "dog") > db.word_similarity("puppy", "punt")
        assert db.text_similarity("a cat", "a pet") > db.text_similarity("a cat", "a punt")


def test_upgrade_restores_stored_sql_and_spares_a_table_in_its_place(team, client, cli, ask):
    client(
        team, "CREATE OR REPLACE MACRO yule_q(a, b) AS 99; DROP VIEW senses; CREATE TABLE senses AS SELECT 5"
    )
    assert "stored views and macros" in cli("check", "--db", team).stdout
    assert "their own 'senses'" in cli("upgrade", "--db", team).stderr
    assert ask(team, "SELECT yule_q('cat', 'dog'), (FROM senses)") == [[0, 5]]


def test_other_stored_sql_asks_for_an_upgrade(team, client, ask):
    client(team, "UPDATE lx_stored SET checksum = 'older' WHERE name = 'yule_q'")
    with pytest.raises(lexdb.DatabaseFileError, match="lexdb upgrade"):
        lexdb.open(team)
    lexdb.upgrade(team)
    assert ask(team, "SELECT yule_q('cat', 'dog')") == [[0]]


def test_a_users_macro_is_never_called_in_place_of_lexdbs(team, client, ask):
    client(team, "DELETE FROM lx_stored WHERE name = 'yule_q'; CREATE OR REPLACE MACRO yule_q(a, b) AS 99")
    lexdb.upgrade(team)
    assert ask(team, "SELECT yule_q('cat', 'dog')") == [[99]]
    with lexdb.open(team) as db, pytest.raises(lexdb.DatabaseFileError, match="lacks lexdb's yule_q"):
        db.yule_q("cat", "dog")


def newer(path, client):
    client(path, "UPDATE lx_revision SET version_num = '9999'")


def foreign(path, client):
    path.unlink()
    client(path, "CREATE TABLE accounts AS SELECT 1")


def not_a_database(path, _):
    path.write_text("word,count\n" * 2000)


def cut_short(path, _):
    path.write_bytes(path.read_bytes()[:20_000])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "newer lexdb"),
        (foreign, "not lexdb's"),
        (not_a_database, "not a DuckDB"),
        (cut_short, "damaged"),
    ],
)
def test_a_wrong_file_is_refused_and_left_alone(team, client, cli, spoil, message):
    spoil(team, client)
    before = team.read_bytes()
    for words in (["info"], ["upgrade"], ["drop", "news"]):
        done = cli(*words, "--db", team)
        assert done.exit_code == 1
        assert message in done.stderr
    assert team.read_bytes() == before


def test_check_passes_a_sound_file(wordnet_path, team, cli):
    assert [cli("check", "--db", path).exit_code for path in (wordnet_path, team)] == [0, 0]


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("INSERT INTO lx_synsets FROM lx_synsets LIMIT 1", "lx_synsets has one row"),
        ("DELETE FROM lx_synsets WHERE name = 'cat'", "lx_senses.synset_id"),
        ("DELETE FROM lx_closure WHERE distance = 1", "closure"),
        ("UPDATE lx_words SET count = count + 1 WHERE word = 'cat'", "count"),
        ("UPDATE lx_ic SET ic = -ic", "IC is never negative"),
    ],
)
def test_check_finds(team, client, cli, damage, finding):
    client(team, damage)
    done = cli("check", "--db", team)
    assert done.exit_code == 1
    assert finding in done.stdout


def test_check_reads_every_block(team, cli, ask):
    [[block]] = ask(team, "SELECT max(block_id) FROM pragma_storage_info('lx_ngrams')")
    with team.open("r+b") as file:
        file.seek(3 * 4096 + block * 262_144 + 100)
        file.write(b"rot")
    assert "damaged" in cli("check", "--db", team).stderr
