"""What single calls remember of one version of the file, within a fixed size.

A query costs a millisecond or two however little it fetches. So the first few keys are fetched alone, which
keeps a single answer quick, and later ones with all their neighbours, which keeps a loop quick.
"""

import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from operator import methodcaller
from typing import Any, TypeVar

from lexdb.queries import Session

Key = TypeVar("Key")
Value = TypeVar("Value")
Row = tuple[Any, ...]

BLOCK_BYTES = 100_000_000
"""The room for blocks of rows. Once it is full, the oldest gives way to one that is asked for often."""

OBJECT_BYTES = 110_000_000
"""The room for what is made from rows. Once it is full, it is emptied."""

FETCHED_ALONE = 8

_IDS_IN_A_BLOCK = 8192
_plain = methodcaller("as_py")


class Memory:
    """It has a session of its own, so its rows stay those of its version whatever other threads do."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lock = threading.RLock()
        self.block_bytes = self.object_bytes = 0
        self.blocks: dict[tuple[Rows, Any], tuple[int, list[Any]]] = {}
        self.memos: list[dict[Any, Any]] = []
        self.prepared: dict[Any, Any] = {}
        self._shared: dict[Any, Any] = {}

    def shared(self, make: Callable[..., Value], *arguments: Any) -> Value:
        """`make(memory, *arguments)`, made once, so that all measures share a lexicon's rows."""
        with self.lock:
            if (make, *arguments) not in self._shared:
                self._shared[make, *arguments] = make(self, *arguments)
            value: Value = self._shared[make, *arguments]
            return value


class Memo(dict[Key, Value]):
    """Values that are made when first asked for. `size` is roughly the bytes that one takes."""

    def __init__(self, memory: Memory, make: Callable[[Key], Value], size: Callable[[Value], int]) -> None:
        self._memory, self._make, self._size = memory, make, size
        memory.memos.append(self)

    def __missing__(self, key: Key) -> Value:
        memory = self._memory
        with memory.lock:
            value = self._make(key)
            if memory.object_bytes > OBJECT_BYTES:
                memory.object_bytes = 0
                for memo in memory.memos:
                    memo.clear()
            memory.object_bytes += self._size(value) + (len(key) if isinstance(key, str) else 0)
            self[key] = value
            return value


def neighbours(key: Any) -> tuple[Any, Any]:
    """The first and last key of a block: the words with one initial, or a run of ids."""
    if isinstance(key, str):
        return key[:1], key[:1] and key[0] + "\U0010ffff"
    first = key - key % _IDS_IN_A_BLOCK
    return first, first + _IDS_IN_A_BLOCK - 1


class Rows:
    """The rows of a query by key. It gives those whose first column is from $low to $high, sorted by that."""

    gives_way = False
    """Whether its blocks only use room that no other rows want."""

    def __init__(
        self, memory: Memory, query: str, block: Callable[[Any], tuple[Any, Any]] = neighbours, **values: Any
    ) -> None:
        self._memory, self._query, self._block, self._values = memory, query, block, values
        self._misses: Counter[Any] = Counter()
        self._fetches = 0
        self._last: tuple[Any, list[Row]] = None, []

    def __getitem__(self, key: Any) -> list[Row]:
        """The other columns of the key's rows."""
        low, high = self._block(key)
        if not (block := self._memory.blocks.get((self, low)) or self._fetch(low, high)):
            return self.alone(key)
        keys, *columns = block[1] or [()]
        place, rows = bisect_left(keys, key, key=_plain), []
        while place < len(keys) and keys[place].as_py() == key:
            rows.append(tuple([column[place].as_py() for column in columns]))
            place += 1
        return rows

    def alone(self, key: Any) -> list[Row]:
        with self._memory.lock:
            if key != self._last[0]:  # a word is often tested for, and then read
                self._fetches += 1
                self._last = key, self._memory.session.rows(self._query, low=key, high=key, **self._values)
            return [row[1:] for row in self._last[1]]

    def _fetch(self, low: Any, high: Any) -> tuple[int, list[Any]] | None:
        """A block's size and columns, if it has earned its cost."""
        memory = self._memory
        with memory.lock:
            if (self, low) in memory.blocks:  # another thread was first
                return memory.blocks[self, low]
            if self.gives_way and memory.block_bytes > BLOCK_BYTES:
                return None
            self._misses[low] += 1
            if (self._misses[low] if memory.block_bytes > BLOCK_BYTES else self._fetches) < FETCHED_ALONE:
                return None
            del self._misses[low]
            while memory.block_bytes > BLOCK_BYTES:
                oldest = max(memory.blocks, key=lambda each: each[0].gives_way)
                memory.block_bytes -= memory.blocks.pop(oldest)[0]
            table = memory.session.arrow(self._query, low=low, high=high, **self._values)
            block = table.nbytes + 1000, [each.combine_chunks() for each in table.columns if len(table)]
            memory.block_bytes += block[0]
            memory.blocks[self, low] = block
            return block
