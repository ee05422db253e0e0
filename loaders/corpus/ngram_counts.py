"""Ready-made n-gram counts, as SRILM, Web 1T and Google Books (2009, 2012 and 2020) write them."""

import logging
import re
from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa

from lexdb.loaders.corpus.text import BLOCK
from lexdb.loaders.sources import File
from lexdb.queries import Session
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_BESIDE_COUNTS = re.compile(r"total|\dgm\.idx|readme.*|licen[cs]e.*|.*\.html?|.*totalcounts.*")


def count_files(files: Iterable[File]) -> Iterator[File]:
    """The files, less the totals, indexes and notes that come with the counts.

    Web 1T lists its unigrams twice: `vocab` by spelling, and `vocab_cs` by count.
    """
    vocabularies: set[str] = set()
    for file in files:
        folder, is_vocabulary = file.label.rpartition("/")[0], file.base in {"vocab", "vocab_cs"}
        if _BESIDE_COUNTS.fullmatch(file.base) or (is_vocabulary and folder in vocabularies):
            log.info("Left out %s, which has no further counts.", file.label)
        else:
            vocabularies.update([folder] if is_vocabulary else [])
            yield file


def stage_counts(session: Session, file: File, *, fold_case: bool) -> None:
    """Add a file's counts to the temporary table lx_given_counts."""
    for lines in _batches(file):
        if bad := session.rows("corpus/build/counts/stage", lx_lines=lines, fold_case=fold_case):
            [(number, line)] = bad
            if re.search(r"\s\d*\.\d+(?:[eE][-+]?\d+)?$|\s\d+[eE]-\d+$", line):
                raise InputError(
                    f"{file.label}, line {number}: {line[:60]!r} has a fractional count, as SRILM's "
                    "-float-counts writes, and lexdb keeps whole counts. Round them, or count without it."
                )
            raise InputError(
                f"{file.label}, line {number}: {line[:60]!r} is not an n-gram and its count. Each line needs "
                "words, a tab and a whole number, or Google's year, count and volumes."
            )


def _batches(file: File) -> Iterator[pa.Table]:
    first = 1
    with file.decoded() as stream:
        while lines := stream.readlines(16 * BLOCK):
            yield pa.table({"number": np.arange(first, first + len(lines)), "line": lines})
            first += len(lines)
