"""Loading wordnets, their ILI ids and their sense frequencies."""

import dataclasses
import logging
import os
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Unpack

import pyarrow as pa

from lexdb.core.frames import Frame, is_table, to_arrow
from lexdb.core.reader import Reader
from lexdb.core.writer import Writer, writing
from lexdb.loaders.options import TableOptions, refuse_reading
from lexdb.loaders.sources import Sources, checksum, listed, opened
from lexdb.loaders.tables.read import Table
from lexdb.loaders.wordnet import formats, ili, lmf, sense_counts, taxonomy
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike, default_path
from lexdb.wordnet.lexicons import add_lexicon, link_waiting
from lexdb.wordnet.offsets import synsets_at

__all__ = ["build", "load_ili", "load_senses", "load_taxonomy", "load_wordnet"]

log = logging.getLogger(__name__)

_BUILT_NAME = "wordnet"


def build(path: PathLike | None = None, wordnet: PathLike | None = None, *, replace: bool = False) -> None:
    """Make the file and load WordNet 3.0, or another `wordnet`, as the lexicon 'wordnet'.

    An existing file keeps all that it holds. Its lexicon 'wordnet' is loaded again only with `replace`.
    """
    path = Path(path or default_path()).expanduser()
    if not replace and _is_built(path, wordnet):
        log.info("%s already has the lexicon '%s'; nothing to do.", path, _BUILT_NAME)
    else:
        load_wordnet(path, wordnet or "nltk:wordnet", _BUILT_NAME, replace=replace)


def load_wordnet(
    path: PathLike,
    sources: Sources,
    name: str | None = None,
    *,
    taxonomy: str | None = None,
    language: str = "en",
    replace: bool = False,
    **reading: Unpack[TableOptions],
) -> list[str]:
    """Load Princeton database files, WN-LMF, OMW tab files, OBO, SKOS, OWL, a list of paths or a table.

    Returns the names of the lexicons, which by default are their own ids. Of several, the first takes `name`
    and the others become name:id. One with no hypernyms borrows those of `taxonomy`, or by default of the
    lexicon that suits it. `language` is for a taxonomy; only English words are found when inflected.
    """
    given = listed(sources)
    with opened(given, **reading) as members:
        lexicons = _named(formats.read(given, members, language), name)
        with writing(path) as writer:
            return _add_all(writer, lexicons, " ".join(map(str, given)), taxonomy, replace)


def load_taxonomy(
    path: PathLike,
    table: Frame | PathLike,
    name: str,
    *,
    language: str = "en",
    replace: bool = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Load a frame or a file with the columns child, parent, words and optionally pos and definition.

    A file may also be OBO, SKOS, OWL or a list of paths.
    """
    if isinstance(table, str | os.PathLike):
        load_wordnet(path, table, name, language=language, replace=replace, **reading)
        return
    refuse_reading(reading)
    lexicon = taxonomy.read(Table.of(to_arrow(table)), language)
    with writing(path) as writer:
        _add_all(writer, _named([lexicon], name), "DataFrame", None, replace)


def load_ili(
    path: PathLike, sources: Sources, name: str | None = None, *, encoding: str | None = None
) -> None:
    """Give the lexicon called `name`, or the default one, its ILI ids from a map of ids to offsets.

    Lexicons that have ILI ids and no hypernyms then borrow its taxonomy.
    """
    given = listed(sources)
    source = " ".join(map(str, given))
    with opened(given, encoding=encoding) as members:
        ids, digest = ili.surest(pa.concat_tables(map(ili.read, members)), source), checksum(members)
    with writing(path, create=False) as writer:
        [lexicon] = writer.records("wordnet/calls/lexicon", lexicon=name)
        found = synsets_at(writer, lexicon["lexicon_id"], ids, source, version=None, across_versions=True)
        values = {"lexicon_id": lexicon["lexicon_id"], "source": source, "checksum": digest}
        count = writer.value("wordnet/build/link/set_ilis", lx_map=ids, lx_found=found, **values)
        log.info("Gave ILI ids to %s synsets of '%s'", f"{count:,}", lexicon["name"])
        for each in writer.records("wordnet/build/lexicons"):  # its borrowers have the ids too
            writer.run("wordnet/build/derive/synset_names", lexicon_id=each["lexicon_id"])
        link_waiting(writer)


def load_senses(
    path: PathLike,
    sources: Sources | Frame,
    name: str,
    *,
    lexicon: str | None = None,
    replace: bool = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Load sense frequencies as a named set, which the weighted measures and IC take as `counts`.

    A source is SemCor, a cntlist or index.sense file, or a table or DataFrame of sense keys and counts.
    """
    counts, source, digest = _read_counts(sources, reading)
    keys = pa.table({"key": pa.array(counts, pa.string()), "count": pa.array(counts.values(), pa.int64())})
    with writing(path, create=False) as writer:
        [row] = writer.records("wordnet/calls/lexicon", lexicon=lexicon)
        writer.claim("lx_count_sets", name, replace=replace)
        values = {"lexicon_id": row["lexicon_id"], "name": name, "source": source, "checksum": digest}
        [(counts_id, known, unknown, example)] = writer.rows(
            "wordnet/build/counts/add", lx_keys=keys, **values
        )
        if not known:
            raise InputError(
                f"'{row['name']}' has none of the sense keys in {source}. Name another --lexicon."
            )
        if unknown:
            log.warning("Left out %d keys that '%s' lacks, such as %s", unknown, row["name"], example)
        writer.run("wordnet/build/counts/weigh", lexicon_id=row["lexicon_id"], counts_id=counts_id)
        log.info("Loaded '%s': counts for %s sense keys of '%s'", name, f"{known:,}", row["name"])


def _is_built(path: Path, wordnet: PathLike | None) -> bool:
    """Whether the file has the lexicon that `build` makes; another from a different source is an error."""
    if not path.exists():
        return False
    with Reader(path) as db:
        built = [row for row in db.session.records("wordnet/build/lexicons") if row["name"] == _BUILT_NAME]
    if built and wordnet is not None:
        with opened([wordnet]) as members:
            if formats.read([str(wordnet)], members, "en")[0].checksum != built[0]["checksum"]:
                raise InputError(
                    f"{path} already has {built[0]['label']} as '{_BUILT_NAME}'. Pass --replace, or load "
                    f"this one beside it: `lexdb load wordnet {wordnet} --name NAME`."
                )
    return bool(built)


def _named(lexicons: Sequence[Lexicon], name: str | None) -> list[Lexicon]:
    uses = Counter(each.name for each in lexicons)
    names = [each.name if uses[each.name] == 1 else f"{each.name}:{each.version}" for each in lexicons]
    if name is not None and name not in names:
        names = [name, *(f"{name}:{other.removeprefix(f'{names[0]}:')}" for other in names[1:])]
    return [dataclasses.replace(each, name=chosen) for each, chosen in zip(lexicons, names, strict=True)]


def _add_all(
    writer: Writer, lexicons: Sequence[Lexicon], source: str, taxonomy: str | None, replace: bool
) -> list[str]:
    # A replacement keeps the id, so that the default lexicon stays the default.
    ids = {row["name"]: row["lexicon_id"] for row in writer.records("wordnet/build/lexicons")}
    lexicons = _with_bases(writer, lexicons)
    for lexicon in lexicons:
        ids.setdefault(lexicon.name, max(ids.values(), default=0) + 1)
    ordered = _lenders_first(lexicons)
    for lexicon in reversed(ordered):
        writer.claim("lx_lexicons", lexicon.name, replace=replace)
    for lexicon in ordered:
        add_lexicon(writer, lexicon, source, lexicon_id=ids[lexicon.name], taxonomy=taxonomy)
    link_waiting(writer)
    return [lexicon.name for lexicon in lexicons]


def _lenders_first(lexicons: Sequence[Lexicon]) -> list[Lexicon]:
    """Each lexicon after those that it refers to. Of two that refer to each other, the first stays first."""
    waiting, ordered = list(lexicons), []
    while waiting:
        absent = {(each.identifier, each.version) for each in waiting}
        ordered.append(waiting.pop(next((n for n, it in enumerate(waiting) if not it.needs & absent), 0)))
    return ordered


def _with_bases(writer: Writer, lexicons: Sequence[Lexicon]) -> list[Lexicon]:
    """The lexicons, less any extension whose base is neither in the file nor before it."""
    kept: list[Lexicon] = []
    for lexicon in lexicons:
        base = lexicon.extends
        if not base or lmf.find_base(base, writer) or base in [(it.identifier, it.version) for it in kept]:
            kept.append(lexicon)
            continue
        cause = f"'{lexicon.identifier}' extends {':'.join(base)}, which is not in the file. Load that first."
        if not kept:
            raise InputError(cause)
        log.warning("Left out an extension: %s", cause)
    return kept


def _read_counts(sources: Sources | Frame, reading: TableOptions) -> tuple[Counter[str], str, str | None]:
    """The counts, what to call their source, and its checksum."""
    if is_table(sources):
        refuse_reading(reading)
        return sense_counts.from_table(Table.of(to_arrow(sources))), "DataFrame", None
    given, counts, files = listed(sources), Counter[str](), []
    with ExitStack() as stack:
        for source in given:
            found = stack.enter_context(opened(source, **reading))
            counts.update(sense_counts.read(source, found))
            files += found
        return counts, " ".join(given), checksum(files)
