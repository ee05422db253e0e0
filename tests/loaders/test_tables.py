"""Reading users' tables and gold files."""

import io
import json
import sys

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexdb import InputError, LexdbError
from lexdb.loaders.gold import read_gold, read_golds, without_tags
from lexdb.loaders.tables import read_pairs, read_table

RATED = [["car", "bus", 6.5], ["null", "NA", 1.25], ["nan", "café", 3.0]]
CLEAN = "word1,word2,rating\ncar,bus,6.5\nnull,NA,1.25\nnan,café,3\n"
BARE = CLEAN.split("\n", 1)[1]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="table"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def pairs_in(path, columns=None):
    frame, names = read_pairs(path, columns)
    return frame[list(names)].to_numpy().tolist()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        BARE,
        BARE.replace(",", "\t"),
        BARE.replace(",", "  "),
        BARE.replace(",", "|"),
        BARE.replace(",", " , "),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "\ufeff" + CLEAN.upper()[:19] + BARE.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n\n,,,,\n"),
        "Ratings of May, 2024\n\n" + CLEAN,
        "Ratings,,\n" + BARE,
        "# The set\n# Word 1\tWord 2\tHuman (mean)\n" + BARE.replace(",", "\t"),
        "cause,effect,how alike\n" + BARE,
        CLEAN + "Total,,10.75\n",
        CLEAN + "cat,dog,\n",
        "id,word1,word2,pos,sd,rating\n1,car,bus,N,9,6.5\n2,null,NA,N,9,1.25\n3,nan,café,N,9,3\n",
        "6.5\tcar\tbus\n1.25\tnull\tNA\n3\tnan\tcafé",
        "".join(json.dumps({"b": b, "a": a, "gold": gold}) + "\n" for a, b, gold in RATED),
        json.dumps([{"a": a, "b": b, "gold": gold} for a, b, gold in RATED], indent=2),
        "".join(json.dumps(row) + "\n" for row in RATED),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(saved, text):
    assert read_gold(saved(text)).to_numpy().tolist() == RATED


@pytest.mark.parametrize("writer", ["to_parquet", "to_excel"])
def test_binary_formats_are_told_by_their_content_even_on_standard_input(writer, monkeypatch):
    content = io.BytesIO()
    getattr(pd.DataFrame(RATED, columns=["word1", "word2", "rating"]), writer)(content)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.getvalue())))
    assert read_gold("-").to_numpy().tolist() == RATED


def test_other_columns_keep_their_text_and_rows_keep_their_order(saved):
    frame, columns = read_pairs(saved("id,a,b,note\n007,zoo,bus,NA\n\n003,ant,,1e3\n"))
    assert columns == ("a", "b")
    assert frame.to_numpy().tolist() == [["007", "zoo", "bus", "NA"], ["003", "ant", "", "1e3"]]
    assert frame.index.tolist() == [2, 4]


def test_parquet_columns_keep_their_types(tmp_path):
    pd.DataFrame({"n": [2**60 + 1], "a": ["x"], "b": ["y"]}).to_parquet(tmp_path / "t.parquet")
    assert read_pairs(tmp_path / "t.parquet")[0]["n"].tolist() == [2**60 + 1]
    assert read_table(tmp_path / "t.parquet")["n"].tolist() == [str(2**60 + 1)]


@pytest.mark.parametrize(
    "rows",
    [
        [["car", "bus"]],
        [["dog.n.1", "dog.n.2"], ["cat.n.01", "cow.n.01"]],
        [["w1", "w2"], ["w3", "w4"]],
        [["a", "b"], ["b", "c"]],
        [["up", "down"], ["left", "right"]],
    ],
)
def test_a_first_row_of_data_is_not_lost_as_a_header(saved, rows):
    assert pairs_in(saved("".join(",".join(row) + "\n" for row in rows))) == rows


def test_columns_are_chosen_by_name_in_any_case_or_by_number(saved):
    path = saved("Noun,Topic,Neighbour\ncar,roads,bus\n")
    assert pairs_in(path, ("noun", "NEIGHBOUR")) == [["car", "bus"]]
    assert pairs_in(saved("car,roads,bus\n"), ("3", "1")) == [["bus", "car"]]


def test_quotes_in_unquoted_tsv_stay_text_and_do_not_swallow_lines(saved):
    rows = [['"Stop, he said', "He said; stop"], ['"No" was all', 'It was 6"']]
    assert pairs_in(saved("".join("4.0\t" + "\t".join(row) + "\n" for row in rows))) == rows


def test_quoted_cells_may_hold_separators_and_line_ends(saved):
    text = 'text1,text2\n"one, two","say ""hi""\nagain"\n'
    assert pairs_in(saved(text)) == [["one, two", 'say "hi"\nagain']]


def test_sentences_are_found_among_labels_in_rows_of_uneven_length(saved):
    text = "news\tset\t2012\t0001\t4.2\tA man is here now.\tThere is a man.\n"
    text += "news\tset\t2012\t0002\t0.5\tIt rains all day.\tWe sell old cars.\tsource\tsource\n"
    assert read_gold(saved(text))[["b", "gold"]].to_numpy().tolist() == [
        ["There is a man.", 4.2],
        ["We sell old cars.", 0.5],
    ]


def test_tags_are_removed_only_when_every_word_has_one(saved):
    assert without_tags(read_gold(saved("sun-n x-ray-n 3\nred-j run-v 1\n")))["b"].tolist() == [
        "x-ray",
        "run",
    ]
    assert without_tags(read_gold(saved("vitamin-a sun 3\n")))["a"].tolist() == ["vitamin-a"]


def test_files_with_one_name_are_told_apart(tmp_path):
    paths = [tmp_path / "one" / "gold.csv", tmp_path / "two" / "gold.csv"]
    for path in paths:
        path.parent.mkdir()
        path.write_text(CLEAN, encoding="utf-8")
    assert list(read_golds(paths)) == list(map(str, paths))
    assert list(read_golds(paths[0])) == ["gold.csv"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n \n", "is empty"),
        ("car\nbus\n", "only one column"),
        ("car,bus\n", "no column of ratings"),
        (CLEAN + "x,y,high\n", "line 5: the rating 'high'"),
        ("cat,dog,#DIV/0!\n" + BARE, "line 1: the rating"),
        (CLEAN + "one, two,three,4\n", "line 5: more cells"),
        (CLEAN + "x,y,1\n" * 300 + "one, two,three,4\n", "line 305: more cells"),
        (CLEAN + '"x,y,1\n', "line 5: a quote is never closed"),
        (CLEAN.encode("cp1252"), "line 4: not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ('{"a": "x"}\n{"a": \n', "line 2: not JSON"),
        ('```json\n{"a": "x", "b": "y"}\n```', "line 1: not JSON"),
        ('{"a": ' + "[" * 100_000, "too deep"),
        ("x," * 2000, "the limit is 1,000"),
        (b"PK\x03\x04 cut short", "not a readable xlsx"),
        (b"PAR1 cut short PAR1", "not a readable Parquet"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(saved(content))


def test_an_unknown_column_or_file_is_named(saved, tmp_path):
    with pytest.raises(InputError, match=r"no column 'cue'\. Choose from: word1, word2, rating"):
        read_pairs(saved(CLEAN), ("cue", "word2"))
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        read_table(tmp_path / "absent")


PIECES = [
    *',;\t| \n\n\r"[]{}:#',
    "car",
    "a",
    "b",
    "word1",
    "word2",
    "1.5",
    "2",
    "null",
    '{"a":',
    '["x"',
    "sep=",
    "²",
]


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused_with_a_lexdb_error(saved, text):
    try:
        gold = read_gold(saved(text))
    except LexdbError as error:
        assert "table" in str(error)
    else:
        assert gold["gold"].notna().all()
