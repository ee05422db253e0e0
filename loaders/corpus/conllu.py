"""CoNLL-U (universaldependencies.org/format.html): its words, sentences and documents, as annotated."""

from collections.abc import Iterator

from lexdb.loaders.corpus.text import BLOCK, Reading, Text
from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

_COLUMNS = 10


def read_conllu(file: File, reading: Reading) -> Iterator[Text]:
    name, continues, size = file.name, False, 0
    words: list[str] = []
    with file.decoded() as stream:
        for number, line in enumerate(stream, 1):
            if line.startswith("# newdoc"):
                yield Text(name, " ".join(words), True, continues)
                name = f"{file.name}:{line.partition('=')[2].strip() or number}"
                words, continues, size = [], False, 0
            elif line.isspace():
                words.append("\n")
                if size > BLOCK:
                    yield Text(name, " ".join(words), True, continues)
                    words, continues, size = [], True, 0
            elif not line.startswith("#") and (word := _word(line, file, number)):
                words.append(word)
                size += len(word)
    yield Text(name, " ".join(words), True, continues)


def _word(line: str, file: File, number: int) -> str | None:
    """The form on a line; None for a contraction (3-4), whose parts follow, and for an empty node (3.1)."""
    cells = line.split("\t")
    if len(cells) < _COLUMNS or not cells[0][:1].isdigit():
        raise InputError(
            f"{file.label}, line {number}: not CoNLL-U, which has a number and nine more tabbed columns."
        )
    return cells[1].strip().replace(" ", "_") if cells[0].isdigit() else None
