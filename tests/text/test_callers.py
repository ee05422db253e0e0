"""Callers' values, frames, tables and columns."""

import math

import duckdb_clients
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import lexdb

TEXTS = ["A storm closed the airport", "Cat rescued", None, "Storms close airport"]
KINDS = pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, pa.table])


@pytest.mark.parametrize("missing", [None, math.nan, np.float32("nan"), pd.NA])
def test_a_missing_text_has_no_score(wordnet, missing):
    assert wordnet.text_similarity(missing, missing) is None
    assert wordnet.text_similarity("a dog", missing, method="conceptual") is None
    assert wordnet.explain_texts("a nan", missing).empty
    assert wordnet.nearest_texts(missing, ["nan"]).empty
    assert wordnet.near_duplicates([missing, missing]).empty


@pytest.mark.parametrize("wrong", [12, 1.5, b"dog", ["a dog", "a cat"]])
def test_other_types_are_errors(wordnet, wrong):
    for call in (
        lambda: wordnet.text_similarity(wrong, "12"),
        lambda: wordnet.text_similarity("12", wrong, method="idf"),
        lambda: wordnet.text_similarities([("12", wrong)]),
        lambda: wordnet.explain_texts(wrong, "12"),
        lambda: wordnet.nearest_texts(wrong, TEXTS),
        lambda: wordnet.nearest_texts("12", [wrong]),
        lambda: wordnet.near_duplicates(pd.DataFrame({"text": [wrong]})),
    ):
        with pytest.raises(lexdb.InputError, match="Expected text"):
            call()


def test_any_k(wordnet):
    texts = [f"dog number {number}" for number in range(600)]
    assert len(wordnet.nearest_texts("a cat", texts, k=None)) == 600
    assert len(wordnet.nearest_texts("a cat", texts, k=None, candidates=7)) == 7
    assert len(wordnet.nearest_texts("a cat", texts, k=np.int64(2))) == 2


def test_an_unknown_option_or_name_is_an_error(wordnet):
    for options in ({"measure": "lin"}, {"corpus": "nope"}, {"ic": "nope"}):
        for call in (wordnet.text_similarity, wordnet.explain_texts):
            with pytest.raises(lexdb.LexdbError, match=r"measure|nope"):
                call("a dog", "a cat", **options)


@KINDS
def test_a_frame_comes_back_as_its_own_kind(wordnet, kind):
    given = kind({"id": [7, 8, 9, 10], "line": TEXTS, "other": TEXTS[::-1]})
    score = wordnet.text_similarity(TEXTS[0], TEXTS[3])
    for result, column, expected in (
        (wordnet.text_similarities(given), "score", [score, None, None, score]),
        (wordnet.nearest_texts(TEXTS[3], given, text_column="line", k=2), "id", [10, 7]),
        (wordnet.near_duplicates(given, text_column="other"), "score", [score]),
    ):
        assert type(result) is type(given)
        assert pa.table(result)[column].to_pylist() == expected


@KINDS
def test_parses_are_added_to_any_frame(wordnet, kind):
    given = kind({"a": ["Ann ran.", None], "second": ["Bob ran.", "Yes."]})
    parsed = wordnet.parse_pairs(given)
    assert type(parsed) is type(given)
    assert pa.table(parsed).column_names == ["a", "second", "b", "parse_a", "parse_b"]


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
@pytest.mark.parametrize("name", ["row", "score", "k"])
def test_a_tables_columns_may_have_any_names(wordnet_path, version, name):
    others = ", ".join(f"0 AS {each}" for each in ["text", "query", "threshold", "lexicon", "candidates"])
    nearest, duplicates = duckdb_clients.run(
        version,
        wordnet_path,
        f"""CREATE TEMP TABLE texts AS
        SELECT unnest(['a cat', 'a red car', 'red cars']) AS "{name}", {others};
        SELECT found.row, found.text, found.score FROM (SELECT 'Red cars!' AS query, 1 AS k) AS asked,
            nearest_texts(query, 'texts', text_column := '{name}', k := k) AS found;
        SELECT row_a, row_b FROM (SELECT 0.5 AS threshold),
            near_duplicates('texts', text_column := '{name}', threshold := threshold);""",
    )
    assert nearest == [{"row": 3, "text": "red cars", "score": 1}]
    assert duplicates == [{"row_a": 2, "row_b": 3}]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("nearest_texts('dog', 'mine')", "Unknown column 'text'. Choose from: id, a."),
        ("near_duplicates('mine', text_column := 'row')", "Unknown column 'row'. Choose from: id, a."),
        ("text_similarities('mine')", "Unknown column 'b'. Choose from: id, a."),
        ("nearest_texts('dog', 'mine', text_column := 'a', k := -1)", "at least 1"),
        ("near_duplicates('mine', text_column := 'a', threshold := 80)", "at most 1"),
        ("text_matches('both_sides', 'alignment')", "text_alignment"),
    ],
)
def test_sql_says_what_is_wrong(wordnet, call, message):
    tables = "WITH mine AS (SELECT 1 AS id, 'dog' AS a), both_sides AS (SELECT 'dog' AS a, 'cat' AS b)"
    with pytest.raises(lexdb.QueryError, match=message):
        wordnet.sql(f"{tables} FROM {call}")
