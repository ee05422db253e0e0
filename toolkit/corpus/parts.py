"""New corpora drawn from one in the file, at random but repeatably."""

from collections.abc import Mapping
from dataclasses import replace as changed
from itertools import accumulate, pairwise
from typing import Unpack

from lexdb.core.options import checked
from lexdb.core.writer import Writer, writing
from lexdb.corpus.counting.job import Job
from lexdb.corpus.counting.record import Record
from lexdb.corpus.counting.runners import Machines
from lexdb.corpus.load import claim_corpus
from lexdb.corpus.load_options import Drawing
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike


def split_corpus(path: PathLike, corpus: str, parts: Mapping[str, float], **options: Unpack[Drawing]) -> None:
    """Deal a corpus's documents (or sentences) into new corpora: `{"train": 0.9, "test": 0.1}`.

    The shares are of running words, and are met as nearly as whole documents allow. The original stays.
    """
    with writing(path, create=False) as writer:
        _deal(writer, corpus, parts, options)


def sample_corpus(
    path: PathLike,
    corpus: str,
    *,
    name: str,
    fraction: float | None = None,
    words: int | None = None,
    **options: Unpack[Drawing],
) -> None:
    """Draw a `fraction` of a corpus, or about so many `words`; with `within` alone, all of that part.

    Under one seed, each smaller sample lies within the larger ones.
    """
    if options.get("within") and fraction is None and words is None:
        fraction = 1
    if (fraction is None) == (words is None):
        raise InputError("Give either --fraction or --words.")
    if fraction is not None and not 0 < fraction <= 1:
        raise InputError(f"A fraction must be above 0 and at most 1, not {fraction}.")
    with writing(path, create=False) as writer:
        tokens = _words_within(writer, corpus, options.get("within"))
        if words is not None and not 0 < words <= tokens:
            raise InputError(f"There are {tokens:,} words to draw from, so a sample cannot have {words:,}.")
        share = words / tokens if words else fraction or 0
        _deal(writer, corpus, {name: share}, options)


def _words_within(writer: Writer, corpus: str, within: str | None) -> int:
    if not (words := writer.value("corpus/build/words_within", corpus=corpus, within=within)):
        raise InputError(f"No document of '{corpus}' has {within}.")
    return int(words)


def _deal(writer: Writer, corpus: str, parts: Mapping[str, float], given: Drawing) -> None:
    draw = {"seed": 0, "by": "document", "within": None} | checked(Drawing, given)
    replace = bool(draw.pop("replace", False))
    if not parts or not all(share > 0 for share in parts.values()) or round(sum(parts.values()), 9) > 1:
        raise InputError("Shares must be above 0 and sum to 1 at most, as in train=0.9 test=0.1.")
    whole = Record.find(writer, corpus)
    _words_within(writer, corpus, given.get("within"))
    if whole.name in parts:
        raise InputError(f"A part cannot have the name of the corpus that it comes from, '{whole.name}'.")
    for name, (low, high) in zip(parts, pairwise(accumulate(parts.values(), initial=0.0)), strict=True):
        options = {**draw, "low": low, "high": high}
        corpus_id = claim_corpus(writer, name, replace=replace)
        writer.run("corpus/build/choose", corpus=whole.name, **options)
        source = f"part of '{whole.name}'"
        _count_chosen(
            writer, whole, changed(whole, corpus_id=corpus_id, name=name, source=source, options=options)
        )


def _count_chosen(writer: Writer, whole: Record, part: Record) -> None:
    with Machines().runner(writer, writer.scratch) as runner:
        job = Job(writer, runner, part.corpus_id, whole.settings)
        job.take_stored(whole.corpus_id)
        if not job.words:
            raise InputError(
                f"'{part.name}' would be empty: '{whole.name}' has too few {part.options['by']}s."
                + (" Pass --by sentence." if part.options["by"] == "document" else "")
            )
        writer.run("corpus/build/rewrites_from_corpus", corpus_id=part.corpus_id, whole=whole.corpus_id)
        job.store()
    part.save(writer, files=())
