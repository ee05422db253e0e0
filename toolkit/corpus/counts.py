"""Loading ready-made n-gram counts as a corpus that has no sentences."""

import logging
from collections.abc import Iterable
from dataclasses import replace as changed

from lexdb.core.writer import Writer, writing
from lexdb.corpus.counting.ngrams import MAX_ORDER
from lexdb.corpus.counting.pieces import Settings
from lexdb.corpus.counting.record import Record
from lexdb.corpus.load import appends, claim_corpus
from lexdb.loaders.corpus.ngram_counts import count_files, stage_counts
from lexdb.loaders.corpus.sources import Ledger, new_files
from lexdb.loaders.sources import Finder, listed
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)


def load_counts(
    path: PathLike,
    sources: PathLike | Iterable[PathLike],
    *,
    name: str,
    fold_case: bool | None = None,
    encoding: str | None = None,
    licence: str | None = None,
    append: bool = False,
    replace: bool = False,
) -> None:
    """Load n-gram counts in SRILM's, Web 1T's or Google Books' form. Years are summed.

    The corpus answers for frequencies, n-grams, keywords and the contexts adjacent and distance2.
    """
    named = listed(sources)
    with writing(path) as writer:
        appending = appends(writer, name, append=append, replace=replace)
        writer.run("corpus/build/counts/begin", appended_to=name if appending else None)
        if appending:
            record = Record.find(writer, name).extended(", ".join(named), licence, {"fold_case": fold_case})
            if writer.records("corpus/build/find", corpus=name)[0]["sentences"] is not None:
                raise InputError(f"'{name}' was counted from text, so only text can be added to it.")
        else:
            settings = Settings(tokenized=True, fold_case=bool(fold_case), punctuation=True)
            record = Record(claim_corpus(writer, name), name, ", ".join(named), licence, settings)
        ledger = Ledger(writer.rows("corpus/build/known_files", corpus_id=record.corpus_id))
        for file in count_files(new_files(named, Finder({"encoding": encoding}, writer.scratch), ledger)):
            stage_counts(writer, file, fold_case=record.settings.fold_case)
        ledger.close()
        record = changed(record, settings=changed(record.settings, order=_order(writer, ", ".join(named))))
        claim_corpus(writer, name)
        writer.run("corpus/build/counts/store", corpus_id=record.corpus_id)
        record.save(writer, ledger.files)


def _order(writer: Writer, source: str) -> int:
    lengths: dict[int, int] = dict(writer.rows("corpus/build/counts/lengths"))
    kept = [length for length in lengths if length <= MAX_ORDER]
    if not kept:
        raise InputError(
            f"There are no counts of 1- to {MAX_ORDER}-grams in {source}, so nothing was loaded."
        )
    if len(kept) < len(lengths):
        log.warning("N-grams of more than %d words are left out.", MAX_ORDER)
    if 1 not in kept:
        log.warning(
            "There are no 1-grams, so every word has the count 0. Append them to compare frequencies."
        )
    return max(kept)
