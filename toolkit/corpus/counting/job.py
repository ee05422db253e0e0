"""The steps of counting a corpus, in order. Tasks do the work; this side alone touches the file."""

import logging
import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from lexdb.core.progress import tracked
from lexdb.corpus.counting.ngrams import count_ngrams
from lexdb.corpus.counting.pairs import bands, count_pairs
from lexdb.corpus.counting.pieces import (
    PIECE_WORDS,
    Piece,
    Settings,
    sentence_table,
    tokenize,
    write_batches,
    write_piece,
)
from lexdb.corpus.counting.runners import Runner
from lexdb.corpus.counting.shards import Shard, even_shards
from lexdb.corpus.counting.workspace import Workspace
from lexdb.loaders.corpus.text import Text
from lexdb.queries import Session

log = logging.getLogger(__name__)

_PARTS_A_SHARD = 2
_MOST_PARTS = 4096
_MERGES = {"ngrams": "corpus/build/count/merge_ngrams", "pairs": "corpus/build/count/merge_pairs"}


@dataclass
class Job:
    """Gathers a corpus's sentences as pieces, and then counts and stores them."""

    writer: Session
    runner: Runner
    settings: Settings
    pieces: list[Piece] = field(default_factory=list)
    _next_document: int = 0

    @property
    def tokens(self) -> int:
        return sum(piece.tokens for piece in self.pieces)

    def add_stored(self, corpus_id: int) -> None:
        """Add the sentences of a corpus that `corpus/build/choose` has chosen."""
        workspace, ask = self.runner.workspace, partial(self.writer.arrow, corpus_id=corpus_id)
        vocabulary = ask("corpus/build/stored_words")["word"]
        for first, last in self.writer.rows("corpus/build/chosen_ranges", piece_words=self._piece_words):
            sentences = ask("corpus/build/stored_sentences", first=first, last=last)
            first, last = (sentences["document_id"][place].as_py() for place in (0, -1))
            documents = ask("corpus/build/stored_documents", first=first, last=last)
            self.pieces.append(write_piece(workspace, len(self.pieces), sentences, vocabulary, documents))
            self._next_document = last + 1

    def add_texts(self, texts: Iterable[Text]) -> None:
        workspace = self.runner.workspace
        batches = write_batches(
            workspace,
            texts,
            words=self._piece_words,
            first_number=len(self.pieces),
            first_document=self._next_document,
        )
        tasks = self.runner.start(
            partial(tokenize, workspace, self.settings, batch)
            for batch in tracked(batches, "Reading", "parts")
        )
        self.pieces += self.runner.results(tasks, "Tokenising")
        workspace.remove("texts")

    def store(self, corpus_id: int) -> None:
        """Fill the tables of words, documents, sentences, n-grams and pairs."""
        workspace, run = self.runner.workspace, partial(self.writer.run, corpus_id=corpus_id)
        vocabulary = self.writer.value(
            "corpus/build/number_words", words=workspace.paths("words"), target=workspace.path("numbering")
        )
        most_words = min(self.runner.shard_words, math.ceil(self.tokens / self.runner.workers))
        shards = list(even_shards([piece for piece in self.pieces if piece.tokens], most_words))
        parts = min(_PARTS_A_SHARD * len(shards), _MOST_PARTS) if len(shards) > 1 else 1
        log.info("Counting %s words", f"{self.tokens:,}")
        ngrams = self.runner.start(
            partial(count_ngrams, workspace, shard, order=self.settings.order, parts=parts)
            for shard in shards
        )
        pairs = self.runner.start(
            partial(count_pairs, workspace, shard, vocabulary=vocabulary) for shard in shards
        )
        documents = self._store_sentences(corpus_id, shards)
        run("corpus/build/ngrams", files=self._summed("ngrams", ngrams, parts))
        run("corpus/build/pairs", files=self._summed("pairs", pairs, int(bands(vocabulary)[-1]) + 1))
        sentences = sum(piece.sentences for piece in self.pieces)
        run("corpus/build/words", spreads=workspace.paths("spread"), sentences=sentences, documents=documents)
        run("corpus/build/long_sentences", files=workspace.paths("long"))
        run("corpus/build/rewrites", **workspace.rewrites)

    @property
    def _piece_words(self) -> int:
        return min(PIECE_WORDS, self.runner.shard_words)

    def _store_sentences(self, corpus_id: int, shards: Sequence[Shard]) -> int:
        """Gives the number of documents, which leaves out those with no words."""
        names = self.runner.workspace.paths("documents")
        kept = self.writer.arrow("corpus/build/documents", corpus_id=corpus_id, documents=names)[
            "document_id"
        ]
        for shard in tracked(shards, "Storing sentences", "shards"):
            document_ids, lengths, tokens = shard.load(self.runner.workspace)
            rows = sentence_table(
                np.searchsorted(kept.to_numpy(), document_ids).astype(np.int32), lengths, tokens
            )
            rows = rows.append_column("sentence_id", [shard.first_sentence + np.arange(len(rows))])
            self.writer.run("corpus/build/sentences", corpus_id=corpus_id, lx_shard=rows)
        return len(kept)

    def _summed(self, kind: str, counting: Sequence[Future[None]], parts: int) -> list[str]:
        """The files of finished counts. Those of a lone shard need no merging."""
        workspace = self.runner.workspace
        if len(self.runner.results(counting, f"Counting {kind}")) == 1:
            return workspace.paths(kind)
        merging = self.runner.start(partial(_merge, workspace, kind, part) for part in range(parts))
        self.runner.results(merging, f"Summing {kind}")
        workspace.remove(kind)
        return workspace.paths(f"merged_{kind}")


def _merge(workspace: Workspace, kind: str, part: int) -> None:
    """The task that sums one partition of all the shards' `ngrams` or `pairs`."""
    with workspace.session() as session, workspace.writing(f"merged_{kind}", part) as target:
        session.run(_MERGES[kind], shards=workspace.paths(kind), part=part, target=target)
