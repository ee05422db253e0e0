"""Tags, entities and dependency parses of texts, from spaCy's small English model."""

from __future__ import annotations

import importlib.util
import sys
import threading
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

from lexdb.loaders import conda
from lexdb.schema.errors import InputError, MissingDataError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MODEL = "en_core_web_sm"
_PACKAGE = f"spacy-model-{MODEL}"
_LONGEST = 200_000  # characters; the parser needs about 1 GB for every 100,000

_TOKEN = pa.struct(
    {
        "word": pa.string(),
        "lemma": pa.string(),
        "tag": pa.string(),
        "head": pa.int64(),
        "entity": pa.string(),
        "entity_start": pa.int64(),
    }
)
_one_at_a_time = threading.Lock()  # a pipeline adds to its vocabulary as it reads


def fetch_model() -> None:
    """Make sure that this machine has the model, taking it from conda-forge if not."""
    if _find_model() is None:
        # conda lays out a Python package only beside an interpreter, and the newest suits only old models.
        python = f"python={sys.version_info.major}.{sys.version_info.minor}"
        conda.fetch(_PACKAGE, lambda prefix: next(_models_in(prefix)).parent, f"{_PACKAGE}=3.8", python)


def read_parses(texts: Sequence[str | None]) -> pa.Array:
    """For each text, the list of its tokens. Places count from 1, and the head of a root is 0."""
    distinct = tuple(dict.fromkeys(text for text in texts if text is not None))
    if (longest := max(map(len, distinct), default=0)) > _LONGEST:
        raise InputError(f"A text has {longest:,} characters, and the parser takes {_LONGEST:,}. Split it.")
    with _one_at_a_time:
        parses = _parsed(distinct)
    place_of: dict[str | None, int] = {text: place for place, text in enumerate(distinct)}
    return parses.take(pa.array(map(place_of.get, texts), pa.int64()))


@lru_cache(maxsize=1)  # users try one method after another on the same texts
def _parsed(texts: tuple[str, ...]) -> pa.Array:
    longest = max(map(len, texts), default=0)
    documents = _pipeline().pipe(
        (" ".join(text.split()) for text in texts), batch_size=min(128, 1 + _LONGEST // (1 + longest))
    )
    return pa.array(map(_tokens, documents), pa.list_(_TOKEN))


def _tokens(document: Doc) -> list[tuple[object, ...]]:
    starts = {token.i: entity.start + 1 for entity in document.ents for token in entity}
    return [
        (
            token.text,
            token.lemma_,
            token.tag_,
            0 if token.head.i == token.i else token.head.i + 1,
            token.ent_type_,
            starts.get(token.i, 0),
        )
        for token in document
    ]


@cache
def _pipeline() -> Language:
    if importlib.util.find_spec("spacy") is None or (model := _find_model()) is None:
        raise MissingDataError(
            f"This needs spaCy and its model {MODEL}. Run `pip install spacy`, then "
            f"`python -m spacy download {MODEL}` or, to take it from conda-forge, `lexdb fetch-parser`."
        )
    import spacy

    return spacy.load(model)


def _find_model() -> str | Path | None:
    if importlib.util.find_spec(MODEL):
        return MODEL
    return next(_models_in(conda.location(_PACKAGE)), None)


def _models_in(folder: Path) -> Iterator[Path]:
    return (file.parent for file in folder.rglob(f"{MODEL}-*/config.cfg"))
