"""What text similarity derives from a lexicon."""

from lexdb.core.writer import Writer
from lexdb.loaders import word_frequencies


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Fill this subject's tables for one lexicon, replacing its rows, except weights that a user fitted."""
    frequencies = word_frequencies.read_commonness(writer.value("text/build/lexicon", lexicon_id=lexicon_id))
    writer.run(
        "text/build/forms",
        lexicon_id=lexicon_id,
        lx_frequencies=frequencies,
        source=word_frequencies.source() if len(frequencies) else None,
        licence=word_frequencies.LICENCE,
    )
    writer.run("text/build/links", lexicon_id=lexicon_id)
    writer.run("text/build/default_weights", lexicon_id=lexicon_id, reset=False)
