"""Shards: runs of pieces, as many as one task can count in memory, under the corpus's own word ids."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pyarrow as pa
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
        parts = [renumbered(workspace, piece).words for piece in self.pieces]
        return Sentences(*map(np.concatenate, zip(*parts, strict=True)))


class Renumbered(NamedTuple):
    """A piece under the corpus's ids."""

    words: Sentences
    tokens: pa.Table
    lengths: Ids
    """Of its sentences, in tokens."""


def renumbered(workspace: Workspace, piece: Piece) -> Renumbered:
    numbering = pq.read_table(workspace.path("numbering"), filters=pc.field("piece") == piece.number)
    local_ids = numbering["local_id"].to_numpy()
    form_id, word_id = np.zeros((2, local_ids.max() + 1), np.int32)
    form_id[local_ids], word_id[local_ids] = numbering["form_id"].to_numpy(), numbering["word_id"].to_numpy()
    tokens, sentences = (
        feather.read_table(workspace.path(kind, piece.number)) for kind in ("tokens", "sentences")
    )
    running, lengths = tokens["form_id"].to_numpy(), sentences["length"].to_numpy()
    words = word_id[running]
    is_counted = words > 0
    sizes = np.add.reduceat(is_counted, np.cumsum(lengths) - lengths, dtype=np.int64)
    return Renumbered(
        Sentences(sentences["number"].to_numpy(), sizes, words[is_counted]),
        tokens.set_column(0, "form_id", [form_id[running]]),
        lengths,
    )


def even_shards(pieces: Sequence[Piece], most_words: int, first_sentence: int) -> Iterator[Shard]:
    """As few shards of about equal size as will hold the pieces."""
    sizes = np.array([piece.words for piece in pieces])
    share = sizes.sum() / math.ceil(sizes.sum() / most_words)
    shard_of = dict(zip(pieces, (np.cumsum(sizes) - sizes / 2) // share, strict=True))
    for number, (_, run) in enumerate(groupby(pieces, key=shard_of.get)):
        shard = Shard(number, tuple(run), first_sentence)
        first_sentence += sum(piece.sentences for piece in shard.pieces)
        yield shard
