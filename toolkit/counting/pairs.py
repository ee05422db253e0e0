"""Counting which words of a shard share sentences.

With X the 0/1 matrix of sentences by words, the counts are the upper triangle of XᵀX. As a sparse
product that is fast enough to keep every pair of words, where a self-join could keep only the nouns.
"""

import itertools
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from scipy import sparse

from lexdb.counting.pieces import Ids
from lexdb.counting.shards import Shard
from lexdb.counting.workspace import Workspace

# A sentence of d distinct words has d² pairs. These bound that cost; ordinary prose needs 25 a word.
MOST_DISTINCT_WORDS = 500
PAIRS_A_WORD = 100
_FREE_PAIRS = 10_000_000

_PAIRS = pa.schema(dict.fromkeys(["part", "word1_id", "word2_id", "count"], pa.int32()))


def bands(vocabulary: int) -> list[range]:
    """Ranges of word ids, wider as words get rarer, so that none has a tenth of the pairs.

    Pairs are stored by the band of the first word, and within it sorted by the second. DuckDB can then
    skip most of the table whichever of the two a query knows, and no pair need be stored twice.
    """
    edges = (int(32 * (2 ** (step / 3) - 1)) for step in itertools.count())
    inner = itertools.takewhile(lambda edge: edge < vocabulary, edges)
    return [range(low, high) for low, high in itertools.pairwise([*inner, vocabulary])]


def count_pairs(workspace: Workspace, shard: Shard, *, vocabulary: int) -> None:
    document_ids, by_word = _incidence(workspace, shard, vocabulary)
    with workspace.writing("spread", shard.number) as target:
        pq.write_table(_spread(by_word, document_ids, shard), target)
    by_sentence = by_word.T.tocsr()
    is_long = _too_long(np.diff(by_sentence.indptr).astype(np.int64))
    with workspace.writing("long", shard.number) as target:
        held = by_sentence[is_long].tocoo()
        sentence_ids = shard.first_sentence + np.flatnonzero(is_long)[held.row]
        pq.write_table(pa.table({"sentence_id": sentence_ids, "word_id": held.col}), target)
    if is_long.any():
        by_sentence = by_sentence[~is_long]
        by_word = by_sentence.T.tocsr()
    with (
        workspace.writing("pairs", shard.number) as target,
        pq.ParquetWriter(
            target, _PAIRS, compression="none", use_dictionary=False, column_encoding="DELTA_BINARY_PACKED"
        ) as file,
    ):
        for band in _pairs(by_word, by_sentence):
            file.write_table(band, row_group_size=1 << 18)


def _incidence(workspace: Workspace, shard: Shard, vocabulary: int) -> tuple[Ids, sparse.csr_array]:
    """Each sentence's document, and the 0/1 matrix of words by sentences."""
    document_ids, lengths, tokens = shard.load(workspace)
    offsets = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    matrix = sparse.csr_array((np.ones(len(tokens), bool), tokens, offsets), shape=(len(lengths), vocabulary))
    by_word = matrix.T.tocsr()
    by_word.sum_duplicates()
    return document_ids, by_word


def _spread(by_word: sparse.csr_array, document_ids: Ids, shard: Shard) -> pa.Table:
    """How many sentences and documents hold each word, and the first and last of those documents."""
    word_ids = np.flatnonzero(np.diff(by_word.indptr))
    starts, stops = by_word.indptr[word_ids], by_word.indptr[word_ids + 1]
    documents = document_ids[by_word.indices]
    is_new = np.concatenate([[True], documents[1:] != documents[:-1]])
    is_new[starts] = True
    return pa.table(
        {
            "shard": np.full(len(word_ids), shard.number),
            "word_id": word_ids,
            "sentences": stops - starts,
            "documents": np.add.reduceat(is_new, starts, dtype=np.int32),
            "first_document": documents[starts],
            "last_document": documents[stops - 1],
        }
    )


def _too_long(sizes: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Which sentences are left to be paired when a query asks: the longest, beyond what can be afforded."""
    pairs_by_size = np.bincount(sizes[sizes <= MOST_DISTINCT_WORDS], minlength=1)
    cost = np.cumsum(pairs_by_size * np.arange(len(pairs_by_size)) ** 2)
    return sizes >= int(np.searchsorted(cost, PAIRS_A_WORD * sizes.sum() + _FREE_PAIRS, side="right"))


def _pairs(by_word: sparse.csr_array, by_sentence: sparse.csr_array) -> Iterator[pa.Table]:
    """The pairs of each band. Its words are then cut from the matrix, so no pair is counted again."""
    for part, band in enumerate(bands(by_word.shape[0])):
        shared = (by_word[band.start : band.stop].astype(np.int32) @ by_sentence).tocsc().tocoo()
        above = shared.row < shared.col
        first, second, count = (
            shared.row[above] + band.start,
            shared.col[above] + band.start,
            shared.data[above],
        )
        yield pa.table([np.full(len(count), part, np.int32), first, second, count], schema=_PAIRS)
        by_sentence = by_sentence[:, len(band) :]
