"""The portraits and gloss words behind the default measure and the relatedness measures."""

from lexdb.core.writer import Writer

_STEPS = (
    "clear",
    "start",
    "words",
    "word_vectors",
    "links",
    "neighbours",
    "synset_portraits",
    "keep_drafts",
    "blends",
    "keep_drafts",
    "store",
    "word_portraits",
    "finish",
)


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Fill this subject's tables for one lexicon, replacing any rows that it had."""
    for step in _STEPS:
        writer.run(f"similarity/build/relatedness/{step}", lexicon_id=lexicon_id)
    # Their blends were made from the portraits that have just been replaced.
    for (borrower_id,) in writer.rows("similarity/build/relatedness/borrowers", lexicon_id=lexicon_id):
        index_lexicon(writer, borrower_id)
