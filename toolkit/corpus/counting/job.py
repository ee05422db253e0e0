"""The steps of counting a corpus, in order. Tasks do the work; this side alone touches the file."""

import logging
import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass, field
from functools import partial

import numpy as np
import pyarrow as pa

from lexdb.core.progress import tracked
from lexdb.corpus.counting.ngrams import count_ngrams
from lexdb.corpus.counting.pairs import bands, count_pairs
from lexdb.corpus.counting.pieces import PIECE_WORDS, Piece, Settings, write_batches, write_piece
from lexdb.corpus.counting.runners import Runner
from lexdb.corpus.counting.shards import even_shards, renumbered
from lexdb.corpus.counting.tokenizing import tokenize
from lexdb.corpus.counting.workspace import Workspace
from lexdb.loaders.corpus.text import Text
from lexdb.queries import Session

log = logging.getLogger(__name__)

_PARTS_A_SHARD = 2
_MOST_PARTS = 4096
_MERGES = {"ngrams": "corpus/build/count/merge_ngrams", "pairs": "corpus/build/count/merge_pairs"}


@dataclass
class Job:
    """Gathers sentences as pieces, and then counts them and adds them to a corpus, which may be new."""

    writer: Session
    runner: Runner
    corpus_id: int
    settings: Settings
    pieces: list[Piece] = field(default_factory=list)
    _is_part: bool = False

    @property
    def words(self) -> int:
        return sum(piece.words for piece in self.pieces)

    def take_stored(self, corpus_id: int) -> None:
        """Take the sentences of another corpus that `corpus/build/choose` has chosen."""
        ask = partial(self.writer.arrow, corpus_id=corpus_id)
        forms, self._is_part = ask("corpus/build/stored_forms"), True
        for first, last in self.writer.rows("corpus/build/chosen_ranges", piece_words=self._piece_words):
            tokens = ask("corpus/build/stored_tokens", first=first, last=last)
            starts = np.flatnonzero(np.diff(tokens["sentence_id"].to_numpy(), prepend=-1))
            numbers = tokens["document_id"].to_numpy()[starts]
            piece = write_piece(
                self.runner.workspace,
                len(self.pieces),
                forms=forms,
                tokens=tokens.select(["form_id", "confidence"]),
                sentences=pa.table({"number": numbers, "length": np.diff(starts, append=len(tokens))}),
                documents=ask("corpus/build/stored_documents", first=numbers[0], last=numbers[-1]),
            )
            self.pieces.append(piece)

    def take_texts(self, texts: Iterable[Text]) -> None:
        workspace = self.runner.workspace
        self.writer.run("corpus/build/phrases", corpus_id=self.corpus_id, target=workspace.path("phrases"))
        tasks = self.runner.start(
            partial(tokenize, workspace, self.settings, batch)
            for batch in tracked(write_batches(workspace, texts, words=self._piece_words), "Reading", "parts")
        )
        self.pieces = [piece for piece in self.runner.results(tasks, "Tokenising") if piece.words]
        workspace.remove("texts")

    def store(self) -> None:
        """Add to the tables of forms, tokens, sentences, documents, words, n-grams and pairs."""
        workspace = self.runner.workspace
        run = partial(self.writer.rows, corpus_id=self.corpus_id, **asdict(self.settings))
        [(first_document, first_sentence, first_position, _)] = run("corpus/build/extent")
        [(vocabulary,)] = run(
            "corpus/build/number_words",
            forms=workspace.paths("forms"),
            is_part=self._is_part,
            target=workspace.path("numbering"),
        )
        most_words = min(self.runner.shard_words, math.ceil(self.words / self.runner.workers))
        shards = list(even_shards(self.pieces, most_words, first_sentence))
        parts = min(_PARTS_A_SHARD * len(shards), _MOST_PARTS) if len(shards) > 1 else 1
        log.info("Counting %s words", f"{self.words:,}")
        ngrams = self.runner.start(
            partial(count_ngrams, workspace, shard, order=self.settings.order, parts=parts)
            for shard in shards
        )
        pairs = self.runner.start(
            partial(count_pairs, workspace, shard, vocabulary=vocabulary) for shard in shards
        )
        documents = self._store_text(first_document, first_sentence, first_position)
        run("corpus/build/documents", documents=workspace.paths("documents"), first=first_document)
        run(
            "corpus/build/more_counts" if first_document else "corpus/build/counts",
            ngrams=self._summed("ngrams", ngrams, parts),
            pairs=self._summed("pairs", pairs, int(bands(vocabulary)[-1]) + 1),
        )
        run(
            "corpus/build/words",
            spreads=workspace.paths("spread"),
            long=workspace.paths("long"),
            sentences=sum(piece.sentences for piece in self.pieces),
            documents=documents,
        )

    @property
    def _piece_words(self) -> int:
        return min(PIECE_WORDS, self.runner.shard_words)

    def _store_text(self, first_document: int, sentence: int, position: int) -> int:
        """Gives the number of documents, which leaves out those with no words."""
        document, last_number = first_document - 1, -1
        for piece in tracked(self.pieces, "Storing the text", "parts"):
            words, tokens, lengths = renumbered(self.runner.workspace, piece)
            is_new = np.diff(words.document_ids, prepend=last_number) > 0
            ids = {
                "sentence_id": np.arange(sentence, sentence + len(lengths), dtype=np.int32),
                "document_id": document + np.cumsum(is_new, dtype=np.int32),
            }
            for name, values in ids.items():
                tokens = tokens.append_column(name, [np.repeat(values, lengths)])
            offsets = np.concatenate([[0], np.cumsum(words.lengths)]).astype(np.int32)
            stops = position + np.cumsum(lengths, dtype=np.int64)
            sentences = {"first_position": stops - lengths, "last_position": stops - 1, **ids}
            self.writer.run(
                "corpus/build/sentences",
                corpus_id=self.corpus_id,
                lx_new_sentences=pa.table(
                    sentences | {"tokens": pa.ListArray.from_arrays(offsets, words.tokens)}
                ),
                lx_new_tokens=tokens.append_column("position", [np.arange(position, stops[-1])]),
            )
            document, last_number = document + int(is_new.sum()), words.document_ids[-1]
            sentence, position = sentence + len(lengths), int(stops[-1])
        return document + 1 - first_document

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
