"""A list of words, one a line."""

import sys
from pathlib import Path

from lexdb.schema.errors import InputError


def read_words(source: str) -> list[str]:
    """The distinct words of a file, or of standard input for '-', in their order."""
    content = sys.stdin.buffer.read() if source == "-" else Path(source).expanduser().read_bytes()
    try:
        lines = content.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise InputError(f"{source} is not UTF-8 text. Give one word a line, saved as UTF-8.") from None
    # Spreadsheets quote cells, and pad them with separators.
    words = list(dict.fromkeys(filter(None, (line.strip().rstrip(",;").strip('" \t') for line in lines))))
    if not words:
        raise InputError(f"{source} has no words. Give one a line.")
    return words
