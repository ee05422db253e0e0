"""Counting the n-grams of a shard.

The run of tokens that starts at each place is packed into one integer, and the integers are sorted. Runs
that begin alike are then neighbours, so that one sort gives the counts of every order, already in order.
This takes a quarter of the time of GROUP BY and ORDER BY.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexdb.corpus.counting.pieces import Ids
from lexdb.corpus.counting.shards import Sentences, Shard
from lexdb.corpus.counting.workspace import Workspace

MAX_ORDER = 5
START, END = 0, 1

_KEY_BITS = 63
_WORDS = [f"word{n + 1}_id" for n in range(MAX_ORDER)]


def count_ngrams(workspace: Workspace, shard: Shard, *, order: int, parts: int) -> None:
    stream = _with_marks(shard.load(workspace))
    size = len(stream) - MAX_ORDER
    runs, counts = _distinct_rows([stream[shift : shift + size] for shift in range(order)])
    with workspace.counts("ngrams", shard.number, ["n", *_WORDS, "count"]) as write:
        for n in range(2, order + 1):
            words, sums = _beginnings(runs[:n], counts)
            # Word ids go by frequency, so the remainder is a hash that spreads the work evenly.
            part_of = (words[0] % parts).astype(np.uint16)
            write(part_of, dict(zip(_WORDS, words, strict=False), n=np.full_like(sums, n), count=sums))


def _with_marks(sentences: Sentences) -> Ids:
    """The tokens with <s> and </s> around each sentence, and a run of </s> after the last."""
    ends = np.cumsum(sentences.lengths + 2) - 1
    starts = ends - sentences.lengths - 1
    stream = np.full(ends[-1] + 1 + MAX_ORDER, END, np.int32)
    is_word = np.ones(len(stream), bool)
    is_word[starts] = is_word[ends] = is_word[ends[-1] :] = False
    stream[starts], stream[is_word] = START, sentences.tokens
    return stream


def _distinct_rows(columns: list[Ids]) -> tuple[list[Ids], Ids]:
    """The distinct rows of some columns, sorted, and how often each occurs."""
    bits = int(max(column.max() for column in columns)).bit_length()
    keys, used = columns[0].astype(np.int64), bits
    ranked: dict[int, NDArray[np.int64]] = {}
    for place, column in enumerate(columns[1:]):
        if used + bits > _KEY_BITS:  # make room by putting each key's rank in its place
            ranked[place], keys = np.unique(keys, return_inverse=True)
            used = len(ranked[place]).bit_length()
        keys <<= bits
        keys |= column
        used += bits
    keys.sort()
    starts = _changes([keys])
    keys, rows = keys[starts], []
    for place in reversed(range(len(columns) - 1)):
        rows.append((keys & ((1 << bits) - 1)).astype(np.int32))
        keys >>= bits
        if place in ranked:
            keys = ranked[place][keys]
    return [keys.astype(np.int32), *reversed(rows)], np.diff(starts, append=len(columns[0])).astype(np.int32)


def _changes(columns: Sequence[NDArray[np.integer[Any]]]) -> NDArray[np.intp]:
    """The places where a row differs from the one before."""
    is_new = np.zeros(len(columns[0]), bool)
    is_new[0] = True
    for column in columns:
        is_new[1:] |= column[1:] != column[:-1]
    return np.flatnonzero(is_new)


def _beginnings(words: list[Ids], counts: Ids) -> tuple[list[Ids], Ids]:
    """The n-grams with which sorted runs begin, and their counts. None runs on past </s>."""
    starts = _changes(words)
    within = np.logical_and.reduce([column != END for column in words[:-1]])[starts]
    kept = starts[within]
    return [column[kept] for column in words], np.add.reduceat(counts, starts, dtype=np.int32)[within]
