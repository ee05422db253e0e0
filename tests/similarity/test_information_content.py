"""IC models, on a taxonomy small enough to work by hand."""

import math
import shutil
from math import log

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexdb
from lexdb.loaders.wordnet import pedersen

#        thing
#       /     \
#   animal    food
#    /   \   /    \
#  cat  chicken  ice_cream
ROWS = [
    ("thing", "", "thing"),
    ("animal", "thing", "animal"),
    ("food", "thing", "food"),
    ("cat", "animal", "cat;kitty"),
    ("chicken", "animal;food", "chicken"),
    ("ice_cream", "food", "ice cream;kitty;big bowl of ice cream"),
]


@pytest.fixture(scope="module")
def tiny_path(empty_path, build_once):
    def make(path):
        shutil.copy(empty_path, path)
        lexdb.load_taxonomy(path, pd.DataFrame(ROWS, columns=["child", "parent", "words"]), "tiny")
        text = "Chickens and a chicken. The kitty ate ice cream, a big bowl of ice cream."
        lexdb.load_texts(path, [text], name="text")
        lexdb.load_texts(path, ["cat"], name="word")

    return build_once("tiny-ic", make)


@pytest.fixture
def tiny(tiny_path, tmp_path):
    return shutil.copy(tiny_path, tmp_path / "tiny.duckdb")


def ic_of(path, model):
    with lexdb.open(path) as db:
        return dict(db.sql("SELECT synset, ic FROM information_content WHERE model = ?", [model]).to_numpy())


@pytest.mark.parametrize(
    ("model", "thing", "animal", "cat"),
    [
        ("tags", 0, log(6 / 3), log(6)),
        ("seco", 0, 1 - log(3) / log(6), 1),
        ("zhou", 0, (1 - log(3) / log(6) + log(2) / log(3)) / 2, 1),
        ("sanchez", 0, -log((2 / 2 + 1) / 4), -log(1 / 4)),
    ],
)
def test_built_in_models(tiny_path, model, thing, animal, cat):
    ic = ic_of(tiny_path, model)
    assert [ic["thing"], ic["animal"], ic["cat"]] == pytest.approx([thing, animal, cat])


@pytest.mark.parametrize(("share", "kitty"), [(True, 1 / 2), (False, 1)])
def test_a_corpus_count_reaches_each_ancestor_once(tiny, share, kitty):
    lexdb.count_ic(tiny, name="text", corpus="text", share=share, smoothing=0)
    chicken, cat, ice_cream = 2, kitty, kitty + 2 + 1
    total = chicken + cat + ice_cream
    counts = {"thing": total, "animal": chicken + cat, "food": chicken + ice_cream, "ice_cream": ice_cream}
    ic = ic_of(tiny, "text")
    assert {name: ic[name] for name in counts} == pytest.approx(
        {name: log(total / n) for name, n in counts.items()}
    )


def test_smoothing_a_one_word_corpus_gives_no_negative_ic(tiny):
    lexdb.count_ic(tiny, name="smooth", corpus="word")
    lexdb.count_ic(tiny, name="rough", corpus="word", smoothing=0)
    smooth, rough = ic_of(tiny, "smooth"), ic_of(tiny, "rough")
    assert (smooth["thing"], min(smooth.values()), smooth["cat"]) == (0, 0, pytest.approx(log(7 / 2)))
    assert math.isnan(rough["food"])


def test_names_in_use_are_kept(tiny, cli):
    lexdb.count_ic(tiny, name="mine", corpus="word")
    before = ic_of(tiny, "mine")
    assert "in use" in cli("load", "ic", "--corpus", "text", "--name", "mine", "--db", tiny).stderr
    assert "every lexicon has" in cli("drop", "ic", "tags", "--db", tiny).stderr
    assert ic_of(tiny, "mine") == before
    assert cli("load", "ic", "--corpus", "text", "--name", "mine", "--replace", "--db", tiny).exit_code == 0
    assert ic_of(tiny, "mine") != before


def test_pedersens_file_does_not_attach_to_another_taxonomy(tiny):
    with pytest.raises(lexdb.InputError, match="keyed by offsets"):
        lexdb.load_ic(tiny, "nltk:wordnet_ic/ic-brown.dat", name="brown")


def test_the_built_in_models_of_wordnet_are_finite_everywhere(wordnet):
    found = wordnet.sql(
        "SELECT model, count(*) FILTER (isfinite(ic) AND ic >= 0) FROM information_content GROUP BY 1"
    )
    assert dict(found.to_numpy()) == dict.fromkeys(["tags", "seco", "zhou", "sanchez"], 117_659)


@pytest.mark.parametrize("model", ["tags", "seco", "brown"])
def test_nltk_reads_an_exported_model(brown, nltk_ic, nltk_wordnet, tmp_path, model):
    brown.export_ic(tmp_path / "ic.dat", ic=model)
    ic = nltk_ic((tmp_path / "ic.dat").read_text())
    for a, b in [("dog.n.01", "cat.n.01"), ("walk.v.01", "run.v.01")]:
        expected = nltk_wordnet.synset(a).lin_similarity(nltk_wordnet.synset(b), ic)
        assert brown.synset_similarity(a, b, measure="lin", ic=model) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no counts"),
        ("wnver::x\n1740n 5 ROOT\n1930n many\n", "line 3"),
        ("1740n 5 ROOT\n1740n 6 ROOT\n", "line 2.*second"),
        ("1930n 5\n", "greater count than the ROOT"),
    ],
)
def test_a_bad_file_is_refused(text, message):
    with pytest.raises(lexdb.InputError, match=message):
        pedersen.read(text, "ic.dat")


@settings(derandomize=True, max_examples=100, database=None, deadline=None)
@given(
    st.lists(
        st.sampled_from(["1740n", "0n", "7v", " ", "\n", "ROOT", "5", "0", "1e99", ".", "-", "wnver::", "٣"])
    )
)
def test_any_text_is_read_or_refused(parts):
    try:
        rows, _ = pedersen.read("".join(parts), "ic.dat")
    except lexdb.InputError as error:
        assert "ic.dat" in str(error)
    else:
        assert (rows["count"] <= rows["total"]).all()
