"""Correlating scores with ratings."""

import io
import json
import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import lexdb
from lexdb.similarity.correlation import correlations

# Made up for these tests.
RATED = [
    ("sofa", "couch", 9.5),
    ("violin", "cello", 6.0),
    ("pear", "fruit", 6.5),
    ("hammer", "nail", 2.0),
    ("river", "spoon", 0.2),
    ("cloud", "tax", 0.0),
    ("qqq", "spoon", 5.0),
]


@pytest.fixture
def gold(tmp_path):
    path = tmp_path / "gold $x$.txt"
    path.write_text("".join(f"{a}-n {b}-n {rating}\n" for a, b, rating in RATED), encoding="utf-8")
    return path


def test_correlations_and_intervals_are_scipys():
    chance = np.random.default_rng(0)
    gold = pd.Series(chance.integers(0, 9, 80))
    score = gold + chance.integers(0, 9, 80)
    found, pearson, rho = (
        correlations(gold, score),
        stats.pearsonr(gold, score),
        stats.spearmanr(gold, score)[0],
    )
    assert [found["pearson"], found["spearman"]] == pytest.approx([pearson[0], rho])
    assert (found["pearson_low"], found["pearson_high"]) == pytest.approx(pearson.confidence_interval())
    error = math.sqrt((1 + rho**2 / 2) / 77)
    assert found["spearman_low"] == pytest.approx(math.tanh(math.atanh(rho) - 1.959964 * error))


def test_unscored_pairs_count_against_spearman_all_and_infinity_is_the_top_score():
    found = correlations(pd.Series([1, 2, 3, 4]), pd.Series([1, 2, math.inf, math.nan]))
    assert (found["coverage"], found["spearman"]) == pytest.approx((3 / 4, 1))
    assert found["pearson"] == pytest.approx(stats.pearsonr([1, 2, 3], [1, 2, 2])[0])
    assert found["spearman_all"] == pytest.approx(1 - 6 * (1 + 1 + 1 + 9) / (4 * 15))


@pytest.mark.parametrize("scores", [[1.0] * 5, [math.nan] * 5, [math.inf] * 5])
def test_constant_or_absent_scores_have_no_correlation(scores):
    found = correlations(pd.Series(range(5)), pd.Series(scores))
    assert all(math.isnan(found[name]) for name in ("pearson", "spearman", "spearman_low", "spearman_all"))


def test_a_measure_is_correlated_with_a_file_and_a_distance_is_negated(wordnet, gold, nltk_wordnet):
    rows = wordnet.evaluate_words(gold, measure=["path", "edge"], pos="n")
    scores = [
        max(x.path_similarity(y) for x in nltk_wordnet.synsets(a, "n") for y in nltk_wordnet.synsets(b, "n"))
        for a, b, _ in RATED[:-1]
    ]
    expected = stats.spearmanr(scores, [rating for *_, rating in RATED[:-1]])[0]
    assert rows["spearman"].tolist() == pytest.approx([expected, expected])
    assert rows[["measure", "pairs", "scored"]].to_numpy().tolist() == [["path", 7, 6], ["edge", 7, 6]]


def test_the_command_tries_every_measure(cli, wordnet, gold):
    done = cli("evaluate", "words", gold, "--measure", "all", "--db", wordnet.path, "--format", "csv")
    rows = pd.read_csv(io.StringIO(done.stdout))
    assert rows["measure"][0] == "default"
    assert set(rows["measure"]) == set(wordnet.measures()["measure"])
    assert (rows["spearman"] > 0.5).all()


def test_the_command_reads_standard_input_and_draws_each_file(cli, wordnet, gold, tmp_path):
    plot = tmp_path / "scatter.svg"
    options = ["--db", wordnet.path, "--plot", plot, "--format", "json"]
    first, second = json.loads(cli("evaluate", "words", gold, "-", *options, stdin=gold.read_text()).stdout)
    assert first | {"file": "Standard input"} == second
    assert gold.name in plot.read_text(encoding="utf-8")


def test_a_bad_measure_or_picture_name_is_refused(wordnet, gold):
    with pytest.raises(lexdb.LexdbError, match=r"Unknown measure 'best'.*lin"):
        wordnet.evaluate_words(gold, measure="best")
    with pytest.raises(lexdb.InputError, match="png"):
        wordnet.evaluate_words(gold, plot="scatter.doc")
