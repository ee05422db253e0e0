"""Text that is to be scored rather than counted."""

import re
from collections.abc import Sequence

from lexdb.loaders.corpus.sources import Ledger, read_sources
from lexdb.loaders.corpus.text import Reading


def read_texts(sources: Sequence[str], reading: Reading) -> list[str]:
    """The texts of any corpus sources.

    Where a format has its own tokens, they are marked for lx_chunk_words, and sentences become paragraphs.
    """
    return [
        re.sub(r"[^ \t\r\n]+", "\x1f\\g<0>", each.text).replace("\n", "\n\n")
        if each.tokenized and not reading.tokenized
        else each.text
        for each in read_sources(sources, reading, Ledger())
    ]
