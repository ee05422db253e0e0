"""What the measures derive from a lexicon."""

from lexdb.writes import relatedness, similarity, text
from lexdb.writes.writer import Writer


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Run whenever a lexicon is loaded, or its taxonomy or sense counts change."""
    similarity.index_lexicon(writer, lexicon_id)
    relatedness.index_lexicon(writer, lexicon_id)
    text.index_lexicon(writer, lexicon_id)
