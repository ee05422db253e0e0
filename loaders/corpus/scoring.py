"""Text that is to be scored rather than counted."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from lexdb.loaders.corpus.files import Finder
from lexdb.loaders.corpus.sources import Ledger, read_sources
from lexdb.loaders.corpus.text import Reading, decoded


def read_texts(sources: Sequence[str], reading: Reading) -> list[str]:
    """The texts of any corpus sources. Where a format marks its own sentences, each becomes a paragraph."""
    with tempfile.TemporaryDirectory(prefix="lexdb-") as scratch:
        return [
            each.text.replace("\n", "\n\n") if each.tokenized and not reading.tokenized else each.text
            for each in read_sources(sources, reading, Ledger(), Path(scratch))
        ]


def read_lines(source: str, encoding: str) -> list[str]:
    """The lines of a file that are not blank."""
    lines: list[str] = []
    with tempfile.TemporaryDirectory(prefix="lexdb-") as scratch:
        for file in Finder(Path(scratch)).files(source):
            with decoded(file, encoding) as stream:
                lines += filter(None, map(str.strip, stream))
    return lines
