"""Writing a model as an ARPA file, which KenLM, SRILM and speech decoders read."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lexdb.lm.estimate import Model
from lexdb.lm.workspace import Workspace
from lexdb.queries import Session

if TYPE_CHECKING:
    import pyarrow as pa

THRESHOLD = 0.0003


@dataclass(frozen=True)
class ArpaSummary:
    """How many n-grams a file lists, and by what percentage pruning raised perplexity after rare nouns."""

    unigrams: int
    bigrams: int
    trigrams: int
    loss_percent: float


def prune(space: Workspace, model: Model, threshold: float = THRESHOLD) -> None:
    """Make a workspace's combined model a plain back-off one."""
    space.run("lm/build/combined/prune", model_id=model.model_id, threshold=threshold)
    space.run("lm/build/unmix", model_id=model.model_id)


def write_arpa(session: Session, model: Model, path: Path, loss: float = 0.0) -> ArpaSummary:
    """Write a back-off model."""
    sizes = dict(session.rows("lm/calls/arpa_sizes", model_id=model.model_id))
    words = session.arrow("lm/calls/arpa_words", model_id=model.model_id)["word"].combine_chunks()
    with path.open("wb") as target, ThreadPoolExecutor() as pool:
        target.write(("\\data\\\n" + "".join(f"ngram {n}={size}\n" for n, size in sizes.items())).encode())
        for n in sizes:
            rows = session.arrow("lm/calls/arpa_section", model_id=model.model_id, n=n, order=model.order)
            target.write(f"\n\\{n}-grams:\n".encode())
            target.writelines(pool.map(partial(_lines, words, n), rows.to_batches(100_000)))
        target.write(b"\n\\end\\\n")
    return ArpaSummary(sizes[1], sizes.get(2, 0), sizes.get(3, 0), loss)


def _lines(words: pa.Array, n: int, rows: pa.RecordBatch) -> pa.Buffer:
    """Arrow spells out the ids in a fraction of the time that joins and a second sort would take."""
    import pyarrow.compute as pc

    spelt = [words.take(pc.add(rows[ids], 2)) for ids in ("far_id", "near_id", "word_id")[-n:]]
    spaced = [piece for word in spelt for piece in (" ", word)][1:]
    pieces = [rows["probability"], "\t", *spaced, rows["backoff"], "\n"]
    lines = pc.binary_join_element_wise(*(pc.cast(piece, "string") for piece in pieces), "")
    return lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()]
