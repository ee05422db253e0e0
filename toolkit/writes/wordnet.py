"""Loading wordnets."""

import logging
from collections.abc import Sequence

from lexdb.loaders import princeton, sources
from lexdb.loaders.lexicon import Lexicon
from lexdb.schema.file import PathLike, default_path
from lexdb.writes.indexes import index_lexicon
from lexdb.writes.taxonomy import derive_taxonomy
from lexdb.writes.writer import Writer, writing

__all__ = ["build"]

log = logging.getLogger(__name__)


def build(path: PathLike | None = None, wordnet: PathLike = "nltk:wordnet") -> None:
    """Make the file and load WordNet 3.0, or another `wordnet`, as the lexicon 'wordnet'."""
    with sources.opened([wordnet]) as members, writing(path or default_path()) as writer:
        if "wordnet" not in writer.names("lx_lexicons"):
            _add(writer, princeton.read(members), "wordnet", [wordnet])


def _add(writer: Writer, lexicon: Lexicon, name: str, source: Sequence[PathLike]) -> None:
    log.info("Reading %s", lexicon.label)
    writer.run("wordnet/build/staging")
    lexicon.stage(writer)
    row = vars(lexicon) | {"name": name, "source": " ".join(map(str, source)), "settings": "{}"}
    lexicon_id = writer.value("wordnet/build/add_lexicon", lexicon_id=None, **row)
    writer.run("wordnet/build/store", lexicon_id=lexicon_id)
    log.info("Deriving the taxonomy and the word forms")
    derive_taxonomy(writer, lexicon_id)
    writer.run("wordnet/build/derive/function_words")
    writer.run("wordnet/build/derive/forms", lexicon_id=lexicon_id)
    writer.run("wordnet/build/derive/word_senses", lexicon_id=lexicon_id)
    index_lexicon(writer, lexicon_id)
