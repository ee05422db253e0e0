"""The options of loading and dividing corpora, for Python and the command line."""

from typing import Annotated, Any, TypedDict

from lexdb.core.options import Option
from lexdb.corpus.options import Within
from lexdb.loaders.options import TableOptions
from lexdb.schema.file import PathLike

_FORMATS = ("text", "csv", "jsonl", "parquet", "xlsx", "conllu", "vrt")


class Replacing(TypedDict, total=False):
    replace: Annotated[bool, Option("Drop what has this name, if anything does.", off="")]


class Naming(Replacing, total=False):
    append: Annotated[bool, Option("Add to the corpus of this name, if there is one.", off="")]
    licence: Annotated[str | None, Option("The terms of the source, to be recorded.")]


class CorpusOptions(Naming, TableOptions, total=False):
    tokenized: Annotated[bool | None, Option("One sentence a line, words between spaces.", off="")]
    fold_case: Annotated[bool | None, Option("By default folded, unless tokenized.", off="--keep-case")]
    punctuation: Annotated[bool | None, Option("Count marks as words; by default only if tokenized.")]
    language: Annotated[
        str | None, Option("Whose letter case, elisions and abbreviations; by default en.", metavar="CODE")
    ]
    lemmatize: Annotated[bool | None, Option("Count each word as its likeliest lemma.", off="")]
    phrases: Annotated[bool | None, Option("Join multi-word lemmas: new_york.", off="")]
    lexicon: Annotated[str | None, Option("Whose lemmas and phrases; by default the first loaded.")]
    order: Annotated[int | None, Option("The longest n-grams; by default 3.", choices=(3, 4, 5))]
    input_format: Annotated[str | None, Option("By default each file's ending says.", choices=_FORMATS)]
    column: Annotated[str | None, Option("The column of a table that holds the text; by default text.")]
    documents: Annotated[
        str | None,
        Option("What a document is in plain text; by default a file.", choices=("file", "paragraph", "line")),
    ]
    tagged: Annotated[bool | None, Option("Whether text is word_TAG or word/TAG; by default its start says.")]
    layers: Annotated[
        str | None, Option("The columns of vertical text; by default word,tag,lemma.", metavar="LIST")
    ]
    meta: Annotated[
        str | None, Option("Metadata from the end of each path: '{country}_{year}.txt'.", metavar="PATTERN")
    ]
    meta_table: Annotated[str | Any, Option("Metadata from a table with a row a document.", metavar="FILE")]
    cluster: Annotated[str | None, Option("Count on the cluster of this Dask scheduler.", metavar="ADDRESS")]
    shared: Annotated[
        PathLike | None, Option("Where work is kept; by default beside the database.", metavar="FOLDER")
    ]
    shard_words: Annotated[int | None, Option("Words in one task; by default as memory allows.")]


class Drawing(Replacing, Within, total=False):
    seed: Annotated[int, Option("The same seed gives the same result; by default 0.")]
    by: Annotated[str, Option("What is kept whole; by default a document.", choices=("document", "sentence"))]
