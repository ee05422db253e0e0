"""Reading users' tables and gold files."""

import csv
import io
import json
import sys

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexdb import InputError, LexdbError
from lexdb.loaders.tables import delimited
from lexdb.loaders.tables.columns import read_lines, read_pairs, read_texts, read_typed, read_words
from lexdb.loaders.tables.gold import read_golds, without_tags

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


def read_gold(source, **options):
    [gold] = read_golds(source, **options).values()
    return gold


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
    assert frame.fillna("").to_numpy().tolist() == [["007", "zoo", "bus", "NA"], ["003", "ant", "", "1e3"]]
    assert frame.index.tolist() == [2, 4]


def test_parquet_columns_keep_their_types(tmp_path):
    pd.DataFrame({"n": [2**60 + 1], "a": ["x"], "b": ["y"]}).to_parquet(tmp_path / "t.parquet")
    assert read_pairs(tmp_path / "t.parquet")[0]["n"].tolist() == [2**60 + 1]
    assert read_typed(tmp_path / "t.parquet")["n"].to_pylist() == [2**60 + 1]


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


def test_two_stray_quotes_in_tsv_do_not_make_one_cell_of_the_rows_between(saved):
    assert pairs_in(saved('"Stop\tHalt\nA nail\tIt was 6"\n', "t.tsv")) == [
        ['"Stop', "Halt"],
        ["A nail", 'It was 6"'],
    ]
    assert pairs_in(saved('One\t"1.\n2.\tb"\nTwo\t"c\nd"\n')) == [["One", "1.\n2.\tb"], ["Two", "c\nd"]]


def test_long_documents_do_not_hide_the_separator(saved):
    text = "One, two, three.\n" * 40_000
    assert typed(saved("name;text\n" + f'x;"{text}"\n' * 3, "t.csv")) == {
        "name": ["x"] * 3,
        "text": [text] * 3,
    }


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
        (CLEAN.encode("cp1252"), "line 4: not utf-8.*--encoding"),
        (CLEAN.encode("utf-16"), "not utf-8.*--encoding"),
        ('{"a": "x"}\n{"a": \n', "line 2: not JSON"),
        ('```json\n{"a": "x", "b": "y"}\n```', "line 1: not JSON"),
        ('{"a": ' + "[" * 100_000, "too deep"),
        ("x," * 30_000, "the limit is 20,000"),
        ("x," * 10_000 + "\n" + "a,b\n" * 100_000, "far fewer"),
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
    with pytest.raises(InputError, match=r"no file or folder .*absent"):
        read_typed(tmp_path / "absent")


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


def typed(path, **options):
    return read_typed(path, **options).to_pydict()


PEOPLE = {"name": ["ann", "bob"], "city": ["rome", "new york"]}
PEOPLE_CSV = "name,city\nann,rome\nbob,new york\n"


@pytest.mark.parametrize(
    "text",
    [
        PEOPLE_CSV,
        *(PEOPLE_CSV.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        *(PEOPLE_CSV.replace("\n", end) for end in ("\r", "\r\n", "\r\r\n", ",\n", "\n,\n", "\n \n")),
        "\ufeff" + PEOPLE_CSV,
        "People of 2024\n\n" + PEOPLE_CSV.replace(",", ";"),
        "People,\n,\n" + PEOPLE_CSV,
        "# Exported: today\n# By: me\n# From: here\n# To: you\n" + PEOPLE_CSV.replace(",", ";"),
    ],
)
def test_a_table_of_text_as_people_save_it(saved, text):
    assert typed(saved(text, "t.csv")) == PEOPLE


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("word\ndog\nice cream\ncat\n", {"word": ["dog", "ice cream", "cat"]}),
        ("hot dog\nice cream\n", {"hot dog": ["ice cream"]}),
        ('text\na; b\n"c, d"\ne | f\n', {"text": ["a; b", "c, d", "e | f"]}),
        ("boat,\npunt,\nship,liner\n", {"column1": ["boat", "punt", "ship"], "column2": ["", "", "liner"]}),
        ("boat\nship,liner\n", {"column1": ["boat", "ship"], "column2": ["", "liner"]}),
        ("v,n\n1.10,1.50\n1.1,2\n", {"v": ["1.10", "1.1"], "n": [1.5, 2.0]}),
        (f"id,n\n007,{2**53 + 1}\n8,\n", {"id": ["007", "8"], "n": [2**53 + 1, None]}),
        (f"a,b\n{2**64},0.{'12345' * 5}\n", {"a": [str(2**64)], "b": [f"0.{'12345' * 5}"]}),
        (",car,bus\ncar,1,0.5\nbus,0.5,1\n", {"column1": ["car", "bus"], "car": [1, 0.5], "bus": [0.5, 1]}),
        (",car,bus\ncar,1,\nbus,,1\n", {"column1": ["car", "bus"], "car": [1, None], "bus": [None, 1]}),
        ("car,6.5\noak,1\n", {"column1": ["car", "oak"], "column2": [6.5, 1]}),
        ("a,b\n x ,y\nz,w\n", {"a": [" x ", "z"], "b": ["y", "w"]}),
        ("note\na;b\nc\nd;e\nf;g\n", {"note": ["a;b", "c", "d;e", "f;g"]}),
        ("# By: me\nword\ndog\n", {"word": ["dog"]}),
        ("a,b\n", {"a": [], "b": []}),
    ],
)
def test_a_valid_table_is_saved_as_it_is(saved, text, columns):
    assert typed(saved(text, "t.csv")) == columns


@pytest.mark.parametrize("ending", ["xlsx", "parquet", "csv.gz", "csv.zip"])
def test_other_formats_keep_their_header_and_row_names(tmp_path, ending):
    writer = {"xlsx": "to_excel", "parquet": "to_parquet"}.get(ending, "to_csv")
    getattr(pd.DataFrame(PEOPLE), writer)(tmp_path / f"t.{ending}", index=False)
    assert typed(tmp_path / f"t.{ending}") == PEOPLE
    getattr(pd.DataFrame({"car": [1.5]}, ["bus"]), writer)(tmp_path / f"m.{ending}")
    assert sorted(typed(tmp_path / f"m.{ending}").values(), key=str) == [["bus"], [1.5]]


@pytest.mark.parametrize(
    ("read", "text", "option", "value", "rows"),
    [
        (read_pairs, "left,right\nup,down\n", "header", False, 2),
        (read_pairs, "vitamin a,vitamin b\nup,down\n", "header", True, 1),
        (read_texts, "remark\nThe plane is late again.\n", "header", True, 1),
        (read_typed, "People\n" + PEOPLE_CSV, "header", True, 2),
        (read_typed, "People,\n" + PEOPLE_CSV, "header", False, 4),
        (read_typed, "My list\nword\ndog\n", "header", True, 2),
        (read_typed, "car,n/a\noak,1\n", "header", False, 2),
        (read_typed, "note\na;b\nc;d\n", "separator", ",", 2),
        (read_typed, "my results\n\n" + PEOPLE_CSV, "header", True, 2),
        (read_typed, "first name,city\n\nann,rome\n", "header", True, 1),
        (read_typed, "country,2019\nfr,3\n", "header", True, 1),
        (read_typed, "a,b;c\nd,e;f\n", "separator", ";", 1),
        (read_typed, "text\na; b\nc; d\n", "separator", "none", 2),
        (read_typed, PEOPLE_CSV.encode("utf-16"), "encoding", "utf-16", 2),
    ],
)
def test_what_is_ambiguous_names_the_option_that_settles_it(saved, read, text, option, value, rows):
    with pytest.raises(InputError, match=f"--{option}"):
        read(saved(text, "t.csv"))
    result = read(saved(text, "t.csv"), **{option: value})
    assert len(result[0] if isinstance(result, tuple) else result) == rows


def test_an_option_that_does_not_apply_is_an_error(saved):
    with pytest.raises(InputError, match="--separator does not apply"):
        read_typed(saved(pd.DataFrame(PEOPLE).to_parquet(), "t.parquet"), separator=";")
    with pytest.raises(InputError, match="Unknown option 'sep'"):
        read_typed(saved(PEOPLE_CSV), sep=";")


@pytest.mark.parametrize("lines", [["The plane is late", "So it is"], ["Late; again", "Late; once more"]])
def test_one_column_of_texts_keeps_whole_lines(saved, lines):
    path = saved("\n".join(["Text", *lines]), "t.csv")
    assert read_texts(path, "text")[0]["Text"].tolist() == read_texts(path)[0]["Text"].tolist() == lines
    assert read_lines(path) == lines
    assert read_lines(saved('"a", b\n\nc\n', "t.txt")) == ['"a", b', "c"]


def test_lists_of_words(saved):
    assert read_words(saved("\ufeffword\r\n\r\nice cream\r\nword\r\n", "w.txt")) == ["word", "ice cream"]
    assert read_words(saved('"car",\n"ice cream",\n', "w.csv")) == ["car", "ice cream"]
    assert read_words(saved("dog\n\nterm\nword\n", "w.csv")) == ["dog", "term", "word"]
    assert read_words(saved("Words\n\nword;n\ncar;1\n", "w.csv")) == ["car"]
    assert read_words(saved("Count;Word\n3;car\n", "w.csv")) == ["car"]


def test_semeval_keeps_its_ratings_in_a_second_file(saved, tmp_path):
    pairs = saved('"One\tTwo\tsource\nThree\tFour\tsource\nFive"\tSix\tsource\n', "STS2016.input.x.txt")
    with pytest.raises(InputError, match=r"STS2016\.gs\.x\.txt, which is missing"):
        read_gold(pairs)
    saved("4.5\n\n0\n", "STS2016.gs.x.txt")
    saved("About these files.", "00-readme.txt")
    for source in (pairs, tmp_path, tmp_path / "STS*"):
        assert read_gold(source).to_numpy().tolist() == [['"One', "Two", 4.5], ['Five"', "Six", 0]]
    saved("4.5\n0\n", "STS2016.gs.x.txt")
    with pytest.raises(InputError, match="line for line"):
        read_gold(pairs)


def test_glue_names_its_sources_as_a_pair_too(saved):
    text = "index\tsource1\tsource2\tsentence1\tsentence2\tscore\n0\tpost by Ann\tpost by Bo\tYes.\tNo.\t1\n"
    assert read_gold(saved(text, "dev.tsv")).to_numpy().tolist() == [["Yes.", "No.", 1]]


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.lists(st.text('ab ,;|"\n\té', max_size=5).map("x{}".format), min_size=1, max_size=3), max_size=9
    ),
    st.sampled_from(",;|\t"),
    st.sampled_from([8, 1 << 22]),
)
def test_what_python_writes_is_read_back_with_its_lines(saved, monkeypatch, rows, separator, block):
    monkeypatch.setattr(delimited, "_BLOCK", block)
    text, lines = io.StringIO(), []
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    for row in [["one", "two", "three"], *rows]:
        lines.append(text.getvalue().count("\n") + 1)
        writer.writerow(row)
    frame, _ = read_pairs(saved(text.getvalue(), "t.csv"), ("two", "three"))
    assert frame["one"].tolist() == [row[0] for row in rows]
    assert frame["three"].fillna("").tolist() == [[*row, "", ""][2].strip() for row in rows]
    assert frame.index.tolist() == lines[1:]
