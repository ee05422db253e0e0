"""Lemmatising many tokens. SQL sees each distinct token once."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from lexdb.core.frames import texts
from lexdb.queries import Session
from lexdb.schema.errors import InputError


def lemmatize_all(
    session: Session, words: Iterable[str], tags: Iterable[str] | str | None, lexicon: str
) -> list[str]:
    """`tags` is one for each word, or one for all."""
    encoded = _encoded(words)
    codes, distinct = encoded.indices.to_numpy(), encoded.dictionary
    if not isinstance(tags, str | None):
        tagged = _encoded(tags)
        if len(tagged) != len(codes):
            raise InputError(f"There are {len(codes):,} words but {len(tagged):,} tags. Give a tag for each.")
        kinds = max(len(tagged.dictionary), 1)
        pairs = pa.array(codes.astype(np.int64) * kinds + tagged.indices.to_numpy()).dictionary_encode()
        word_of, tag_of = np.divmod(pairs.dictionary.to_numpy(), kinds)
        codes, distinct, column = (
            pairs.indices.to_numpy(),
            distinct.take(word_of),
            tagged.dictionary.take(tag_of),
        )
    else:
        column = pa.repeat(pa.scalar(tags, pa.string()), len(distinct))
    tokens = pa.table({"position": np.arange(len(distinct)), "word": distinct, "tag": column})
    lemmas = (
        session.arrow("wordnet/calls/lemmatize", lx_tagged_words=tokens, lexicon=lexicon).column(0).to_numpy()
    )
    result: list[str] = lemmas[codes].tolist()
    return result


def _encoded(values: Iterable[str]) -> pa.DictionaryArray:
    return texts(values).dictionary_encode(null_encoding="encode")
