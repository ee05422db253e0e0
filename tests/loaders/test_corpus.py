"""Every form of input gives the same texts, and bad input a message."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from contextlib import suppress

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from corpus_oracle import stored_sentences
from hypothesis import given, settings
from hypothesis import strategies as st

import lexdb
from lexdb.loaders import sources
from lexdb.loaders.corpus.sources import READERS, Ledger, read_objects, read_sources
from lexdb.loaders.corpus.text import Reading
from lexdb.loaders.sources import File

TEXTS = ['Café, "one"; two.', "Three\nfour."]
FRAME = pd.DataFrame({"id": [1, 2, 3], "Text": [TEXTS[0], None, TEXTS[1]]})


def read(source, **how):
    texts = read_sources([str(source)], Reading(**how), Ledger(), source.parent)
    return [each.text for each in texts if each.text]


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth else {"a.txt": b"a"})


MEMBERS = {
    "./d/b.txt.gz": gzip.compress(TEXTS[1].encode()),
    "./d/a.txt": TEXTS[0].encode(),
    ".DS_Store": b"\0",
}
GOOD = {
    "t.zip": zipped(MEMBERS),
    "t.tar": tarred(MEMBERS),
    "t.TGZ": gzip.compress(tarred(MEMBERS)),
    "t.tar.xz": lzma.compress(tarred(MEMBERS)),
    "t.csv.bz2": bz2.compress(FRAME.to_csv().encode()),
    "excel.csv": ("Survey\r\n\r\n" + FRAME.to_csv(sep=";", lineterminator="\r\n") + ";;\r\n").encode(
        "utf-8-sig"
    ),
    "t.tsv": FRAME.to_csv(sep="\t").encode(),
    "t.jsonl": FRAME.to_json(orient="records", lines=True).encode() + b"\n",
    "t.json": FRAME.to_json(orient="records", indent=1).encode(),
    "t.parquet": FRAME.to_parquet(),
}
BAD = {
    "picture.png": (b"\x89PNG\r\n\x1a\n\0\0\0", "binary"),
    "latin.txt": (b"one\ntwo\ncaf\xe9\n", "line 3: not utf-8.*--encoding"),
    "cut.gz": (gzip.compress(b"text " * 99)[:-9], "broken archive"),
    "cut.zip": (zipped(MEMBERS)[:-30], "broken archive"),
    "cut.tar": (tarred(MEMBERS)[:1024], "broken archive"),
    "false.xz": (b"plain text", "broken archive"),
    "deep.zip": (nested(9), "more than 5 times"),
    "other.csv": (b"id,body\n1,hello\n", "no column 'text'.*id, body"),
    "ragged.csv": (b"id,text\n1,fine\n2,one, two\n", "line 3: more cells"),
    "open.csv": (b'id,text\n1,"never closed\n2,two\n', "line 2"),
    "other.jsonl": (b'{"text": "a"}\n{"body": "b"}\n', "line 2 has no column 'text'"),
    "number.jsonl": (b'{"text": 5}\n', "row 1: expected text"),
    "cut.parquet": (FRAME.to_parquet()[:-20], "not a readable Parquet"),
    "short.conllu": (b"1\tword\n", "line 1: not CoNLL-U"),
}


@pytest.mark.parametrize("name", GOOD)
def test_each_form_gives_the_texts(tmp_path, name):
    (tmp_path / name).write_bytes(GOOD[name])
    assert read(tmp_path / name) == TEXTS


@pytest.mark.parametrize("name", BAD)
def test_bad_files_are_named_with_the_cause(tmp_path, name):
    content, cause = BAD[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(lexdb.InputError, match=f"{name}.*{cause}"):
        read(tmp_path / name)


def test_folders_and_patterns(tmp_path):
    for name, content in {"a [1].txt": TEXTS[0], "sub/b.txt": TEXTS[1], ".git/c.txt": "hidden"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    assert read(tmp_path) == TEXTS
    (tmp_path / "sub" / "loop").unlink()
    assert read(tmp_path / "**" / "*.txt") == read(tmp_path / "**") == TEXTS
    assert read(tmp_path / "a [1].txt") == TEXTS[:1]
    with pytest.raises(lexdb.InputError, match="no file or folder"):
        read(tmp_path / "*.doc")


def test_encodings_and_kinds_of_document(tmp_path):
    (tmp_path / "t").write_bytes("é\rb\r\n \r\nc".encode("utf-16"))
    assert read(tmp_path / "t", encoding="utf-16", documents="paragraph") == ["é\rb\r\n", "c"]
    assert read(tmp_path / "t", encoding="utf-16", documents="line")[:2] == ["é\r", "b\r\n"]


def test_quotation_marks_in_unquoted_tsv_are_text(tmp_path):
    (tmp_path / "t.tsv").write_text('text\tid\n"Yes," he said.\t1\nHe said "no\t2\nLast one.\t3\n')
    assert read(tmp_path / "t.tsv") == ['"Yes," he said.', 'He said "no', "Last one."]


def test_objects_in_memory():
    for texts in (pa.table(FRAME), pl.Series(TEXTS), pa.array(TEXTS), FRAME.Text, iter(TEXTS)):
        assert [each.text for each in read_objects(texts, Reading(), Ledger())] == TEXTS


def test_conllu_keeps_its_words_sentences_and_documents(path, tmp_path):
    def sentence(*words):
        return "".join(f"{number}\t{form}" + "\t_" * 8 + "\n" for number, form in words) + "\n"

    (tmp_path / "t.conllu").write_text(
        "# newdoc id = a\n# text = Don't go.\n"
        + sentence(("1-2", "Don't"), (1, "Do"), (2, "n't"), ("2.1", "x"), (3, "go"), (4, "."))
        + sentence((1, "Mr."), (2, "Li"))
        + "# newdoc id = b\n"
        + sentence((1, "10 000"))
    )
    lexdb.load_corpus(path, tmp_path / "t.conllu", name="c")
    assert stored_sentences(path, "c") == ["do n't go", "mr. li", "10_000"]
    with lexdb.open(path) as db:
        assert db.concordance("10 000").document.tolist() == ["t.conllu:b"]


def test_standard_input(path, cli):
    cli("load", "corpus", "-", "--name", "c", "--tokenized", "--db", path, stdin="A b\nc\n")
    assert stored_sentences(path, "c") == ["A b", "c"]


@pytest.mark.parametrize("content", [b"", b" ... \n", b"\0\1\2"])
def test_a_failed_load_leaves_the_file_as_it_was(path, tmp_path, cli, content):
    (tmp_path / "bad.txt").write_bytes(content)
    before = path.read_bytes()
    result = cli("load", "corpus", tmp_path / "bad.txt", "--name", "c", "--db", path)
    assert result.exit_code == 1
    assert "bad.txt" in result.output.splitlines()[-1]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "documents", "start"),
    [("brown", 500, "The Fulton County"), ("reuters", 10_788, "ASIAN"), ("state_union", 65, "PRESIDENT")],
)
def test_nltk_corpora(tmp_path, name, documents, start):
    texts = list(read_sources([f"nltk:{name}"], Reading(), Ledger(), tmp_path))
    assert sum(not each.continues for each in texts) == documents
    assert texts[0].text.strip().startswith(start)


_FRAGMENTS = [*'\t\n\r",;[]{}:#-.1 ', "text", '"text"', "\\ud800", "é", "\0", "# newdoc", "\t_" * 9, "null"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(list(READERS)),
    st.binary() | st.lists(st.sampled_from(_FRAGMENTS)).map("".join).map(str.encode),
)
def test_only_lexdb_errors_escape_the_readers(form, content):
    with suppress(lexdb.LexdbError):
        assert all(
            isinstance(each.text, str)
            for each in READERS[form](File("f", "f", lambda: io.BytesIO(content)), Reading())
        )


@pytest.mark.parametrize("name", ["a.txt.gz", "many.zip", "a.tgz", "a.xlsx"])
def test_one_cap_holds_for_all_that_a_file_unpacks_to(tmp_path, monkeypatch, name):
    monkeypatch.setattr(sources, "MAX_UNPACKED", 1 << 20)
    part = b"a " * 300_000
    with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", part)
        archive.writestr("b.txt", part)
    if "gz" in name:
        (tmp_path / name).write_bytes(gzip.compress(tarred({"a.txt": part * 2})))
    with pytest.raises(lexdb.InputError, match="unpack it first"):
        read(tmp_path / name)


def test_a_table_is_read_as_the_options_say(tmp_path):
    (tmp_path / "t.csv").write_bytes("1:é, one\n2:two\n".encode("cp1252"))
    how = {"separator": ":", "header": False, "encoding": "cp1252"}
    assert read(tmp_path / "t.csv", column="2", **how) == ["é, one", "two"]
    assert read(tmp_path / "t.csv", **how | {"separator": "none"}) == ["1:é, one", "2:two"]
    FRAME.to_excel(tmp_path / "t.xlsx")
    assert read(tmp_path / "t.xlsx") == TEXTS
