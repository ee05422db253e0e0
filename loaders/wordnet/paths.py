"""Taxonomies written as a path on each line, as Google's and Shopify's product categories are.

Games > Card Games > Poker
4 - Games > Card Games > Poker
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lexdb.loaders.sources import File
from lexdb.loaders.wordnet.terms import Fact
from lexdb.schema.errors import InputError

Row = tuple[int, str | None, str]
"""A line's number, its id if it has one, and its path."""

MAX_STEPS = 1_000

_DIGIT = re.compile(r"\d")
_WITH_ID = re.compile(r"(?:([^\s>]+)(?:\s+[-–—:]\s| *\t)|(\d+)[,;|](?!\d))\s*(.+)")


def are_paths(lines: Iterable[str]) -> bool:
    filled = [line for line in lines if line.strip() and not line.startswith("#")]
    return 3 * sum(bool(re.search(r"[^\s<=-]\s*>\s*\w", line)) for line in filled) >= max(len(filled), 1)


def rows_of(file: File) -> list[Row]:
    """Ids count only if most lines have one, since a category may itself be like `Audio - Video`."""
    stripped = enumerate(map(str.strip, file.text().split("\n")), 1)
    lines = {number: line for number, line in stripped if line and line[0] != "#"}
    matches = ((number, _WITH_ID.fullmatch(line)) for number, line in lines.items())
    split = {number: (found[1] or found[2], found[3]) for number, found in matches if found}
    ids = {given for given, _ in split.values()}
    if 2 * len(ids) <= len(lines) and (len(split) < len(lines) or not all(map(_DIGIT.search, ids))):
        return [(number, None, line) for number, line in lines.items()]
    first, *others = lines.values()
    if ">" not in first and not _DIGIT.search(first) and all(map(_DIGIT.search, others)):
        del lines[min(lines)]  # a header
    for number in sorted(lines.keys() - split.keys()):
        raise InputError(f"{file.label}, line {number}: it lacks the id that the others have. Add one.")
    return [(number, *split[number]) for number in lines]


def facts(rows: list[Row], label: str) -> Iterator[Fact]:
    """A category is its whole path, so two called Accessories stay apart. Paths with one id are one."""
    mark = r"(?<=\s)>(?!\S)" if any(re.search(r"\s>\s", path) for *_, path in rows) else ">"
    ids: dict[tuple[str, ...], str | None] = {}
    for number, given, text in rows:
        path = tuple(" ".join(step.split()) for step in re.split(mark, text))
        if not all(path):
            raise InputError(f"{label}, line {number}: a step of the path is empty. Name it, or drop its >.")
        if len(path) > MAX_STEPS:
            raise InputError(f"{label}, line {number}: the path has over {MAX_STEPS:,} steps. Split it.")
        if given and ids.get(path) not in {None, given}:
            raise InputError(f"{label}, line {number}: the path already has the id {ids[path]}. Keep one.")
        for length in range(1, len(path) + 1) if path[:-1] not in ids else ():
            ids.setdefault(path[:length], None)
        ids[path] = given or ids.get(path)
    uses = Counter(path[-1].casefold() for path in ids)
    terms = {path: given or " > ".join(path) for path, given in ids.items()}
    for path, term in terms.items():
        yield Fact(term, "name", path[-1] if uses[path[-1].casefold()] == 1 and not ids[path] else term)
        yield Fact(term, "label", path[-1])
        if ids[path]:
            yield Fact(term, "alias", " > ".join(path))
        if path[:-1]:
            yield Fact(term, "hypernym", terms[path[:-1]])
