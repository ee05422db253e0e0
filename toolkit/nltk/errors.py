"""The errors that a script written for NLTK expects."""

import sys
from collections.abc import Callable
from functools import cache
from typing import NoReturn

from lexdb.schema.errors import InputError


class WordNetError(InputError):
    """There is no such synset, lemma or language, or lexdb does this another way."""


def error(message: object) -> WordNetError:
    """It is NLTK's WordNetError too, if the script has imported that to catch it."""
    theirs = sys.modules.get("nltk.corpus.reader.wordnet")
    return (_also(theirs.WordNetError) if theirs else WordNetError)(str(message))


@cache
def _also(theirs: type) -> type[WordNetError]:
    return type("WordNetError", (WordNetError, theirs), {})


def lacking(name: str, way: str) -> Callable[..., NoReturn]:
    """A method of NLTK's that only names lexdb's way."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise error(f"lexdb.nltk has no {name}. {way}")

    return refuse
