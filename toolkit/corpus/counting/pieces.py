"""Pieces: a few million words each, as sentences of ids under a vocabulary of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from pyarrow import feather

from lexdb.corpus.counting.workspace import Workspace
from lexdb.loaders.corpus.text import Text
from lexdb.queries import Session
from lexdb.queries.install import in_order
from lexdb.queries.stored import names_used
from lexdb.schema.errors import InputError

Ids = NDArray[np.int32]

PIECE_WORDS = 2_000_000
_CHARACTERS_A_WORD = 6
_TEXTS = pa.schema({"document_id": pa.int32(), "name": pa.string(), "text": pa.large_string()})


@dataclass(frozen=True)
class Settings:
    """What is recorded with a corpus, and holds for all text that is added to it."""

    tokenized: bool
    fold_case: bool
    punctuation: bool
    lemmatize: bool = False
    phrases: bool = False
    order: int = 3


class Piece(NamedTuple):
    number: int
    tokens: int
    sentences: int


class Batch(NamedTuple):
    """A file of texts that awaits tokenising."""

    number: int
    tokenized: bool


class _Stream(NamedTuple):
    """Running words, with </s> at the end of each sentence, and the place where each text ends."""

    words: pa.DictionaryArray
    text_ends: NDArray[np.int64]


def write_batches(
    workspace: Workspace, texts: Iterable[Text], *, words: int, first_number: int, first_document: int
) -> Iterator[Batch]:
    for number, (tokenized, rows) in enumerate(_batched(texts, words, first_document), first_number):
        try:
            table = pa.table(list(zip(*rows, strict=True)), schema=_TEXTS)
        except UnicodeEncodeError as error:
            name = next(name for _, name, text in rows if error.object in (name, text))
            raise InputError(
                f"The document {name!a} holds half of a surrogate pair, which is not text."
            ) from None
        feather.write_feather(table, workspace.path("texts", number), compression="uncompressed")
        yield Batch(number, tokenized)


def _batched(
    texts: Iterable[Text], words: int, first_document: int
) -> Iterator[tuple[bool, list[tuple[int, str, str]]]]:
    rows: list[tuple[int, str, str]] = []
    size, document_id, tokenized = 0, first_document - 1, False
    for text in texts:
        if rows and (size >= words * _CHARACTERS_A_WORD or text.tokenized != tokenized):
            yield tokenized, rows
            rows, size = [], 0
        document_id += not text.continues
        rows.append((document_id, text.document, text.text))
        size, tokenized = size + len(text.text) + _CHARACTERS_A_WORD, text.tokenized
    if rows:
        yield tokenized, rows


def tokenize(workspace: Workspace, settings: Settings, batch: Batch) -> Piece:
    """The task that turns a batch into a piece."""
    texts = feather.read_table(workspace.path("texts", batch.number))
    with _tokenizer().cursor() as cursor:
        session = Session(cursor.execute("SET enable_progress_bar = false"))
        stream = _words(session, texts, settings, batch.tokenized)
        if settings.phrases:
            stream = _with_phrases(session, stream, workspace.path("phrases"))
        vocabulary = stream.words.dictionary
        spelt = _lemmas(session, vocabulary, workspace.path("lemmas")) if settings.lemmatize else vocabulary
    ids = stream.words.indices.to_numpy()
    is_end = ids == vocabulary.index("</s>").as_py()
    ends = np.flatnonzero(is_end)
    lengths = np.diff(ends, prepend=-1) - 1
    text_of = np.searchsorted(stream.text_ends, ends[lengths > 0], side="right")
    sentences = sentence_table(texts["document_id"].to_numpy()[text_of], lengths[lengths > 0], ids[~is_end])
    return write_piece(workspace, batch.number, sentences, spelt, texts.select(["document_id", "name"]))


@cache
def _tokenizer() -> duckdb.DuckDBPyConnection:
    """A DuckDB with the same tokenising macros that the file has. Each task is one thread of it."""
    needed = {"lx_chunks", "lx_chunk_words", "lx_join_phrases"}
    for each in reversed(in_order()):
        if each.name in needed:
            needed |= names_used(each.sql)
    connection = duckdb.connect(config={"threads": 1, "temp_directory": ""})
    return connection.execute("".join(each.sql for each in in_order() if each.name in needed))


def _words(session: Session, texts: pa.Table, settings: Settings, tokenized: bool) -> _Stream:
    """The regular expressions see each distinct chunk once, which is a fiftieth of the text."""
    chunks = session.arrow("corpus/build/count/chunks", lx_texts=texts, tokenized=tokenized)[
        "chunks"
    ].combine_chunks()
    coded = chunks.flatten().dictionary_encode()
    words = session.arrow(
        "corpus/build/count/chunk_words",
        lx_distinct=pa.table({"chunk": coded.dictionary}),
        tokenized=tokenized,
        fold_case=settings.fold_case,
        punctuation=settings.punctuation,
    )["words"].combine_chunks()
    vocabulary = words.flatten().dictionary_encode()
    by_chunk = pa.ListArray.from_arrays(words.offsets, vocabulary.indices).take(coded.indices)
    text_ends = by_chunk.offsets.to_numpy()[chunks.offsets.to_numpy()[1:]]
    return _Stream(pa.DictionaryArray.from_arrays(by_chunk.flatten(), vocabulary.dictionary), text_ends)


def _with_phrases(session: Session, stream: _Stream, phrases: str) -> _Stream:
    unjoined = pa.table({"position": np.arange(len(stream.words)), "word": stream.words})
    joined = session.arrow("corpus/build/count/join_phrases", lx_unjoined=unjoined, phrases=phrases)
    text_ends = np.searchsorted(joined["position"].to_numpy(), stream.text_ends)
    return _Stream(joined["word"].combine_chunks().dictionary_encode(), text_ends)


def _lemmas(session: Session, vocabulary: pa.Array, lemmas: str) -> pa.Array:
    distinct = pa.table({"position": np.arange(len(vocabulary)), "word": vocabulary})
    return session.arrow("corpus/build/count/lemmas", lx_distinct=distinct, lemmas=lemmas)["word"]


def sentence_table(document_ids: Ids, lengths: NDArray[np.int64], tokens: Ids) -> pa.Table:
    offsets = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    return pa.table({"document_id": document_ids, "tokens": pa.ListArray.from_arrays(offsets, tokens)})


def write_piece(
    workspace: Workspace, number: int, sentences: pa.Table, vocabulary: pa.Array, documents: pa.Table
) -> Piece:
    """Save sentences whose ids are places in `vocabulary`, with the words and documents that they use."""
    counts = np.bincount(sentences["tokens"].combine_chunks().flatten().to_numpy())
    used = np.flatnonzero(counts)
    words = {"piece": np.full(len(used), number), "local_id": used, "word": vocabulary.take(used)}
    has_words = np.isin(documents["document_id"].to_numpy(), sentences["document_id"].to_numpy())
    with workspace.writing("words", number) as target:
        pq.write_table(pa.table(words | {"count": counts[used]}), target)
    with workspace.writing("documents", number) as target:
        pq.write_table(documents.filter(has_words), target)
    with workspace.writing("sentences", number) as target:
        feather.write_feather(sentences, target, compression="uncompressed", chunksize=len(sentences) + 1)
    return Piece(number, int(counts.sum()), len(sentences))
