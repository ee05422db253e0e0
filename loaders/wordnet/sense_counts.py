"""Sense frequencies: SemCor's tag files, `cntlist` files, and tables of sense keys and counts."""

import html
import re
from collections import Counter
from collections.abc import Sequence

from lexdb.loaders.sources import File
from lexdb.loaders.tables.headers import Expected
from lexdb.loaders.tables.read import Table, read_table
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

_TAGGED_WORD = re.compile(r"<wf\s[^<>]*\blexsn=[^<>]*>")
# SemCor is published both as XML and as SGML that leaves values unquoted.
_ATTRIBUTE = re.compile(r'\s(lemma|lexsn)=(?:"([^"]*)"|([^\s>]+))')
_LIST_LINES = {
    "cntlist": re.compile(r"(?P<count>\d{1,15}) (?P<key>\S+%\S+) \d+"),
    "cntlist.rev": re.compile(r"(?P<key>\S+%\S+) \d+ (?P<count>\d{1,15})"),
    "index.sense": re.compile(r"(?P<key>\S+%\S+) \d{8} \d+ (?P<count>\d{1,15})"),
}
_COUNT = r"\d{1,15}(?:\.0)?"


def read(source: PathLike, files: Sequence[File]) -> Counter[str]:
    """The count of each sense key."""
    if tag_files := [file for file in files if "<contextfile" in file.start()]:
        tags = (tag for file in tag_files for tag in _TAGGED_WORD.findall(tag_file_text(file)))
        return Counter(key for tag in tags for key in sense_keys(tag))
    if len(files) > 1:
        raise InputError(f"{source} holds no SemCor tag files. Name one cntlist file or table of counts.")
    first_line = files[0].start().strip().partition("\n")[0].strip()
    if form := next((form for form in _LIST_LINES if _LIST_LINES[form].fullmatch(first_line)), None):
        return _from_list(files[0], form)
    return from_table(read_table(files[0], Expected(["count"], least=2)))


def tag_file_text(file: File) -> str:
    text = file.text()
    if "</contextfile>" not in text:
        raise InputError(f"{file.label}, line {len(text.splitlines())}: the file is cut short.")
    return text


def sense_keys(tag: str) -> list[str]:
    """Those of one of SemCor's words. A few were given two."""
    word = {name: html.unescape(quoted or bare) for name, quoted, bare in _ATTRIBUTE.findall(tag)}
    return [f"{word.get('lemma', '')}%{sense}" for sense in word.get("lexsn", "").split(";")]


def _from_list(file: File, form: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, line in enumerate(file.text().splitlines(), 1):
        if found := _LIST_LINES[form].fullmatch(line.strip()):
            counts[found["key"]] += int(found["count"])
        elif line.strip():
            raise InputError(f"{file.label}, line {number}: this is not a line of {form}. Mend or drop it.")
    return counts


def from_table(table: Table) -> Counter[str]:
    """A key's rows are summed."""
    label = table.label
    for heading in filter(re.compile(r"%\d:").search, table.names):
        raise InputError(
            f"{label}: the count of {heading} is not a whole number. Write it without separators."
        )
    keys, numbers = map(table.text, _columns(table))
    for line, number in numbers[~numbers.str.fullmatch(_COUNT)].items():
        raise InputError(
            f"{label}, line {line}: '{number}' is not a count. Write a whole number, without separators."
        )
    totals = numbers.str.removesuffix(".0").astype("int64").groupby(keys).sum()
    return Counter(dict(zip(totals.index, totals.tolist(), strict=True)))


def _columns(table: Table) -> tuple[str, str]:
    numeric = [name for name in table.names if table.holds_numbers(name)]
    textual = [name for name in table.names if name not in numeric]
    keys = [name for name in textual if table.text(name).str.contains("%").any()] or textual
    counts = [name for name in table.names if re.search("count|freq", name, re.IGNORECASE)] or numeric
    if not keys or len(counts) != 1:
        raise InputError(
            f"{table.label} needs one column of sense keys and one of counts. Head them sense_key, count."
        )
    return keys[0], counts[0]
