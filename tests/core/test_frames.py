"""Values and tables of each kind, in and out."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from lexdb.core.frames import like, split_pairs, text, texts, to_arrow, with_results
from lexdb.schema.errors import InputError

KINDS = [pd.DataFrame, pl.DataFrame, pa.table]
MISSING = [None, float("nan"), np.float32("nan"), pd.NA, pd.NaT]


class Synset:
    """Shaped like NLTK's."""

    def name(self):
        return "dog.n.01"


@pytest.mark.parametrize("missing", MISSING)
def test_missing_values_stay_missing(missing):
    assert text(missing) is None
    assert texts(["nan", missing]).to_pylist() == ["nan", None]
    assert texts([missing]).to_pylist() == [None]
    assert split_pairs([("car", missing)], None)[2].to_pylist() == [None]


@pytest.mark.parametrize("wrong", [3, 1.5, True, b"car", ["car"], ("car",), object(), 10**30, "\udcff"])
def test_a_value_of_the_wrong_type_is_an_error(wrong):
    for call in (
        lambda: text(wrong),
        lambda: texts([wrong]),
        lambda: texts(["car", wrong]),
        lambda: split_pairs([("car", wrong)], None),
        lambda: split_pairs(pd.DataFrame({"a": ["car"], "b": pd.Series([wrong], dtype=object)}), None),
    ):
        with pytest.raises(InputError):
            call()


@pytest.mark.parametrize(
    "make",
    [
        *(list, tuple, iter, pd.Series, pd.Index, pd.Categorical, pl.Series, pa.array),
        lambda values: np.array(values, object),
        lambda values: pd.Series(values, dtype="category"),
        lambda values: pl.Series(values, dtype=pl.Categorical),
        lambda values: pl.Series(values, dtype=pl.Object),
        lambda values: pa.chunked_array([values[:1], values[1:]]),
        lambda values: pa.array(values, pa.string_view()),
        *(lambda values, kind=kind: kind({"word": values}) for kind in KINDS),
    ],
)
def test_any_column_of_text(make):
    assert texts(make(["café", None, ""])).to_pylist() == ["café", None, ""]


@pytest.mark.parametrize("wrong", ["car", 3, None, {"car": 1}, pl.Series([1]), pa.table({"a": [], "b": []})])
def test_what_is_no_column_of_text(wrong):
    with pytest.raises(InputError):
        texts(wrong)


def test_synsets_stand_for_their_names():
    objects = pl.DataFrame({name: pl.Series([Synset()], dtype=pl.Object) for name in "ab"})
    for pairs in ([(Synset(), "x")], pd.DataFrame({"a": [Synset()], "b": ["x"]}), objects):
        assert split_pairs(pairs, None, synsets=True)[1].to_pylist() == ["dog.n.01"]
        with pytest.raises(InputError, match="Synset"):
            split_pairs(pairs, None)
    assert to_arrow(objects).to_pylist() == [{"a": "dog.n.01", "b": "dog.n.01"}]


@pytest.mark.parametrize("kind", KINDS)
def test_a_table_comes_back_as_its_kind_with_its_columns(kind):
    given = kind({"score": [1, 2], "x": [None, "car"], "y": ["bus", "cab"], "score_input": [3, 4]})
    frame, first, second = split_pairs(given, None)
    assert (first.to_pylist(), second.to_pylist()) == ([None, "car"], ["bus", "cab"])
    scored = with_results(frame, {"score": np.array([np.nan, 0.5])})
    assert type(scored) is type(given) is type(like(given["x"], pd.DataFrame({"n": [1]})))
    assert to_arrow(scored).to_pydict() == {
        "score_input_input": [1, 2],
        "x": [None, "car"],
        "y": ["bus", "cab"],
        "score_input": [3, 4],
        "score": [None, 0.5],
    }


def test_pandas_keeps_its_index_and_lazy_tables_are_read():
    given = pd.DataFrame([["car", "bus"]], index=["first"])
    assert with_results(split_pairs(given, (1, 0))[0], {"score": [0.5]}).loc["first", "score"] == 0.5
    columns = {"a": ["car"], "b": ["bus"]}
    for lazy in (pl.LazyFrame(columns), pa.table(columns).to_reader(), pa.record_batch(columns)):
        assert split_pairs(lazy, None)[2].to_pylist() == ["bus"]


@pytest.mark.parametrize("wrong", ["ab", ["ab"], ("car", "bus"), [("a", "b"), "ab"], [("a",)], {"a": "b"}, 3])
def test_what_is_no_list_of_pairs(wrong):
    with pytest.raises(InputError, match="two-item tuples"):
        split_pairs(wrong, None)


def test_pairs_in_other_sequences():
    for pairs in ([["car", "bus"]], np.array([["car", "bus"]]), zip(["car"], ["bus"], strict=True)):
        assert split_pairs(pairs, None)[0].to_dict("list") == {"a": ["car"], "b": ["bus"]}
    assert list(split_pairs([], None)[0]) == ["a", "b"]
