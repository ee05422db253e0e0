"""CoNLL-U (universaldependencies.org/format.html): its words, tags, sentences and documents."""

import re
from collections.abc import Iterator
from itertools import groupby

from lexdb.loaders.corpus.tags import universal
from lexdb.loaders.corpus.text import Reading, Sentence, Text, Token, documents_of, given_token
from lexdb.loaders.sources import File
from lexdb.schema.errors import InputError

_COLUMNS = 10
_COMMENT = re.compile(r"#\s*(newdoc\b)?\s*(?:meta::)?([^=]*?)\s*(?:=\s*(.*?))?\s*")
_OF_A_SENTENCE = re.compile(
    r"(?:sent|s_|text|newpar|translit|global\.|orig_file_sentence|speaker|addressee).*"
)
_SPACE = re.compile(r"\s*")


def read_conllu(file: File, reading: Reading) -> Iterator[Text]:
    return documents_of(_sentences(file))


def _sentences(file: File) -> Iterator[Sentence]:
    """The comments of a document's first sentence are its metadata, unless they are about that sentence."""
    opens: str | None = file.name
    comments: dict[str, str] = {}
    with file.decoded() as stream:
        for _, lines in groupby(enumerate(stream, 1), key=lambda each: each[1].isspace()):
            rows = []
            for number, line in lines:
                if found := _COMMENT.fullmatch(line):
                    newdoc, key, value = found.groups("")
                    if newdoc and key in {"", "id"}:
                        opens = f"{file.name}:{value or number}"
                    comments[key] = value
                elif not line.isspace():
                    rows.append(cells := line.rstrip("\n").split("\t"))
                    if len(cells) < _COLUMNS or not re.fullmatch(r"\d{1,9}(?:[-.]\d{1,9})?", cells[0]):
                        raise InputError(
                            f"{file.label}, line {number}: not CoNLL-U, which has a number and nine more "
                            "tabbed columns."
                        )
            if tokens := list(_tokens(rows, comments.get("text", ""))):
                meta = [each for each in comments.items() if not _OF_A_SENTENCE.fullmatch(each[0])]
                yield Sentence(tokens, opens, meta)
                opens, comments = None, {}


def _tokens(rows: list[list[str]], text: str) -> Iterator[Token]:
    """A contraction (3-4) is what is written, and its parts are the tokens. Empty nodes (3.1) go."""
    rows, row, place = [cells for cells in rows if "." not in cells[0]], 0, 0
    while row < len(rows):
        first, _, last = rows[row][0].partition("-")
        written, space = rows[row][1], "" if "SpaceAfter=No" in rows[row][9] else " "
        parts = rows[row + 1 : row + 2 + int(last) - int(first)] if last else [rows[row]]
        row += len(parts) + bool(last)
        if text.startswith(written, place) and (after := _SPACE.match(text, place + len(written))):
            space, place = after[0], after.end()
        forms = [cells[1] for cells in parts]
        shares = forms if "".join(forms) == written else [written] + [""] * len(parts)
        for number, (cells, share) in enumerate(zip(parts, shares, strict=False), 1):
            lemma, pos, tag = (None if cell == "_" else cell for cell in cells[2:5])
            token = given_token(cells[1], lemma, pos or universal(tag), tag)
            yield token._replace(written=share, space=space if number == len(parts) else "")
