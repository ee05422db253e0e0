"""How words and parts of speech are spelled, for the look-ups that run in the process."""

from collections.abc import Callable

from lexdb.queries import Session

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


def word_key(word: str, session: Callable[[], Session]) -> str:
    """lx_word_key, which needs no query for ASCII."""
    if word.isascii():
        return word.strip(" ").lower().replace(" ", "_")
    return str(session().value("lx_word_key", word))
