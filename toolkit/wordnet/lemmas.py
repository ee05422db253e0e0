"""Lemmatising many tokens. SQL sees each distinct token once."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from lexdb.queries import Session
from lexdb.schema.errors import InputError


def lemmatize_all(
    session: Session, words: Iterable[str], tags: list[str] | str | None, lexicon: str
) -> list[str]:
    """`tags` is one for each word, or one for all."""
    encoded = _encoded(words)
    codes, distinct = encoded.indices.to_numpy(), encoded.dictionary
    if isinstance(tags, list):
        if len(tags) != len(codes):
            raise InputError(f"There are {len(codes):,} words but {len(tags):,} tags. Give a tag for each.")
        tagged = _encoded(tags)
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
    lemmas = session.arrow("wordnet/calls/lemmatize", lx_tokens=tokens, lexicon=lexicon).column(0).to_numpy()
    result: list[str] = lemmas[codes].tolist()
    return result


def _encoded(texts: Iterable[str]) -> pa.DictionaryArray:
    try:
        array = pa.array(
            texts if isinstance(texts, list) else list(texts), pa.large_string(), from_pandas=True
        )
    except (pa.ArrowException, UnicodeError) as error:
        raise InputError(f"Words and tags must be text: {error}.") from error
    return array.dictionary_encode(null_encoding="encode")
