"""Summing the counts of all shards, one partition at a time."""

from lexdb.corpus.counting.workspace import Workspace


def merge(workspace: Workspace, kind: str, part: int) -> None:
    """The task for one partition of the `ngrams` or the `pairs`."""
    with workspace.session() as session, workspace.writing(f"merged_{kind}", part) as target:
        session.run(
            f"corpus/build/count/merge_{kind}", shards=workspace.paths(kind), part=part, target=target
        )
