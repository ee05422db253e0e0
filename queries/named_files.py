"""The files that a user's own query names, which are the only ones that it may reach.

Only a string where SQL expects a file counts, so that `replace(word, '/', '')` opens no folder.
"""

import glob
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from lexdb.queries.session import Parameters

_TOKEN = re.compile(r"--.*|(?s:/\*.*?\*/)|'(?:[^']|'')*+'|\"(?:[^\"]|\"\")*+\"|\$\w+|\w+(?:\.\w+)*|\S")
_READER = re.compile(r"read_\w+|parquet_\w+|sniff_csv|glob")
_CLAUSES = {"select", "from", "where", "group", "order"}
_BEFORE_A_TABLE = {"from", "join", "attach", "database", "describe", "summarize"}
_FILE_ENDING = re.compile(
    r"\.(?:csv|tsv|txt|parquet|json|jsonl|ndjson|duckdb|db)(?:\.gz|\.zst)?$", re.IGNORECASE
)


def named_files(sql: str, parameters: Parameters = None) -> list[Path]:
    found = []
    for name in _names(sql, parameters):
        path = Path(name).expanduser()
        matches = glob.glob(str(path), recursive=True)  # noqa: PTH207 (Path.glob takes no absolute pattern)
        # DuckDB writes a file under a tmp_ name first, and looks for a log beside a database.
        companions = [path.parent / f"tmp_{path.name}", Path(f"{path}.wal")]
        found += [path, *map(Path, matches), *companions]
    return [path for path in found if not path.is_dir()]


def _names(sql: str, parameters: Parameters) -> Iterator[str]:
    previous, places = "", 0
    within = ["select"]  # for each open bracket, its latest clause, or "reader" inside the likes of read_csv
    for token in _TOKEN.findall(sql):
        if token.startswith(("--", "/*")):
            continue
        places += token == "?"
        to_be_read = within[-1] == "reader" and previous in {"(", "[", ","}
        certain = token[0] in "'?$" and (to_be_read or previous == "to")
        as_a_table = previous in _BEFORE_A_TABLE or (previous, within[-1]) == (",", "from")
        texts = _texts(token, parameters, places)
        yield from (text for text in texts if certain or (as_a_table and _FILE_ENDING.search(text)))
        if token in {"(", "["}:
            reading = _READER.fullmatch(previous) or (token, previous, within[-1]) == ("[", "(", "reader")
            within.append("reader" if reading else "select")
        elif token in {")", "]"} and len(within) > 1:
            within.pop()
        elif token.lower() in _CLAUSES:
            within[-1] = token.lower()
        previous = token.lower()


def _texts(token: str, parameters: Parameters, places: int) -> list[str]:
    """The strings that a token stands for."""
    value: Any = token
    if token[0] in "'\"":
        value = token[1:-1].replace(token[0] * 2, token[0])
    elif token[0] in "?$":
        given = parameters or {}
        by_name = given if isinstance(given, Mapping) else {str(n): each for n, each in enumerate(given, 1)}
        value = by_name.get(token[1:] or str(places))
    values = value if isinstance(value, list | tuple) else [value]
    return [each for each in values if isinstance(each, str) and 0 < len(each) < 4096 and "\0" not in each]
