"""Writes: text."""

from lexdb.writes.writer import Writer

__all__: list[str] = []


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Fill this subject's tables for one lexicon, replacing any rows that it had."""
