"""Training a tagger, tagging a corpus, and keeping its sense frequencies."""

import logging
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from lexdb.core.progress import progress
from lexdb.core.writer import writing
from lexdb.corpus.counting.runners import Machines
from lexdb.loaders.corpus.training import semcor_words, tagged_words
from lexdb.loaders.sources import File, checksum, listed, opened
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.senses import fitting, tagging

__all__ = ["count_senses", "tag_corpus", "train_tagger"]

log = logging.getLogger(__name__)

TERMS = {
    "nltk:semcor": "SemCor: Princeton's WordNet licence.",
    "nltk:brown": "Brown: may be used for non-commercial purposes.",
    "nltk:masc_tagged": "MASC: for linguistic education, research and development, commercial too.",
}


def train_tagger(
    path: PathLike,
    *,
    lexicon: str | None = None,
    senses: PathLike | Iterable[PathLike] | None = None,
    tagged: PathLike | Iterable[PathLike] | None = None,
    replace: bool = False,
) -> None:
    """Train the tagger of a lexicon, and keep it in the file.

    `senses` are files in SemCor's format, and `tagged` is text with Brown's word/tag or Penn's word_TAG. For
    an English lexicon they are by default NLTK's SemCor, and its Brown and MASC. An empty list means none.
    """
    with writing(path, create=False) as writer:
        [found] = writer.records("wordnet/calls/lexicon", lexicon=lexicon)
        name = f"{found['name']}_tagger"
        if name in writer.names("lx_taggers") and not replace:
            raise InputError(f"'{found['name']}' has a tagger. Pass --replace to train it again.")
        writer.claim("lx_taggers", name, replace=replace)
        english = writer.value("lx_is_english", found["language"])
        sense_sources = _sources(senses, ["nltk:semcor"] * english)
        tag_sources = _sources(tagged, ["nltk:brown", "nltk:masc_tagged"] * english)
        values = {"lexicon_id": found["lexicon_id"], "english": english}
        with progress("Training the tagger", 5) as advance:
            with _files(sense_sources) as sense_files, _files(tag_sources) as tag_files:
                semcor, text = semcor_words(sense_files), tagged_words(tag_files)
                digest = checksum([*sense_files, *tag_files])
            if sense_sources and not len(semcor):
                raise InputError(f"There are no SemCor tag files in {', '.join(sense_sources)}.")
            if tag_sources and not len(text):
                raise InputError(f"There is no word/tag or word_TAG text in {', '.join(tag_sources)}.")
            advance(1)

            [has] = writer.rows("senses/build/train/senses", **values, lx_semcor=semcor)
            parts = ("sense-tagged text", "sense frequencies", "definitions", "lexicographer files")
            lacks = [part for part, present in zip(parts, has, strict=True) if not present]
            lacks += [] if len(text) else ["text tagged with parts of speech"]
            descriptions = writer.frame("senses/build/train/descriptions", **values)
            if descriptions.empty:
                raise InputError(f"'{found['name']}' has no single content words to tag.")
            vectors, weights = fitting.vectors(
                descriptions, writer.frame("senses/build/train/links", **values)
            )
            writer.run("senses/build/train/vectors", **values, lx_new_vectors=vectors)
            advance(1)

            sources = sense_sources + tag_sources
            record = {
                "name": name,
                "source": ", ".join(sources) or "the lexicon alone",
                "checksum": digest,
                "licence": " ".join(TERMS[each] for each in sources if each in TERMS) or None,
                "lacks": ", ".join(lacks) or None,
            }
            writer.run("senses/build/train/tags", **values, lx_tagged=text)
            writer.run("senses/build/train/forms", **values, **record, lx_term_weights=weights)
            if len(examples := writer.arrow("senses/build/train/features")):
                rows = fitting.tag_weights(examples)
                writer.append(
                    "lx_tagger_features",
                    rows.append_column("lexicon_id", [[found["lexicon_id"]] * len(rows)]),
                )
            advance(1)
            writer.run("senses/build/train/cues", **values)
            advance(1)
            writer.run("senses/build/train/phrases", **values)
            advance(1)
        if lacks:
            log.warning("The tagger of '%s' does without %s.", found["name"], record["lacks"])


def tag_corpus(
    path: PathLike,
    corpus: str | None = None,
    *,
    lexicon: str | None = None,
    cluster: str | None = None,
    shared: PathLike | None = None,
    shard_words: int | None = None,
) -> None:
    """Give every token of a corpus its lemma, part of speech and synset. Those that its source gave are kept.

    `cluster`, `shared` and `shard_words` are as in `load_corpus`, and do not change the result.
    """
    machines = Machines(cluster, shared, shard_words)
    with writing(path, create=False, may_read=machines.shared_folders) as writer:
        [(corpus_id, name, has_text, lexicon_id)] = writer.rows(
            "senses/build/corpus/corpus", corpus=corpus, lexicon=lexicon
        )
        if not has_text:
            raise InputError(f"Corpus '{name}' lacks its text as written. Load it again, with --replace.")
        with machines.runner(writer, writer.scratch) as runner:
            tagging.tag_all(writer, runner, corpus_id, lexicon_id)
        senses = writer.value("senses/build/corpus/store", corpus_id=corpus_id, lexicon_id=lexicon_id)
        writer.wasteful = True
    log.info("Tagged '%s': %s of its words have a sense.", name, f"{senses:,}")


def count_senses(path: PathLike, corpus: str, name: str, *, replace: bool = False) -> None:
    """Keep a tagged corpus's sense frequencies as a set, which weighted measures and IC take as `counts`."""
    with writing(path, create=False) as writer:
        keys = writer.arrow("senses/build/corpus/sense_counts", corpus=corpus)
        if not len(keys):
            raise InputError(f"No word of '{corpus}' has a sense.")
        writer.claim("lx_count_sets", name, replace=replace)
        values = {"lexicon_id": keys["lexicon_id"][0].as_py(), "name": name, "source": f"corpus {corpus}"}
        counts_id = writer.value("wordnet/build/counts/add", lx_keys=keys, **values, checksum=None)
        writer.run("wordnet/build/counts/weigh", **values, counts_id=counts_id)
    log.info("Loaded '%s': counts for %s senses", name, f"{len(keys):,}")


def _sources(given: PathLike | Iterable[PathLike] | None, default: list[str]) -> list[str]:
    return default if given is None else listed(given) if given else []


def _files(sources: list[str]) -> AbstractContextManager[list[File]]:
    return opened(sources) if sources else nullcontext([])
