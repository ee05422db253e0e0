"""Open Multilingual Wordnet tab files: words of another language for the synsets of WordNet 3.0.

# label <tab> language <tab> url <tab> licence
02084071-n <tab> fra:lemma <tab> chien
02084071-n <tab> fra:def <tab> 0 <tab> animal domestique
"""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import PurePosixPath

import pyarrow as pa

from lexdb.loaders.sources import File, checksum
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError

_ROW = re.compile(
    r"(\d{1,8})-([nvasr]) *\t(?:(?!lemma:)([\w-]+):)?(\w+(?::\w+)?) *"
    r"(?:\t(?:(?<=def\t|exe\t)\d+\t)?([^\t]*))?",
    re.IGNORECASE,
)
# Looser than a row, so that a tab file saved with other separators is refused, not read as a table.
_FIRST_ROW = re.compile(r"\d{8}-[nvasr]\W{1,3}([\w-]+:)?(lemma|def|exe)\b", re.IGNORECASE)
_COLUMNS = ("line", "byte_offset", "pos", "language", "kind", "text")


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
    if not rows:
        raise InputError(f"{file.label} has no words.")
    if not language:
        [(language, _)] = Counter(row[3] or "und" for row in rows).most_common(1)
    table = pa.table(dict(zip(_COLUMNS, map(list, zip(*rows, strict=True)), strict=True)))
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


def _row(line: str, number: int, file: File) -> tuple[int, int, str, str, str, str]:
    found = _ROW.fullmatch(line)
    if not found:
        raise InputError(
            f"{file.label}, line {number}: expected a synset, a type and a text, separated by tabs, "
            "as in 02084071-n, fra:lemma, chien."
        )
    offset, pos, language, kind, text = found.groups("")
    return number, int(offset), pos.lower().replace("s", "a"), language, kind.lower(), text.strip()


def _stage(rows: pa.Table, language: str, session: Session) -> None:
    session.run("wordnet/build/stage_omw", lx_rows=rows, language=language)
