"""A real scheduler and two worker processes, on loopback."""

import os
import signal
import socket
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
