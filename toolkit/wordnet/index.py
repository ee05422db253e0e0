"""What looking up words and synsets derives from a lexicon."""

from lexdb.core.writer import Writer


def index_lexicon(writer: Writer, lexicon_id: int) -> None:
    """Fill this subject's tables for one lexicon, replacing any rows that it had."""
    for step in (
        "wordnet/build/derive/forms",
        "wordnet/build/derive/spellings",
        "wordnet/build/derive/synset_names",
        "wordnet/build/derive/word_senses",
    ):
        writer.run(step, lexicon_id=lexicon_id)
    for (counts_id,) in writer.rows("wordnet/build/counts/sets", lexicon_id=lexicon_id):
        writer.run("wordnet/build/counts/weigh", lexicon_id=lexicon_id, counts_id=counts_id)
