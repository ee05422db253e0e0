"""Counting the n-grams of a shard."""

import numpy as np
import pyarrow as pa

from lexdb.counting.pieces import Ids
from lexdb.counting.shards import Sentences, Shard
from lexdb.counting.workspace import Workspace

MAX_ORDER = 5
START, END = 0, 1


def count_ngrams(workspace: Workspace, shard: Shard, *, order: int, parts: int) -> None:
    stream = _with_marks(shard.load(workspace))
    size = len(stream) - MAX_ORDER
    # Each column is the same memory, one token further on.
    runs = pa.table({f"word{shift + 1}_id": stream[shift : shift + size] for shift in range(MAX_ORDER)})
    batches = pa.Table.from_batches(runs.to_batches(1 << 17))  # DuckDB gives each thread a batch
    with workspace.session() as session, workspace.writing("ngrams", shard.number) as target:
        session.run("corpus/count/ngrams", lx_runs=batches, order=order, parts=parts, target=target)


def _with_marks(sentences: Sentences) -> Ids:
    """The tokens with <s> and </s> around each sentence, and a run of </s> after the last."""
    ends = np.cumsum(sentences.lengths + 2) - 1
    starts = ends - sentences.lengths - 1
    stream = np.full(ends[-1] + 1 + MAX_ORDER, END, np.int32)
    is_word = np.ones(len(stream), bool)
    is_word[starts] = is_word[ends] = is_word[ends[-1] :] = False
    stream[starts], stream[is_word] = START, sentences.tokens
    return stream
