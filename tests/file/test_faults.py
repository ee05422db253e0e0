"""A write that is killed, interrupted or out of room leaves the old file whole."""

import random
import resource
import signal
import subprocess
import sys
import time

import pytest

import lexdb


@pytest.fixture
def load(team, tmp_path):
    chance = random.Random(3)
    lines = (" ".join(f"w{chance.randrange(9000)}" for _ in range(12)) for _ in range(20_000))
    (tmp_path / "text.txt").write_text("\n".join(lines))
    options = ["--tokenized", "--name", "big", "--db", team]
    return [sys.executable, "-m", "lexdb", "load", "corpus", tmp_path / "text.txt", *options]


def litter(path):
    return {each.name for each in path.parent.iterdir()} - {path.name, f".{path.name}.lock"}


def begun(command, path):
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    while not list(path.parent.glob(".*.writing/scratch")) and process.poll() is None:
        time.sleep(0.002)
    return process


@pytest.mark.parametrize("delay", [0, 0.15, 0.4, 0.8])
def test_kill(team, load, delay):
    before = team.read_bytes()
    process = begun(load, team)
    time.sleep(delay)
    process.kill()
    process.communicate()
    if team.read_bytes() != before:  # it had finished
        with lexdb.open(team) as db:
            assert db.check()["problems"].sum() == 0
    lexdb.save_table(team, "next", query="SELECT 1")
    assert not litter(team)


def test_ctrl_c(team, load):
    before = team.read_bytes()
    process = begun(load, team)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    assert team.read_bytes() == before
    assert not litter(team)


@pytest.mark.parametrize("room", [0.5, 1.05], ids=["for the copy", "for the new rows"])
def test_no_room(team, load, room):
    before = team.read_bytes()
    limit = int(len(before) * room)
    done = subprocess.run(
        load,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert done.stderr.splitlines()[-1].startswith("Error: The disk is full")
    assert team.read_bytes() == before
    assert not litter(team)


def test_a_terminated_export_leaves_no_copy(team):
    before = set(team.parent.iterdir())
    script = "import lexdb, sys; lexdb.export_file(sys.argv[1], sys.argv[1] + '.part', sentences=False)"
    with subprocess.Popen([sys.executable, "-c", script, team]) as process:
        while not (copies := list(team.parent.glob(".lexdb-*/copy.duckdb"))) and process.poll() is None:
            time.sleep(0.002)
        assert copies[0].parent.stat().st_mode & 0o777 == 0o700
        process.terminate()
    assert (process.returncode, set(team.parent.iterdir())) == (128 + signal.SIGTERM, before)
