"""Ready-made n-gram counts, as SRILM, Web 1T and Google Books (2009, 2012 and 2020) write them."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from lexdb.loaders.corpus.text import BLOCK
from lexdb.loaders.sources import File
from lexdb.queries import Session
from lexdb.schema.errors import InputError


def stage_counts(session: Session, file: File, *, fold_case: bool) -> None:
    """Add a file's counts to the temporary table lx_given_counts."""
    for lines in _batches(file):
        if bad := session.rows("corpus/build/counts/stage", lx_lines=lines, fold_case=fold_case):
            [(number, line)] = bad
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
