"""What a tagger learns from, and is tested on: tagged text, SemCor, and the all-words evaluation files."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree import ElementTree

import pyarrow as pa

from lexdb.loaders.sources import File
from lexdb.loaders.wordnet.sense_counts import sense_keys, tag_file_text
from lexdb.schema.errors import InputError

_TOKEN = re.compile(r"<(?:s|p)\s|<(?:wf|punc)([^<>]*)>([^<]*)")
_POS = re.compile(r'\spos="?([A-Z]+)')
_TAGGED_START = re.compile(r"\s*(?:\S+([/_])[^\s/_]+\s+){3}")


def _table(rows: Iterable[tuple[Any, ...]], **types: pa.DataType) -> pa.Table:
    """The rows, after a column `id` that numbers them."""
    columns = list(zip(*rows, strict=True)) or [()] * len(types)
    table = pa.table(list(map(pa.array, columns, types.values())), names=list(types))
    return table.add_column(0, "id", pa.array(range(len(table)), pa.int64()))


def tagged_words(files: Iterable[File]) -> pa.Table:
    """The tokens of text with a sentence a line, as Brown's word/tag or the Penn Treebank's word_TAG."""

    def rows() -> Iterator[tuple[int, str, str, bool]]:
        sentence = 0
        for file in files:
            if found := _TAGGED_START.match(file.start()):  # else it is a README or a list of categories
                mark = found[1]
                for line in file.text(errors="replace").splitlines():
                    sentence += 1
                    for token in line.split():
                        word, _, tag = token.rpartition(mark)
                        if word:
                            yield sentence, word, tag, mark == "/"

    return _table(rows(), sentence=pa.int64(), word=pa.string(), tag=pa.string(), brown=pa.bool_())


def semcor_words(files: Iterable[File]) -> pa.Table:
    """The tokens of SemCor's tag files. `all_words` is false in those where only verbs have senses."""

    def rows() -> Iterator[tuple[Any, ...]]:
        sentence = 0
        for document, file in enumerate(each for each in files if "<contextfile" in each.start()):
            text = tag_file_text(file)
            all_words = bool(re.search(r'lexsn="?1:', text))
            for attributes, word in _TOKEN.findall(text):
                if not word:
                    sentence += 1
                    continue
                tag = _POS.search(attributes)
                # A name is tagged as just a person, a group or a location.
                keys = sense_keys(attributes) if "lexsn=" in attributes and " pn=" not in attributes else None
                yield document, sentence, html.unescape(word), tag and tag[1], keys, all_words

    text, number = pa.string(), pa.int64()
    return _table(
        rows(),
        document=number,
        sentence=number,
        word=text,
        tag=text,
        keys=pa.list_(text),
        all_words=pa.bool_(),
    )


def evaluation_words(data: File, gold: File) -> pa.Table:
    """The tokens of a file in the format of Raganato et al. (2017), with the `keys` of its instances."""
    keys = {fields[0]: fields[1:] for fields in map(str.split, gold.text().splitlines()) if fields}
    try:
        with data.open() as content:
            texts = ElementTree.parse(content).getroot()
    except ElementTree.ParseError as error:
        raise InputError(f"{data.label} is not well-formed XML: {error}.") from None
    rows = [
        (
            document,
            sentence,
            token.text or "",
            token.get("lemma"),
            token.get("pos"),
            keys.pop(token.get("id", ""), None),
        )
        for document, text in enumerate(texts)
        for sentence, tokens in enumerate(text)
        for token in tokens
    ]
    if keys or not any(row[-1] for row in rows):
        raise InputError(
            f"{data.label} lacks the instance {min(keys, default='ids')} of {gold.label}. Use its own keys."
        )
    text, number = pa.string(), pa.int64()
    return _table(
        rows, document=number, sentence=number, word=text, lemma=text, pos=text, keys=pa.list_(text)
    )
