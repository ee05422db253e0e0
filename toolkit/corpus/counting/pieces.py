"""Pieces: a few million words each, as tokens whose ids stand for forms of the piece's own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from pyarrow import feather

from lexdb.corpus.counting.workspace import Workspace
from lexdb.loaders.corpus.text import Text, Token
from lexdb.schema.errors import InputError

Ids = NDArray[np.int32]

PIECE_WORDS = 2_000_000
_CHARACTERS_A_WORD = 6
_META = pa.list_(pa.struct({"key": pa.string(), "value": pa.string()}))
_TEXTS = pa.schema(
    {
        "number": pa.int32(),
        "name": pa.string(),
        "meta": _META,
        "text": pa.large_string(),
        "parts": pa.list_(pa.int32()),
    }
)
PARTS = pa.schema(dict.fromkeys(Token._fields, pa.string()) | {"ends": pa.bool_()})


@dataclass(frozen=True)
class Settings:
    """What is recorded with a corpus, and holds for all text that is added to it."""

    tokenized: bool
    fold_case: bool
    punctuation: bool
    lemmatize: bool = False
    phrases: bool = False
    order: int = 3
    language: str | None = None


class Piece(NamedTuple):
    number: int
    words: int
    sentences: int


class Batch(NamedTuple):
    """A file of texts that awaits tokenising."""

    number: int
    kind: str
    """raw, tokenized or annotated"""


def write_batches(workspace: Workspace, texts: Iterable[Text], *, words: int) -> Iterator[Batch]:
    for number, (kind, batch) in enumerate(_batched(texts, words)):
        ids: dict[Token, int] = {}
        rows = [
            (document, it.document, it.meta, it.text, [ids.setdefault(t, len(ids)) for t in it.tokens])
            for document, it in batch
        ]
        try:
            tables = {"texts": pa.table(list(zip(*rows, strict=True)), schema=_TEXTS)}
            tables |= {"texts-parts": pa.table(list(zip(*ids, strict=True)), schema=PARTS)} if ids else {}
        except UnicodeEncodeError as error:
            name = next((it.document for _, it in batch if error.object in it.text), batch[0][1].document)
            raise InputError(
                f"The document {name!a} holds half of a surrogate pair, which is not text."
            ) from None
        for name, table in tables.items():
            feather.write_feather(table, workspace.path(name, number), compression="uncompressed")
        yield Batch(number, kind)


def _batched(texts: Iterable[Text], words: int) -> Iterator[tuple[str, list[tuple[int, Text]]]]:
    """Runs of texts of one kind, each with the number of its document."""
    batch: list[tuple[int, Text]] = []
    size, document, kind = 0, 0, ""
    for text in texts:
        document += not text.continues
        if not text.text:
            continue
        own = "annotated" if text.tokens else "tokenized" if text.tokenized else "raw"
        if batch and (size >= words * _CHARACTERS_A_WORD or own != kind):
            yield kind, batch
            batch, size = [], 0
        batch.append((document, text))
        size, kind = size + len(text.text) + _CHARACTERS_A_WORD, own
    if batch:
        yield kind, batch


def write_piece(
    workspace: Workspace,
    number: int,
    *,
    forms: pa.Table,
    tokens: pa.Table,
    sentences: pa.Table,
    documents: pa.Table,
) -> Piece:
    """Save tokens whose `form_id` is a place in `forms`, with the forms and documents that they use.

    Each sentence has the `number` of its document, and its `length` in tokens.
    """
    counts = np.bincount(tokens["form_id"].to_numpy())
    used = np.flatnonzero(counts)
    forms = forms.take(used)
    for name, values in {
        "piece": np.full(len(used), number),
        "local_id": used,
        "count": counts[used],
    }.items():
        forms = forms.append_column(name, [values])
    documents = documents.filter(np.isin(documents["number"].to_numpy(), sentences["number"].to_numpy()))
    for kind, table in {"forms": forms, "documents": documents}.items():
        with workspace.writing(kind, number) as target:
            pq.write_table(table, target, use_dictionary=False, compression="none")
    for kind, table in {"tokens": tokens, "sentences": sentences}.items():
        with workspace.writing(kind, number) as target:
            feather.write_feather(table, target, compression="uncompressed", chunksize=len(table) + 1)
    return Piece(number, int(counts[used][forms["counted"].is_valid().to_numpy()].sum()), len(sentences))
