"""Finding the synsets that a file means by its offsets.

An offset is a place in one copy of the data files. In another version, or in Debian's copy of 3.0, it is
another synset or none. So a file is first matched with the copy that it was made from.
"""

import logging
from functools import partial
from typing import Any

import pyarrow as pa

from lexdb.core.writer import Writer
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

Record = dict[str, Any]

_LEAST_FIT = 0.95
"""Published files have a few stray offsets, whereas the wrong copy misses half or more."""

_BEYOND_CHANCE = 100
"""So many offsets found prove the copy to be right, whatever version it calls itself."""


def synsets_at(
    writer: Writer,
    lexicon_id: int,
    offsets: pa.Table,
    source: str,
    *,
    version: str | None = "3.0",
    across_versions: bool = False,
) -> pa.Table:
    """(pos, byte_offset, synset_id) in a lexicon, for a table or frame with columns pos and byte_offset.

    `version` is the WordNet that `source` says it is for, if it says. When the offsets belong to another
    lexicon in the file they are mapped from that, though from another version only if `across_versions`.
    """
    lexicon = next(row for row in writer.records("wordnet/build/lexicons") if row["lexicon_id"] == lexicon_id)
    editions = writer.records(
        "wordnet/build/offsets/editions", lexicon_id=lexicon_id, version=version, lx_offsets=offsets
    )
    fitting = [each for each in editions if _fits(each, version)]
    if not fitting:
        raise InputError(_why_not(source, lexicon, editions, version))
    edition = fitting[0]
    _announce_mapping(source, edition, lexicon, across_versions)
    find = partial(writer.arrow, "wordnet/build/offsets/synsets", lexicon_id=lexicon_id, lx_offsets=offsets)
    found = find(edition_id=edition["lexicon_id"])
    for rival in fitting[1:] if edition["found"] < _BEYOND_CHANCE else ():
        if rival["found"] == edition["found"] and _disagree(found, find(edition_id=rival["lexicon_id"])):
            raise InputError(
                f"The few offsets of {source} fit both '{edition['name']}' and '{rival['name']}', where they "
                "are different synsets. Give more of the file, or load it where only one of those is."
            )
    if not len(found):
        raise InputError(
            f"{source} has the offsets of '{edition['name']}', which shares none of those synsets with "
            f"'{lexicon['name']}'. Load it for '{edition['name']}'."
        )
    if (lost := edition["found"] + edition["missing"] - len(found)) > 0:
        log.warning("%s: left out %d offsets that match no synset of '%s'.", source, lost, lexicon["name"])
    return found


def _announce_mapping(source: str, edition: Record, lexicon: Record, across_versions: bool) -> None:
    if edition["lexicon_id"] == lexicon["lexicon_id"]:
        return
    if edition["version"] != lexicon["version"] and not across_versions:
        raise InputError(
            f"{source} is keyed by the offsets of '{edition['name']}' (version {edition['version']}), "
            f"and does not carry over to '{lexicon['name']}'. Load it for '{edition['name']}'."
        )
    log.info("%s has the offsets of '%s'; mapping them to '%s'.", source, edition["name"], lexicon["name"])


def _disagree(one: pa.Table, other: pa.Table) -> bool:
    rows = {tuple(row.values()) for row in (*one.to_pylist(), *other.to_pylist())}
    return len(rows) > len({row[:2] for row in rows})


def _fits(edition: Record, version: str | None) -> bool:
    plausible = version in {None, edition["version"]} or edition["found"] >= _BEYOND_CHANCE
    return bool(plausible and edition["fit"] >= _LEAST_FIT)


def _why_not(source: str, lexicon: Record, editions: list[Record], version: str | None) -> str:
    own = next((each for each in editions if each["lexicon_id"] == lexicon["lexicon_id"]), None)
    if own is None:
        cause = "has no offsets"
    elif own["fit"] >= _LEAST_FIT:
        cause = f"is version {own['version']}, not {version}"
    else:
        cause = (
            f"lacks {own['missing']:,} of its {own['found'] + own['missing']:,}, such as {own['example']}, "
            "so it is another version or copy of WordNet"
        )
    return (
        f"{source} is keyed by offsets, and '{lexicon['name']}' {cause}. Load the wordnet that the file was "
        "made for too (for 3.0: `lexdb load wordnet nltk:wordnet --name wn30`), then try again."
    )
