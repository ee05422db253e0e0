"""Real schedulers and workers, on loopback."""

import os
import signal
import socket
import subprocess
import sys

import cloudpickle
import distributed
import pytest
from corpus_oracle import contents, random_documents

import lexdb
from lexdb.corpus.counting import cluster as clusters


class DieOnce(distributed.WorkerPlugin):
    """Kills the first worker that starts a task after the words have been numbered."""

    def __init__(self, shared):
        self.shared = shared

    def transition(self, key, start, finish, **_):
        if finish == "executing" and any(self.shared.glob("*/numbering-*")):
            try:
                (self.shared / "killed").touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


def test_the_result_equals_the_local_one_though_a_worker_is_killed(path, tmp_path):
    documents, shared = random_documents(5, documents=60), tmp_path / "shared"
    shared.mkdir()
    lexdb.load_texts(path, documents, name="local", tokenized=True)
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        cloudpickle.register_pickle_by_value(sys.modules[__name__])
        with distributed.Client(cluster, set_as_default=False) as client:
            client.register_plugin(DieOnce(shared))
        lexdb.load_texts(
            path,
            documents,
            name="cluster",
            tokenized=True,
            cluster=cluster.scheduler_address,
            shared=shared,
            shard_words=800,
        )
    assert [each.name for each in shared.iterdir()] == ["killed"]
    assert contents(path, "cluster") == contents(path, "local")


def test_a_scheduler_that_does_not_answer(path, monkeypatch):
    monkeypatch.setattr(clusters, "PATIENCE", 0.2)
    with socket.socket() as ours:  # bound, so that it is no one else's, but not listening
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(lexdb.InputError, match="No Dask scheduler"):
            lexdb.load_texts(path, ["a"], name="c", cluster=f"tcp://127.0.0.1:{ours.getsockname()[1]}")


@pytest.fixture
def small_cluster(tmp_path, monkeypatch):
    """The address of a scheduler with one worker, and their two processes."""
    monkeypatch.setattr(clusters, "PATIENCE", 3)
    listing = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    own = {"scheduler": ["--port", "0"], "worker": ["--no-nanny", "--nthreads", "1"]}
    processes = {
        role: subprocess.Popen(
            [sys.executable, "-m", "dask", role, *common, *options, "--scheduler-file", listing],
            cwd=tmp_path,
            stderr=subprocess.DEVNULL,
        )
        for role, options in own.items()
    }
    try:
        with distributed.Client(scheduler_file=listing, set_as_default=False, timeout=60) as client:
            client.wait_for_workers(1, timeout=60)
            address = client.scheduler.address
        yield address, processes
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    ("victim", "message"), [("scheduler", "stopped answering"), ("worker", "no workers")]
)
def test_a_lost_cluster_ends_the_load(path, small_cluster, victim, message):
    address, processes = small_cluster

    def texts():
        yield from ["a b c " * 200] * 3
        processes[victim].kill()
        yield "d e f"

    with pytest.raises(lexdb.InputError, match=message):
        lexdb.load_texts(path, texts(), name="c", cluster=address, shard_words=100)
    lexdb.load_texts(path, ["a"], name="c")  # neither the lock nor the name was kept


def test_a_worker_with_another_lexdb_is_refused(path, small_cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "FOLDER", tmp_path)  # as if this side had other SQL
    clusters._fingerprint.cache_clear()
    try:
        with pytest.raises(lexdb.InputError, match="has another lexdb"):
            lexdb.load_texts(path, ["a"], name="c", cluster=small_cluster[0])
    finally:
        clusters._fingerprint.cache_clear()
