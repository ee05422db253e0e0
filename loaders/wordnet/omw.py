"""Open Multilingual Wordnet tab files: words of another language for the synsets of WordNet 3.0.

# label <tab> language <tab> url <tab> licence
02084071-n <tab> fra:lemma <tab> chien
02084071-n <tab> fra:def <tab> 0 <tab> animal domestique
02084071-n <tab> fra:count <tab> chien <tab> 7
"""

import json
import logging
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

import pyarrow as pa

from lexdb.loaders.sources import File, checksum
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

_ROW = re.compile(
    r"(\d{1,8})-([a-z]) *\t(?:(?!lemma:)\*?([\w-]+):)?(\w+(?::\w+)?) *(?:\t(.*))?", re.IGNORECASE
)
# Looser than a row, so that a tab file saved with other separators is refused, not read as a table.
_FIRST_ROW = re.compile(r"^\W*\d{8}-[a-z]\W{1,4}([\w-]+:)?(lemma|def|exe)\b", re.IGNORECASE | re.MULTILINE)
_KINDS = {"lemma", "lemma:brokenplural", "def", "exe", "count"}
_GAPS = {"", "GAP!", "PSEUDOGAP!"}
"""They mark a concept that the language has no word for."""
_BEYOND_WORDNET = 20_000_000
"""No data file of WordNet is so long. Projects number their own synsets from 70000000 or above."""


class _Row(NamedTuple):
    line: int
    byte_offset: int
    pos: str
    language: str
    kind: str
    text: str
    number: int
    """A definition's or example's place, or a lemma's count."""


def is_tab_file(file: File, *, alone: bool) -> bool:
    """Among other files its name must say so, since a README may quote some rows."""
    return (alone or file.base.endswith((".tab", ".tsv"))) and bool(_FIRST_ROW.search(file.start()))


def read(files: Sequence[File]) -> list[Lexicon]:
    """A lexicon a file, named for its language; a second for one language adds its folder: ita_iwn."""
    lexicons: list[Lexicon] = []
    for file in files:
        lexicons.append(_read(file, taken={each.name for each in lexicons}))
    return lexicons


def _read(file: File, taken: set[str]) -> Lexicon:
    lines = [line.strip() for line in file.text().replace("\N{NO-BREAK SPACE}", " ").split("\n")]
    start = next((place for place, line in enumerate(lines) if re.match(r"[^\w#]*\d{8}\W", line)), 0)
    header = next((line.lstrip("# ").split("\t") for line in lines[:start] if re.match("#.*\t", line)), [])
    label, language, url, licence = (cell.strip() for cell in [*header, "", "", "", ""][:4])
    numbered = enumerate(lines[start:], start + 1)
    rows = [_row(line, number, file) for number, line in numbered if line and line[0] != "#"]
    language = language.lstrip("*")  # Wiktionary's mark of a reconstructed language
    if rows and not language:
        [(language, _)] = Counter(row.language or "und" for row in rows).most_common(1)
    kept = _kept([row for row in rows if row.text not in _GAPS], language, file)
    table = pa.table(dict(zip(_Row._fields, map(list, zip(*kept, strict=True)), strict=True)))
    return Lexicon(
        name=f"{language}_{PurePosixPath(file.label).parent.name}" if language in taken else language,
        label=label or file.base,
        language=language,
        checksum=checksum([file]),
        stage=partial(_stage, table, language),
        licence=licence or None,
        attributes=json.dumps({"url": url}) if url else None,
        offsets=table.select(["pos", "byte_offset"]),
    )


def _row(line: str, number: int, file: File) -> _Row:
    if found := _ROW.fullmatch(line):
        offset, pos, language, kind, rest = (cell.strip() for cell in found.groups(""))
        kind, cells, figure = kind.lower(), [cell.strip() for cell in rest.split("\t")], "0"
        if kind == "count":
            figure = cells.pop()
        elif kind in {"def", "exe"} and len(cells) > 1:
            figure = cells.pop(0)
        if re.fullmatch(r"[0-9]{1,12}", figure) and (len(cells) == 1 or kind not in _KINDS):
            return _Row(
                number, int(offset), pos.lower().replace("s", "a"), language, kind, cells[0], int(figure)
            )
    raise InputError(
        f"{file.label}, line {number}: expected a synset, a type and a text, separated by tabs, "
        "as in 02084071-n, fra:lemma, chien."
    )


def _kept(rows: list[_Row], language: str, file: File) -> list[_Row]:
    """The rows that lexdb can use. The others are reported."""
    kept: list[_Row] = []
    lost: dict[str, list[_Row]] = {}
    for row in rows:
        if row.pos not in "nvar" or row.byte_offset > _BEYOND_WORDNET:
            lost.setdefault("for synsets that WordNet lacks", []).append(row)
        elif row.language and row.language.lower() != language.lower():
            lost.setdefault(f"in other languages than {language}", []).append(row)
        elif row.kind not in _KINDS:
            lost.setdefault(f"of the type {row.kind}, which lexdb does not keep", []).append(row)
        else:
            kept.append(row)
    causes = "; ".join(
        f"{len(some):,} rows {cause} (from line {some[0].line})" for cause, some in lost.items()
    )
    words, all_words = (sum(row.kind == "lemma" for row in some) for some in (kept, rows))
    if 2 * words < all_words:
        raise InputError(
            f"{file.label} would lose most of its words: {causes}. Mend its header or those rows."
        )
    if not kept:
        raise InputError(f"{file.label} has no words.")
    if lost:
        log.warning("%s: left out %s.", file.label, causes)
    return kept


def _stage(rows: pa.Table, language: str, session: Session) -> None:
    session.run("wordnet/build/stage_omw", lx_rows=rows, language=language)
