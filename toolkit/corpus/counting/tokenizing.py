"""The task that turns a batch of texts into a piece.

The rules are the stored macros'. They see each distinct chunk once, which is a fiftieth of the text, and
their answers are spread over the text as arrays.
"""

from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import feather

from lexdb.corpus.counting.pieces import PARTS, Batch, Ids, Piece, Settings, write_piece
from lexdb.corpus.counting.workspace import Workspace
from lexdb.queries import Session
from lexdb.queries.install import needed_by
from lexdb.queries.stored import FOLDER

Flags = NDArray[np.bool_]
Places = NDArray[np.int64]


@dataclass
class _Stream:
    """The running parts of some texts: their tokens, and whatever else stands between white space."""

    forms: pa.Table
    ids: Ids
    ends: Flags
    """Whether a sentence may end after each part."""
    bounds: Places
    """Where each text starts, and where the last stops."""

    def has(self, column: str) -> Flags:
        return _flags(self.forms[column].is_valid())[self.ids]

    def restyle(self, places: Places, column: str, values: pa.Array) -> None:
        """Give the parts at some places forms of their own, which differ in one column."""
        changed = self.forms.take(self.ids[places])
        changed = changed.set_column(changed.column_names.index(column), column, values.cast(pa.string()))
        self.ids[places] = len(self.forms) + np.arange(len(places))
        self.forms = pa.concat_tables([self.forms, changed])


def tokenize(workspace: Workspace, settings: Settings, batch: Batch) -> Piece:
    texts = feather.read_table(workspace.path("texts", batch.number))
    with _tokenizer().cursor() as cursor:
        session = Session(cursor.execute("SET enable_progress_bar = false"))
        if batch.kind == "annotated":
            stream = _given(texts, feather.read_table(workspace.path("texts-parts", batch.number)))
        else:
            stream = _cut(session, texts, tokenized=batch.kind == "tokenized", language=settings.language)
        stream.forms = session.arrow("corpus/build/count/forms", lx_parts=stream.forms, **asdict(settings))
        stream.ends |= _flags(stream.forms["ends"])[stream.ids]
        stream.ends[stream.bounds[1:] - 1] = True
        if settings.phrases:
            _join_phrases(session, stream, workspace.path("phrases"))
    is_token, is_counted = stream.has("word"), stream.has("counted")
    ends = _ends_of_full(stream.ends, is_counted, stream.bounds)
    openings = _keep_spaces(stream, is_token)
    starts = np.concatenate([[0], ends[:-1] + 1])
    full = np.logical_or.reduceat(is_counted, starts)  # all, except in a text with no words
    is_token &= np.repeat(full, ends + 1 - starts)
    documents = texts["number"].to_numpy()[np.searchsorted(stream.bounds, starts, side="right") - 1]
    sentences = {"number": documents[full], "length": np.add.reduceat(is_token, starts, dtype=np.int32)[full]}
    return write_piece(
        workspace,
        batch.number,
        forms=stream.forms.drop_columns(["phrasal", "ends"]),
        tokens=pa.table({"form_id": stream.ids[is_token]}),
        sentences=pa.table(sentences),
        documents=texts.select(["number", "name", "meta"])
        .append_column("opening", openings)
        .filter(np.diff(texts["number"].to_numpy(), prepend=-1) > 0),
    )


@cache
def _tokenizer() -> duckdb.DuckDBPyConnection:
    """A DuckDB with the same tokenising macros that the file has. Each task is one thread of it."""
    queries = "".join(file.read_text("utf-8") for file in FOLDER.glob("corpus/build/count/*.sql"))
    return duckdb.connect(config={"threads": 1, "temp_directory": ""}).execute(needed_by(queries))


def _flags(column: pa.ChunkedArray) -> Flags:
    return np.asarray(column.to_numpy(), bool)


def _given(texts: pa.Table, parts: pa.Table) -> _Stream:
    lists = texts["parts"].combine_chunks()
    ids = lists.flatten().to_numpy().copy()
    return _Stream(parts.drop_columns("ends"), ids, _flags(parts["ends"])[ids], lists.offsets.to_numpy())


def _spaced_chunks(texts: pa.LargeStringArray, spaces: str) -> tuple[pa.DictionaryArray, Places]:
    """The chunks of all texts, each with the white space after it, and the place where each text starts."""
    _, offsets, data = texts.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(texts) + 1)
    content = np.frombuffer(data, np.uint8, bounds[-1])
    is_space = content == ord(" ")
    low = np.flatnonzero(content < ord(" "))
    is_space[low] = np.isin(content[low], [ord(each) for each in spaces])
    if "\xa0" in spaces:  # two bytes in UTF-8
        first = np.flatnonzero(content == 0xC2)
        first = first[content[first + 1] == 0xA0]
        is_space[first] = is_space[first + 1] = True
    is_start = np.zeros(len(content) + 1, bool)
    np.greater(is_space[:-1], is_space[1:], out=is_start[1:-1])
    is_start[bounds] = True
    starts = np.flatnonzero(is_start)
    chunks = pa.LargeStringArray.from_buffers(len(starts) - 1, pa.py_buffer(starts), data)
    return chunks.dictionary_encode(), np.searchsorted(starts, bounds)


def _cut(session: Session, texts: pa.Table, *, tokenized: bool, language: str | None) -> _Stream:
    spaces = " \t\r\n" if tokenized else " \t\r\n\f\xa0"
    spaced, bounds = _spaced_chunks(texts["text"].combine_chunks(), spaces)
    chunk, ids = pc.utf8_rtrim(spaced.dictionary, spaces), spaced.indices.to_numpy()
    space = pc.extract_regex(spaced.dictionary, f"(?P<space>[{spaces}]*)$").field(0)
    distinct = pa.table({"chunk": chunk, "space": space})
    chunks = session.arrow(
        "corpus/build/count/chunks", lx_distinct=distinct, tokenized=tokenized, language=language
    )
    ends = _flags(chunks["ends"])[ids]
    unsure = np.flatnonzero((_flags(chunks["may_end"])[ids] & ~ends)[:-1])
    neighbours = {
        "chunk": chunk.take(ids[unsure]),
        "following": chunk.take(ids[unsure + 1]),
    }
    decided = session.arrow(
        "corpus/build/count/sentence_ends", lx_neighbours=pa.table(neighbours), language=language
    )
    ends[unsure] = _flags(decided["ends"])
    ends[bounds[1:] - 1] = True
    last_chunks = _ends_of_full(ends, _flags(chunks["is_prose"])[ids], bounds)

    lists = chunks["parts"].combine_chunks()
    written, offsets = lists.flatten(), lists.offsets.to_numpy()
    chunk_of = pc.list_parent_indices(lists).to_numpy()
    is_last = np.arange(1, len(written) + 1) == offsets[chunk_of + 1]
    columns: dict[str, Any] = {
        "written": written,
        "space": pc.if_else(is_last, space.cast(pa.string()).take(chunk_of), ""),
    }
    columns |= {"given": written} if tokenized else {}
    forms = pa.table(
        {name: columns.get(name, pa.nulls(len(written), pa.string())) for name in PARTS.names[:-1]}
    )
    running = pa.ListArray.from_arrays(offsets, np.arange(len(written), dtype=np.int32)).take(ids)
    first_part = running.offsets.to_numpy()
    part_ends = np.zeros(first_part[-1], bool)
    part_ends[first_part[last_chunks + 1] - 1] = True
    return _Stream(forms, running.flatten().to_numpy().copy(), part_ends, first_part[bounds])


def _ends_of_full(ends: Flags, is_content: Flags, bounds: Places) -> Places:
    """The places where sentences end, once each that lacks content has joined the next in its text.

    At the end of a text, it joins the one before.
    """
    places = np.flatnonzero(ends)
    full = np.logical_or.reduceat(is_content, np.concatenate([[0], places[:-1] + 1]))
    kept = places[full]
    text_of = np.searchsorted(bounds, kept, side="right")
    return np.union1d(kept[:-1][text_of[:-1] == text_of[1:]], bounds[1:] - 1)


def _join_phrases(session: Session, stream: _Stream, phrases: str) -> None:
    places = np.flatnonzero(stream.has("phrasal"))
    breaks = np.unique(np.searchsorted(places, np.flatnonzero(stream.ends), side="right"))
    words = pa.chunked_array([*stream.forms["phrasal"].chunks, pa.array(["</s>"])]).combine_chunks()
    running = words.take(np.insert(stream.ids[places], breaks, len(words) - 1))
    unjoined = pa.table({"position": np.arange(len(running)), "word": running})
    joined = session.arrow("corpus/build/count/join_phrases", lx_unjoined=unjoined, phrases=phrases)
    stream.restyle(np.insert(places, breaks, 0)[joined["position"].to_numpy()], "counted", joined["word"])


def _keep_spaces(stream: _Stream, is_token: Flags) -> pa.Array:
    """Add the parts that are no tokens to the space of the token before. Gives each text's opening."""
    others = np.flatnonzero(~is_token)
    opens = np.isin(others, stream.bounds)
    firsts = np.flatnonzero(opens | (np.diff(others, prepend=-2) > 1))
    forms = stream.forms.select(["written", "space"]).take(stream.ids[others])
    spelt = pc.binary_join_element_wise(*forms.columns, "").combine_chunks()
    runs = pc.binary_join(
        pa.ListArray.from_arrays(np.append(firsts, len(others)).astype(np.int32), spelt), ""
    )
    places, opens = others[firsts], opens[firsts]
    before = places[~opens] - 1
    spaces = stream.forms["space"].take(stream.ids[before])
    stream.restyle(before, "space", pc.binary_join_element_wise(spaces, runs.filter(~opens), ""))
    return runs.take(pc.index_in(stream.bounds[:-1].astype(np.int64), pa.array(places))).fill_null("")
