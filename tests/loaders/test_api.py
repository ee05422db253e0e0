"""Every call that takes a table or a column takes each kind, and every command the same table options."""

import shutil

import click
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from wordnet_fixtures import write_database

import lexdb
from lexdb.cli import main
from lexdb.core.frames import to_arrow

KINDS = pytest.mark.parametrize("kind", [pl.DataFrame, pa.table], ids=["polars", "Arrow"])
TAXONOMY = {
    "child": ["boat", "punt", "ship"],
    "parent": ["vessel", "boat", "vessel"],
    "words": [None, "punt", "ship;liner"],
}
TEXTS = {
    "id": [1, 2, 3, 4],
    "text": ["A boat met a ship.", None, "A boat met a liner.", "The punt sank."],
    "word": ["punt", None, "ship", "x"],
}
PAIRS = {"id": [1, 2, 3], "x": ["punt", None, "boat"], "y": ["ship", "boat", "ship"]}


@pytest.fixture(scope="module")
def small_path(build_once):
    def make(path):
        lexdb.load_taxonomy(path, pd.DataFrame(TAXONOMY), "vessels")
        lexdb.load_texts(path, pd.DataFrame(TEXTS), name="log")
        lexdb.train_lm(path, name="log", method="kneser_ney")

    return build_once("vessels", make)


@pytest.fixture(scope="module")
def db(small_path):
    with lexdb.open(small_path) as opened:
        yield opened


def values(result):
    return to_arrow(result).to_pylist() if hasattr(result, "columns") else result


@KINDS
@pytest.mark.parametrize(
    "call", ["word_similarities", "synset_similarities", "associations", "text_similarities"]
)
def test_pairs_come_back_as_they_came(db, kind, call):
    scored, expected = getattr(db, call)(kind(PAIRS)), getattr(db, call)(pd.DataFrame(PAIRS))
    assert type(scored) is type(kind(PAIRS))
    assert values(scored) == values(expected)
    assert [row["score"] is None for row in values(scored)] == [False, True, False]
    with pytest.raises(lexdb.InputError, match="Expected text"):
        getattr(db, call)(kind(PAIRS), columns=("id", "y"))


@KINDS
@pytest.mark.parametrize(
    "call",
    [
        lambda db, table: db.nearest_texts("A ship", table),
        lambda db, table: db.near_duplicates(table, threshold=0.5),
        lambda db, table: db.nearest_words(table["word"]),
        lambda db, table: db.lm_scores(table["text"]),
        lambda db, table: db.sentence_coherences(table["text"]),
    ],
    ids=["nearest_texts", "near_duplicates", "nearest_words", "lm_scores", "sentence_coherences"],
)
def test_texts_come_back_as_they_came(db, kind, call):
    found = call(db, kind(TEXTS))
    assert type(found) is type(kind(TEXTS))
    assert values(found) == values(call(db, pd.DataFrame(TEXTS))) != []


@KINDS
@pytest.mark.parametrize(
    "call",
    [
        lambda db, table: db.sql("SELECT x, word_similarity(x, y) AS s FROM t", tables={"t": table}),
        lambda db, table: db.similarity_matrix(table["y"], table["x"]),
        lambda db, table: db.lemmatize_all(table["x"]),
        lambda db, table: db.lm_perplexity(table["x"]),
    ],
    ids=["sql", "similarity_matrix", "lemmatize_all", "lm_perplexity"],
)
def test_columns_of_any_kind_give_one_answer(db, kind, call):
    assert repr(call(db, kind(PAIRS))) == repr(call(db, pd.DataFrame(PAIRS)))


@pytest.mark.parametrize("call", ["word_similarity", "synset_similarity", "text_similarity", "association"])
def test_a_missing_value_has_no_score_and_a_number_is_an_error(db, call):
    assert [getattr(db, call)(missing, missing) for missing in (None, float("nan"), pd.NA)] == [None] * 3
    with pytest.raises(lexdb.InputError, match="Expected text"):
        getattr(db, call)(3, "boat")


def test_synsets_are_scored_as_synsets_or_refused(db):
    pair = db.synset("punt"), db.synset("ship")
    assert db.synset_similarities([pair], measure="path")["score"].tolist() == [1 / 4]
    for call in (db.word_similarities, db.associations, db.text_similarities):
        with pytest.raises(lexdb.InputError, match="Synset"):
            call([pair])


@KINDS
def test_writes_take_each_kind(path, tmp_path, kind):
    lexdb.load_wordnet(path, write_database(tmp_path / "dict"))
    lexdb.load_senses(path, kind({"key": ["dog%1:06:00::"], "count": [4]}), "mine")
    lexdb.load_taxonomy(path, kind(TAXONOMY), "vessels")
    lexdb.load_texts(path, kind(TEXTS), name="log")
    lexdb.save_table(path, "mine", kind(PAIRS))
    with lexdb.open(path) as db:
        assert db.sql("SELECT count FROM sense_counts")["count"].tolist() == [4]
        assert db.word_similarity("punt", "liner", measure="path", lexicon="vessels") == 1 / 4
        assert len(db.concordance("boat")) == 2
        assert values(db.sql("FROM mine")) == values(kind(PAIRS))


def test_a_saved_matrix_keeps_its_row_words(db, path):
    lexdb.save_table(path, "mine", db.similarity_matrix(["punt"], ["ship"], measure="path"))
    with lexdb.open(path) as saved:
        assert saved.sql("FROM mine").to_numpy().tolist() == [["punt", 1 / 4]]


def test_commands_read_a_table_as_the_options_say(small_path, tmp_path, cli):
    path, file = shutil.copy(small_path, tmp_path), tmp_path / "t.csv"
    file.write_bytes("punt:ship\n".encode("utf-16"))
    options = "--separator", ":", "--no-header", "--encoding", "utf-16", "--db", path
    assert "punt,ship,0.25" in cli("sim", "--pairs", file, "-m", "path", "--format", "csv", *options).stdout
    assert cli("save", file, "--name", "t", *options).exit_code == 0
    assert "punt,ship" in cli("sql", "FROM t", "--format", "csv", "--db", path).stdout
    assert "applies only to a file" in cli("sim", "punt", "ship", *options).output


def test_a_command_that_names_a_column_has_all_the_table_options():
    def flags(group):
        for command in (group.get_command(None, name) for name in group.list_commands(None)):
            if isinstance(command, click.Group):
                yield from flags(command)
            else:
                yield {flag for option in command.params for flag in option.opts}

    reading = [
        each for each in flags(main) if each & {"--column", "--columns", "--pairs", "--file", "--among"}
    ]
    assert len(reading) > 10
    assert all({"--separator", "--header", "--encoding"} <= each for each in reading)
