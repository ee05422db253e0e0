"""Tagging in batches, which bound memory. Threads or a Dask cluster share those of a stored corpus."""

from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa

from lexdb.corpus.counting.runners import Runner
from lexdb.corpus.counting.workspace import Workspace
from lexdb.queries import Session
from lexdb.queries.install import needed_by
from lexdb.queries.session import text_of

_BATCH_TOKENS = 150_000
_BYTES_A_TOKEN = 6_000

_TABLES = (
    "lx_untagged",
    "lx_untagged_forms",
    "lx_spellings",
    "lx_forms",
    "lx_senses",
    "lx_synsets",
    *(f"lx_tagger_{part}" for part in ("forms", "features", "phrases", "senses", "cues", "vectors")),
)


def tag_table(session: Session, tokens: pa.Table, lexicon: str | None) -> pa.Table:
    """The tags of a caller's tokens, in their order. A batch holds whole documents."""
    documents, _ = pd.factorize(tokens["document"].to_pandas(), use_na_sentinel=False)
    batches = (np.bincount(documents).cumsum() // _BATCH_TOKENS)[documents]
    tags = [
        session.arrow("senses/calls/tag_tokens", lx_given=tokens.filter(batches == batch), lexicon=lexicon)
        for batch in (np.unique(batches) if len(tokens) else [0])
    ]
    return pa.concat_tables(tags).take(np.argsort(np.argsort(batches, kind="stable")))


def tag_all(writer: Session, runner: Runner, corpus_id: int, lexicon_id: int) -> None:
    """Leave the corpus's new forms and tokens in the writer's temporary tables."""
    space = runner.workspace
    size = min(_BATCH_TOKENS, runner.shard_words, space.memory // _BYTES_A_TOKEN)
    batches = writer.rows("senses/build/corpus/batches", corpus_id=corpus_id, size=size)
    for name in _TABLES:
        writer.run("senses/build/corpus/export", name=name, file=space.path(name))
    tasks = runner.start(
        partial(_tag, space, lexicon_id, number, *ends) for number, ends in enumerate(batches)
    )
    runner.results(tasks, "Tagging")
    writer.run("senses/build/corpus/number_forms", corpus_id=corpus_id, files=space.paths("tags"))


def _tag(space: Workspace, lexicon_id: int, number: int, first: int, last: int) -> None:
    with space.session() as session, space.writing("tags", number) as file:
        for name in _TABLES:
            session.connection.read_parquet(space.path(name), hive_partitioning=False).create_view(name)
        session.connection.execute(needed_by(text_of("senses/build/corpus/tag")))
        session.run("senses/build/corpus/tag", lexicon_id=lexicon_id, first=first, last=last, file=file)
