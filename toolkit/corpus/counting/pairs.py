"""Counting which words of a shard share sentences.

With X the 0/1 matrix of sentences by words, the counts are one triangle of XᵀX. Four fifths of all
meetings are between common words, and are tallied in a dense table; the rest come from a sparse product.
That is fast enough to keep every pair of words, where a self-join could keep only the nouns.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from scipy import sparse

from lexdb.corpus.counting.pieces import Ids
from lexdb.corpus.counting.shards import Shard
from lexdb.corpus.counting.workspace import Workspace

# A sentence of d distinct words has d² pairs. These bound that cost; ordinary prose needs 25 a word.
MOST_DISTINCT_WORDS = 500
PAIRS_A_WORD = 100
_FREE_PAIRS = 10_000_000

COMMON_WORDS = 4096
_MEETINGS_A_BLOCK = 20_000_000

_Pairs = tuple[Ids, Ids, Ids]
"""The lower ids, the higher ids and the counts, sorted by the higher id."""


def bands(vocabulary: int) -> NDArray[np.uint16]:
    """Each word's band. Bands are ranges of ids, wider as words get rarer, so that none has many pairs.

    Pairs are stored by the band of the lower id, and within it in runs of the higher. DuckDB can then
    skip most of the table whichever of the two a query knows, and no pair need be stored twice.
    """
    return (3 * np.log2(1 + np.arange(vocabulary) / 32)).astype(np.uint16)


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
    band_of = bands(vocabulary)
    columns = ["word1_id", "word2_id", "count"]
    with workspace.counts("pairs", shard.number, columns) as write, ThreadPoolExecutor(1) as meanwhile:
        common = meanwhile.map(_common_pairs, [by_sentence])
        for lower, higher, counts in chain(_rare_pairs(by_word, by_sentence), common):
            write(band_of[lower], {"word1_id": lower, "word2_id": higher, "count": counts})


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


def _common_pairs(by_sentence: sparse.csr_array) -> _Pairs:
    """The pairs of two common words. Sentences with equally many of them are handled as one array."""
    common = by_sentence[:, :COMMON_WORDS]
    width, sizes = common.shape[1], np.diff(common.indptr)
    tally = np.zeros(width * width, np.int32)
    for size in np.flatnonzero(np.bincount(sizes)):
        # Row i has the i-th lowest id of each sentence.
        words = common.indices[np.arange(size)[:, None] + common.indptr[:-1][sizes == size]].astype(np.intp)
        for place in range(1, size):
            np.add.at(tally, (words[:place] * width + words[place]).ravel(), np.int32(1))
    met = sparse.coo_array(tally.reshape(width, width).T)
    return met.col, met.row, met.data


def _rare_pairs(by_word: sparse.csr_array, by_sentence: sparse.csr_array) -> Iterator[_Pairs]:
    """The pairs of each rarer word with those before it, a block of words at a time to bound memory."""
    rare = by_word[min(COMMON_WORDS, by_word.shape[0]) :].astype(np.int32)
    blocks = np.cumsum(rare @ np.diff(by_sentence.indptr).astype(np.int64)) // _MEETINGS_A_BLOCK
    for low, high in pairwise([*np.flatnonzero(np.diff(blocks, prepend=-1)), len(blocks)]):
        met = (rare[low:high] @ by_sentence).tocoo()
        higher = met.row + np.int32(COMMON_WORDS + low)
        before = met.col < higher
        yield met.col[before], higher[before], met.data[before]
