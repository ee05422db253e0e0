"""What `db.sql` binds, what its errors advise, and what `on_sql` shows."""

import datetime
import re

import duckdb_clients
import numpy as np
import pandas as pd
import polars as pl
import pytest

import lexdb

TEXTS = ["it's", "$a ? -- ;", "two\r\n.lines", "nul\0", "é😀", "", None]


def test_numpy_values_bind(team):
    with lexdb.open(team) as db:
        found = db.sql("SELECT ?, ?, ?[1]", [np.int64(2), np.True_, [np.float32(0.5)]])
        assert found.to_numpy().tolist() == [[2, True, 0.5]]
        assert len(db.word_frequencies(k=np.int64(2))) == 2


@pytest.mark.parametrize(
    "query",
    [
        "SELECT lemmatize(unnest(words)) FROM texts",
        "SELECT lemmatize(lag(word) OVER ()) FROM words",
        "SELECT list_transform(words, lambda word: lemmatize(word)) FROM texts",
        "SELECT [lemmatize(word) FOR word IN words] FROM texts",
        "SELECT lemmatize(max('cats')) FROM texts",
    ],
)
def test_a_refused_argument_gets_a_rewrite_that_runs(team, query):
    tables = {
        "texts": pl.DataFrame({"words": [["cats"]]}),
        "words": pl.DataFrame({"word": ["cat"], "place": 1}),
    }
    with lexdb.open(team) as db:
        with pytest.raises(lexdb.QueryError, match="cannot be") as refusal:
            db.sql(query, tables=tables)
        assert len(db.sql(re.search("SELECT .*", str(refusal.value))[0], tables=tables)) == 1


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_what_is_shown_gives_the_same_rows_in_a_bare_client(team, version):
    frame = pd.DataFrame({'the "text"': TEXTS, "n": [0.1, 1e300, -0.0, float("inf"), 1, 2, None]})
    query = """
        SELECT md5("the ""text\"\"") AS a, n::TEXT AS b, '$a ?' AS c, 1 -$a AS d, typeof($b) AS e, -- $a
            md5(concat($c::TEXT, $d)) AS f
        FROM frame -- the end
    """
    values = {"a": -1, "b": 0.5, "c": TEXTS, "d": datetime.date(2020, 1, 2)}
    shown = []
    with lexdb.open(team, on_sql=shown.append) as db:
        rows = db.sql(query, values, tables={"frame": frame})
        scores = db.text_similarities([("a cat", "the cat's dog"), ("dog", "cat")])["score"].tolist()
    pasted = duckdb_clients.run(version, team, "\n".join(shown))
    assert pasted[0] == rows.astype(object).where(rows.notna(), None).to_dict("records")
    assert [row["score"] for row in pasted[-1]] == pytest.approx(scores)
