"""Sense frequencies: SemCor's tag files, `cntlist` files, and tables of sense keys and counts."""

import html
import re
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from lexdb.loaders.sources import Member
from lexdb.loaders.tables import holds_numbers, read_table, source_name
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


def read(source: PathLike, members: Sequence[Member]) -> Counter[str]:
    """The count of each sense key."""
    if tag_files := [member for member in members if b"<contextfile" in member.start()]:
        return Counter(key for member in tag_files for key in _tagged_keys(member))
    if len(members) > 1:
        raise InputError(f"{source} holds no SemCor tag files. Name one cntlist file or table of counts.")
    first_line = members[0].start().decode("utf-8-sig", errors="replace").strip().partition("\n")[0].strip()
    if form := next((form for form in _LIST_LINES if _LIST_LINES[form].fullmatch(first_line)), None):
        return _from_list(members[0], form)
    return from_table(read_table(source, ("count",)), source_name(source))


def _tagged_keys(member: Member) -> list[str]:
    """A word that was given two senses counts for both."""
    text = member.text()
    if "</contextfile>" not in text:
        raise InputError(f"{member.label}, line {len(text.splitlines())}: the file is cut short.")
    words = (
        {name: quoted or bare for name, quoted, bare in _ATTRIBUTE.findall(tag)}
        for tag in _TAGGED_WORD.findall(text)
    )
    return [
        f"{html.unescape(word.get('lemma', ''))}%{sense}"
        for word in words
        for sense in html.unescape(word.get("lexsn", "")).split(";")
    ]


def _from_list(member: Member, form: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, line in enumerate(member.text().splitlines(), 1):
        if found := _LIST_LINES[form].fullmatch(line.strip()):
            counts[found["key"]] += int(found["count"])
        elif line.strip():
            raise InputError(f"{member.label}, line {number}: this is not a line of {form}. Mend or drop it.")
    return counts


def from_table(frame: pd.DataFrame, label: str) -> Counter[str]:
    """Counts from a table of text that is indexed by line. A key's rows are summed."""
    for heading in frame.columns[frame.columns.str.contains(r"%\d:")]:
        raise InputError(
            f"{label}: the count of {heading} is not a whole number. Write it without separators."
        )
    keys, numbers = (frame[name].str.strip() for name in _columns(frame, label))
    for line, number in numbers[~numbers.str.fullmatch(_COUNT)].items():
        raise InputError(
            f"{label}, line {line}: '{number}' is not a count. Write a whole number, without separators."
        )
    totals = numbers.str.removesuffix(".0").astype("int64").groupby(keys).sum()
    return Counter(dict(zip(totals.index, totals.tolist(), strict=True)))


def _columns(frame: pd.DataFrame, label: str) -> tuple[str, str]:
    numeric = [name for name in frame.columns if holds_numbers(frame[name])]
    textual = [name for name in frame.columns if name not in numeric]
    keys = [name for name in textual if frame[name].str.contains("%").any()] or textual
    counts = [name for name in frame.columns if re.search("count|freq", name, re.IGNORECASE)] or numeric
    if not keys or len(counts) != 1:
        raise InputError(
            f"{label} needs one column of sense keys and one of counts. Head them sense_key, count."
        )
    return keys[0], counts[0]
