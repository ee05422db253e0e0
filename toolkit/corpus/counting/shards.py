"""Shards: runs of pieces, as many as one task can count in memory, under the corpus's own word ids."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray
from pyarrow import feather

from lexdb.corpus.counting.pieces import Ids, Piece
from lexdb.corpus.counting.workspace import Workspace


class Sentences(NamedTuple):
    document_ids: Ids
    lengths: NDArray[np.int64]
    tokens: Ids


@dataclass(frozen=True)
class Shard:
    number: int
    pieces: tuple[Piece, ...]
    first_sentence: int

    def load(self, workspace: Workspace) -> Sentences:
        parts = [_renumbered(workspace, piece) for piece in self.pieces]
        return Sentences(*map(np.concatenate, zip(*parts, strict=True)))


def _renumbered(workspace: Workspace, piece: Piece) -> Sentences:
    numbering = pq.read_table(workspace.path("numbering"), filters=pc.field("piece") == piece.number)
    local_ids = numbering["local_id"].to_numpy()
    word_id = np.zeros(local_ids.max() + 1, np.int32)
    word_id[local_ids] = numbering["word_id"].to_numpy()
    sentences = feather.read_table(workspace.path("sentences", piece.number))
    tokens = sentences["tokens"].combine_chunks()
    return Sentences(
        sentences["document_id"].to_numpy(),
        tokens.value_lengths().to_numpy(),
        word_id[tokens.flatten().to_numpy()],
    )


def even_shards(pieces: Sequence[Piece], most_words: int) -> Iterator[Shard]:
    """As few shards of about equal size as will hold the pieces."""
    sizes = np.array([piece.tokens for piece in pieces])
    share = sizes.sum() / math.ceil(sizes.sum() / most_words)
    shard_of = dict(zip(pieces, (np.cumsum(sizes) - sizes / 2) // share, strict=True))
    first_sentence = 0
    for number, (_, run) in enumerate(groupby(pieces, key=shard_of.get)):
        shard = Shard(number, tuple(run), first_sentence)
        first_sentence += sum(piece.sentences for piece in shard.pieces)
        yield shard
