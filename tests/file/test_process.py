"""lexdb in a process: signals, threads, pickles and odd surroundings."""

import copy
import getpass
import multiprocessing
import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import lexdb
from lexdb.core.writer import writing

ENDLESS = "SELECT sum(levenshtein(repeat('a', 50) || range, repeat('b', 100))) FROM range(1000000000)"
DEAF = "SELECT levenshtein(repeat('a', 1000000), repeat('b', 1000000))"
SCRIPT = """
import lexdb, sys
lexdb.open(sys.argv[1], on_sql=lambda sql: print(sql, file=sys.stderr)).sql(sys.argv[2])
"""


def held(path):
    """How many versions of a file this process has open."""
    versions = set()
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            versions |= {link.stat().st_ino} if str(link.readlink()).startswith(str(path)) else set()
    return len(versions)


@pytest.mark.parametrize(
    ("number", "query", "through"),
    [
        (signal.SIGINT, ENDLESS, "python"),
        (signal.SIGINT, ENDLESS, "command"),
        (signal.SIGINT, DEAF, "command"),
        (signal.SIGTERM, ENDLESS, "python"),
        (signal.SIGTERM, DEAF, "python"),
        (signal.SIGTERM, ENDLESS, "command"),
    ],
)
def test_a_signal_stops_a_query_and_leaves_nothing(empty_path, tmp_path, number, query, through):
    command = ["-m", "lexdb", "sql", query, "--show-sql", "--db", empty_path]
    with subprocess.Popen(
        [sys.executable, *(command if through == "command" else ["-c", SCRIPT, empty_path, query])],
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.stderr.readline()
            assert [each.stat().st_mode & 0o777 for each in tmp_path.iterdir()] == [0o700]
            time.sleep(0.3)
            process.send_signal(number)
            assert process.wait(30) != 0
        finally:
            process.kill()
        said = process.stderr.read()
    assert (
        said.endswith("KeyboardInterrupt\n")
        if (number, through) == (signal.SIGINT, "python")
        else "Error" not in said
    )
    assert not list(tmp_path.iterdir())


def test_what_a_killed_process_left_is_cleared_and_what_is_in_use_is_not(empty_path, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with lexdb.open(empty_path):
        [in_use] = tmp_path.iterdir()
        (tmp_path / f".lexdb-{'0' * 16}.tmp" / "spill").mkdir(parents=True)
        for each in tmp_path.iterdir():
            os.utime(each, (0, 0))
        lexdb.open(empty_path).close()
        assert list(tmp_path.iterdir()) == [in_use]


def test_refresh_and_close_let_go_of_the_file(team):
    db = lexdb.open(team)
    cat = db.synset("cat")
    lexdb.drop(team, "private")
    db.refresh()
    assert held(team) == 1
    with pytest.raises(lexdb.InputError, match="before refresh"):
        cat.examples()
    assert db.synset("cat").lemmas() == ["cat", "pet"]
    db.close()
    assert held(team) == 0


def test_close_stops_another_threads_query_with_a_message(team):
    shown = []
    db = lexdb.open(team, on_sql=shown.append)
    with ThreadPoolExecutor(1) as pool:
        query = pool.submit(db.sql, ENDLESS)
        while not shown:
            time.sleep(0.05)
        db.close()
        with pytest.raises(lexdb.DatabaseFileError, match="closed"):
            query.result()
    assert held(team) == 0


def test_pickles_outlast_the_version_of_the_file(team):
    with lexdb.open(team) as db:
        cat = db.synset("cat")
        pickled = pickle.dumps((db, cat, cat.senses()[1]))
    assert copy.deepcopy(cat) == cat
    lexdb.drop(team, "private")
    again, synset, sense = pickle.loads(pickled)
    assert (synset, sense.lemma, sense.synset.hypernyms()) == (cat, "pet", [again.synset("animal")])
    again.close()


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_process_pool_takes_and_gives_them(team, start):
    with lexdb.open(team) as db, ProcessPoolExecutor(1, multiprocessing.get_context(start)) as pool:
        cat = pool.submit(db.synset, "cat").result()
        assert pool.submit(cat.hypernyms).result() == [db.synset("animal")]
        assert cat.lowest_common_hypernyms(db.synset("dog")) == [db.synset("animal")]


@pytest.mark.parametrize("folder", ["a#b%20c", "it's [x] *", "count=1"])
def test_a_file_may_lie_in_any_folder(tmp_path, folder, ask):
    path = tmp_path / folder / "new.duckdb"
    path.parent.mkdir()
    with writing(path):
        pass
    lexdb.save_table(path, "mine", query="SELECT 1")
    lexdb.export_parquet(path, path.with_name("out"), users_tables=True)
    assert ask(path, "FROM mine") == [[1]]
    assert [each.name for each in tmp_path.iterdir()] == [folder]


def test_a_question_mark_in_a_folder_allows_reading_and_refuses_writing(team, cli, ask):
    named = team.rename(team.with_name("why?.duckdb"))
    lexdb.save_table(named, "mine", query="SELECT 1")
    moved = team.parent.rename(team.parent.with_name("why?")) / named.name
    assert ask(moved, "FROM mine") == [[1]]
    assert "Rename the folder" in cli("drop", "mine", "--db", moved).stderr


def test_the_memory_limit_is_a_size_or_a_message(empty_path, monkeypatch, cli):
    monkeypatch.setenv("LEXDB_MEMORY_LIMIT", str(2**32))
    assert "4.0 GiB" in cli("sql", "SELECT current_setting('memory_limit')", "--db", empty_path).stdout
    monkeypatch.setenv("LEXDB_MEMORY_LIMIT", "plenty")
    assert "such as 4GB" in cli("sql", "SELECT 1", "--db", empty_path).stderr


@pytest.mark.parametrize(
    "words", [["sim", "caf\udce9", "cat"], ["sql", "SELECT '\udce9'"], ["show", "\udce9"], ["drop", "\udce9"]]
)
def test_an_argument_that_is_not_utf8_gets_a_message(team, cli, words):
    done = cli(*words, "--db", team)
    assert (done.exit_code, done.stderr[:6]) == (1, "Error:")


def test_a_path_that_is_not_utf8_gets_a_message(team, cli):
    assert "not UTF-8" in cli("info", "--db", shutil.copy(team, team.with_name("caf\udce9.duckdb"))).stderr


def test_a_user_with_no_name_can_write(team, monkeypatch, ask):
    for name in ("LOGNAME", "USER", "LNAME", "USERNAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(os, "getuid", lambda: 54321)
    with pytest.raises((KeyError, OSError)):
        getpass.getuser()
    lexdb.save_table(team, "mine", query="SELECT 1")
    assert ask(team, "FROM mine") == [[1]]
