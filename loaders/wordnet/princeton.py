"""Princeton's database files, as wndb(5), senseidx(5) and cntlist(5) describe them. SQL parses the lines."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexdb.loaders.sources import File, checksum
from lexdb.loaders.wordnet.lexicon import Lexicon
from lexdb.queries import Session
from lexdb.schema.errors import InputError

_PARTS = ("noun", "verb", "adj", "adv")
_REQUIRED = [f"{kind}.{part}" for kind in ("data", "index") for part in _PARTS]
_OPTIONAL = [*(f"{part}.exc" for part in _PARTS), "index.sense", "cntlist.rev", "lexnames"]


def holds_database(given: Sequence[File]) -> bool:
    return any(file.base in _REQUIRED for file in given)


def read(given: Sequence[File]) -> Lexicon:
    files = _database_files(given)
    notice = _notice(files["data.noun"])
    title = re.search(r"^(.*?) (\d[\d.]*\+?) Copyright", notice, re.MULTILINE)
    return Lexicon(
        name="wordnet",
        label=f"{title[1]} {title[2]}" if title else "WordNet",
        language="en",
        checksum=checksum(files.values()),
        stage=partial(_stage, files),
        version=title[2] if title else None,
        licence=notice or None,
    )


def _database_files(given: Sequence[File]) -> dict[str, File]:
    files: dict[str, File] = {}
    # Distributions keep spare copies of the smaller files in subfolders.
    for file in sorted(given, key=lambda each: each.label.count("/")):
        if file.base in _REQUIRED and file.base in files:
            raise InputError(f"Both {files[file.base].label} and {file.label} were given. Load one.")
        if file.base in _REQUIRED + _OPTIONAL:
            files.setdefault(file.base, file)
    if missing := [name for name in _REQUIRED if name not in files]:
        folder = Path(next(iter(files.values())).label).parent
        raise InputError(f"{folder} lacks {', '.join(missing)}. Name the folder of the whole database.")
    return dict(sorted(files.items()))


def _notice(data: File) -> str:
    """The numbered lines that open each data file."""
    return "\n".join(line.strip() for line in re.findall(r"^  \d+ (.*)", data.start(), re.MULTILINE))


def _stage(files: Mapping[str, File], session: Session) -> None:
    lines = pa.concat_tables(_lines(name, file) for name, file in files.items())
    session.run("wordnet/build/princeton/constants")
    for step in ("wordnet/build/princeton/fields", "wordnet/build/princeton/stage"):
        for name, line, cause in session.rows(step, lx_lines=lines):
            raise InputError(f"{files[name].label}, line {line}: {cause}. Fetch the files again, or mend it.")


def _lines(name: str, file: File) -> pa.Table:
    """One row per line that is neither blank nor part of the opening notice."""
    content = file.text()
    text = pc.split_pattern(pa.array([content], pa.large_string()), "\n").flatten()
    if name.startswith("data.") and text[-1].as_py() and not content.endswith("  "):
        raise InputError(f"{file.label}, line {len(text)}: the file is cut short. Fetch it again.")
    trimmed = pc.ascii_trim_whitespace(text)
    lines = pa.table({"file": pa.repeat(name, len(text)), "line": np.arange(len(text)) + 1, "text": trimmed})
    return lines.filter(pc.and_not(pc.not_equal(trimmed, ""), pc.starts_with(text, "  ")))
