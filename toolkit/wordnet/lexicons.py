"""Adding one lexicon that a reader has described, and deriving its tables."""

import json
import logging

from lexdb.core import subjects
from lexdb.core.progress import progress
from lexdb.core.writer import Writer
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.loaders.wordnet.lmf_parser import reference
from lexdb.schema.errors import InputError
from lexdb.wordnet.offsets import synsets_at
from lexdb.wordnet.taxonomy import derive_taxonomy

log = logging.getLogger(__name__)

MAX_SENSES = 5_000
"""Of one word. Some measures try every pair of two words' senses; WordNet's most is 75."""


def add_lexicon(
    writer: Writer, lexicon: Lexicon, source: str, *, lexicon_id: int, taxonomy: str | None
) -> None:
    """Store the lexicon under a free id. `taxonomy` names one that it must borrow from."""
    log.info("Reading %s", lexicon.label)
    with progress(f"Loading '{lexicon.name}'", 4) as advance:
        lender = _stage(writer, lexicon, taxonomy)
        advance(1)
        _store(writer, lexicon, source, lexicon_id)
        advance(1)
        derive_taxonomy(writer, lexicon_id)
        _settle_taxonomy(writer, lexicon_id, lexicon.name, lender)
        advance(1)
        subjects.index_lexicon(writer, lexicon_id)
        advance(1)
    [(synsets, senses, _)] = writer.rows("wordnet/build/summary", lexicon_id=lexicon_id)
    log.info("Loaded '%s': %s synsets and %s senses", lexicon.name, f"{synsets:,}", f"{senses:,}")


def link_waiting(writer: Writer) -> None:
    """Let each lexicon that has no hypernyms borrow the best there now are, whatever the order of loading."""
    writer.run("wordnet/build/staging")
    for lexicon_id, name in writer.rows("wordnet/build/link/unattached"):
        if _borrow(writer, lexicon_id, name, lender=None, just_staged=False):
            subjects.index_lexicon(writer, lexicon_id)


def _stage(writer: Writer, lexicon: Lexicon, taxonomy: str | None) -> int | None:
    """Stage the rows, and give the id of the lexicon that must lend its taxonomy, if one must."""
    writer.run("wordnet/build/staging")
    lexicon.stage(writer)
    if taxonomy is None and lexicon.offsets is None:
        return None
    if not writer.names("lx_lexicons"):
        raise InputError(f"{lexicon.label} needs a wordnet to borrow from. Run `lexdb build` first.")
    lender: int = writer.records("wordnet/calls/lexicon", lexicon=taxonomy)[0]["taxonomy_id"]
    if lexicon.offsets is not None:
        found = synsets_at(writer, lender, lexicon.offsets, lexicon.label, across_versions=True)
        writer.run("wordnet/build/offsets/attach", lx_found=found)
    return lender


def _store(writer: Writer, lexicon: Lexicon, source: str, lexicon_id: int) -> None:
    _report_left_out(writer, lexicon)
    for word, senses in writer.rows(
        "wordnet/build/store", lexicon_id=lexicon_id, source=source, **vars(lexicon)
    ):
        if senses > MAX_SENSES:
            raise InputError(
                f"'{word}' has over {MAX_SENSES:,} senses. Give those synsets words of their own."
            )
    [(links, crossing, first)] = writer.rows("wordnet/build/crossing_links", lexicon_id=lexicon_id)
    cause = f"{crossing:,} of its {links:,} taxonomy links join two parts of speech, such as {first}"
    if 2 * crossing > links:
        raise InputError(f"{lexicon.label}: {cause}. Give each synset the part of speech of its parents.")
    if crossing:
        log.warning("%s: %s; the measures will ignore those.", lexicon.label, cause)


def _report_left_out(writer: Writer, lexicon: Lexicon) -> None:
    """Say what refers to absent synsets and senses, and refuse a lexicon that would be mostly lost.

    One part of speech of a wordnet is whole, though most of its links outside the taxonomy lead out of it.
    """
    for kind, total, lost, first in writer.rows("wordnet/build/left_out"):
        cause = f"{lost:,} of its {total:,} {kind}, whose targets are absent, such as {first}"
        if 2 * lost > total and kind in {"senses", "taxonomy links"}:
            required = json.loads(lexicon.attributes or "{}").get("Requires", [])
            names = (
                " and ".join(":".join(reference(each)) for each in required) or "the wordnet that has them"
            )
            raise InputError(
                f"{lexicon.label} would lose {cause}. Load {names} first, or in the same command."
            )
        if lost:
            log.warning("%s: left out %s.", lexicon.label, cause)


def _settle_taxonomy(writer: Writer, lexicon_id: int, name: str, lender: int | None) -> None:
    if (lexicon_id, name) not in writer.rows("wordnet/build/link/unattached"):
        if lender is not None:
            raise InputError(f"'{name}' has hypernyms of its own, so it cannot borrow. Leave out --taxonomy.")
    elif not _borrow(writer, lexicon_id, name, lender=lender, just_staged=True):
        remedy = "Give a wordnet its ILI ids with `lexdb load ili FILE --name LEXICON`"
        if lender is not None:
            raise InputError(f"'{name}' shares no ILI id with that taxonomy. {remedy}.")
        [(*_, ilis)] = writer.rows("wordnet/build/summary", lexicon_id=lexicon_id)
        log.warning("'%s' has no hypernyms.%s", name, f" {remedy}, and it will borrow them." if ilis else "")


def _borrow(writer: Writer, lexicon_id: int, name: str, *, lender: int | None, just_staged: bool) -> bool:
    best = writer.rows(
        "wordnet/build/link/lenders", lexicon_id=lexicon_id, taxonomy_id=lender, just_staged=just_staged
    )
    for taxonomy_id, taxonomy, linked, synsets in best:
        pinned = None if lender is None else taxonomy
        writer.run("wordnet/build/link/borrow", lexicon_id=lexicon_id, taxonomy_id=taxonomy_id, pinned=pinned)
        log.info(
            "'%s' borrows the taxonomy of '%s' for %d of its %d synsets", name, taxonomy, linked, synsets
        )
    return bool(best)
