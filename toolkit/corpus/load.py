"""Loading text as a corpus, or adding it to one."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, Unpack

from lexdb.core.frames import Frame, is_table, to_arrow
from lexdb.core.options import checked
from lexdb.core.writer import Writer, writing
from lexdb.corpus.counting.job import Job
from lexdb.corpus.counting.pieces import Settings
from lexdb.corpus.counting.record import Record
from lexdb.corpus.counting.runners import Machines
from lexdb.corpus.load_options import CorpusOptions
from lexdb.loaders.corpus.metadata import with_side_table
from lexdb.loaders.corpus.sources import Ledger, licence_of, read_objects, read_sources
from lexdb.loaders.corpus.text import Reading, Text
from lexdb.loaders.languages import language_code
from lexdb.loaders.sources import listed, one_file
from lexdb.loaders.tables.headers import Expected
from lexdb.loaders.tables.read import Table, read_table
from lexdb.queries.cascade import require_no_dependants
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)

Read = Callable[[Reading, Ledger, Path], Iterator[Text]]


def load_corpus(
    path: PathLike, sources: PathLike | Iterable[PathLike], *, name: str, **options: Unpack[CorpusOptions]
) -> None:
    """Count the text of files, folders, patterns, archives, '-' (standard input) or 'nltk:NAME'.

    How words are split and spelt is recorded with the corpus, and holds for query words and appended text.
    A name in use needs `append` or `replace`.
    """
    named = listed(sources)
    given = {"licence": licence_of(named)} | checked(CorpusOptions, options)
    _load(path, name, ", ".join(named), given, lambda *how: read_sources(named, *how))


def load_texts(
    path: PathLike, texts: Frame | Iterable[Any], *, name: str, **options: Unpack[CorpusOptions]
) -> None:
    """Count a table's `column`, with the others as metadata, or any iterable of texts.

    Each text is a document: a string, a list of words (one sentence) or a list of such lists.
    The options are those of `load_corpus`.
    """
    rows = to_arrow(texts) if is_table(texts) else texts
    _load(
        path,
        name,
        "Python",
        checked(CorpusOptions, options),
        lambda how, ledger, _: read_objects(rows, how, ledger),
    )


def _those_of(kind: type, given: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name in kind.__annotations__}


def _load(path: PathLike, name: str, source: str, given: Mapping[str, Any], read: Read) -> None:
    given = {**given, "language": _language_code(given["language"])} if "language" in given else given
    side_table = _side_table(given["meta_table"]) if "meta_table" in given else None
    machines = Machines(**_those_of(Machines, given))
    with (
        writing(path, may_read=machines.shared_folders) as writer,
        machines.runner(writer, writer.scratch) as runner,
    ):
        appending = appends(
            writer, name, append=given.get("append", False), replace=given.get("replace", False)
        )
        record = (_reopened if appending else _begun)(writer, name, source, given)
        settings, ledger = (
            record.settings,
            Ledger(writer.rows("corpus/build/known_files", corpus_id=record.corpus_id)),
        )
        [(*_, ledger.last_number)] = writer.rows("corpus/build/extent", corpus_id=record.corpus_id)
        # A corpus with no language took tags for parts of words, and still does unless told otherwise.
        usual = {} if settings.language else {"tagged": False}
        reading = Reading(**_those_of(Reading, {**usual, **given, **asdict(settings)}))
        job = Job(writer, runner, record.corpus_id, settings)
        log.info("Reading %s", _shortened(source))
        texts = read(reading, ledger, writer.scratch)
        job.take_texts(with_side_table(texts, side_table) if side_table else texts)
        if not job.words:
            raise InputError(f"There are no words in {_shortened(source)}, so nothing was loaded.")
        job.store()
        record.save(writer, ledger.files)
        if record.sense_lexicon:
            log.warning("The new text has no senses yet. Run `lexdb tag --corpus %s` again.", name)


def _side_table(source: Any) -> Table:
    if is_table(source):
        return Table.of(to_arrow(source), "meta_table")
    with one_file(source) as file:
        return read_table(file, Expected(least=2, header=True))


def _shortened(source: str) -> str:
    return "standard input" if source == "-" else source if len(source) < 300 else f"{source[:300]}..."


def appends(writer: Writer, name: str, *, append: bool, replace: bool) -> bool:
    """Whether a load adds to a corpus. If this returns, the load may take the name."""
    if append and replace:
        raise InputError("Choose either --append or --replace.")
    in_use = name in writer.names("lx_corpora")
    if in_use and not (append or replace):
        raise InputError(f"The name '{name}' is in use. Choose another, or pass --append or --replace.")
    return in_use and append


def claim_corpus(writer: Writer, name: str, *, replace: bool = True) -> int:
    """Make the name free, and give the id for its corpus."""
    corpus_id: int = writer.value("corpus/build/id_for", name=name)
    writer.claim("lx_corpora", name, replace=replace)
    return corpus_id


def _begun(writer: Writer, name: str, source: str, given: Mapping[str, Any]) -> Record:
    tokenized = bool(given.get("tokenized"))
    usual = {"tokenized": tokenized, "fold_case": not tokenized, "punctuation": tokenized, "language": "en"}
    settings = Settings(**_those_of(Settings, {**usual, **given}))
    needs_lexicon = settings.lemmatize or settings.phrases
    if needs_lexicon and not writer.names("lx_lexicons"):
        raise InputError("--lemmatize and --phrases need a wordnet in the file. Run `lexdb build` first.")
    lexicon_id = writer.value("lx_lexicon_id", given.get("lexicon")) if needs_lexicon else None
    corpus_id = claim_corpus(writer, name)
    writer.run(
        "corpus/build/rewrites_from_lexicon", corpus_id=corpus_id, lexicon_id=lexicon_id, **asdict(settings)
    )
    return Record(corpus_id, name, source, given.get("licence"), settings, _those_of(Reading, given))


def _reopened(writer: Writer, name: str, source: str, given: Mapping[str, Any]) -> Record:
    writer.run("lx_text_corpus_id", name)  # counts alone cannot be added to
    require_no_dependants(writer, "lx_corpora", name=name)
    return Record.find(writer, name).extended(source, given.get("licence"), given)


def _language_code(language: str) -> str:
    if not (code := language_code(str(language))):
        raise InputError(f"Unknown language '{language}'. Give its code, such as en, de, fr or tr.")
    return code
