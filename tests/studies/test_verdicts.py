"""A report's verdicts follow its numbers, whichever way they fall."""

import numpy as np
import pandas as pd
import pytest

from lexdb.studies import verdicts


@pytest.mark.parametrize(
    ("weighted", "by_max", "said"),
    [
        (
            [0.9, 0.5, 0.1],
            [0.5, 0.3, 0.1],
            "paper. From a recall of 0.01 to 1, weighted is higher along 100%",
        ),
        ([0.5, 0.3, 0.1], [0.9, 0.5, 0.1], "the reverse of the paper"),
        ([0.4, 0.6, 0.1], [0.5, 0.3, 0.1], "but not at every recall"),
        ([0.5, 0.3, 0.1], [0.5, 0.3, 0.1], "Neither"),
    ],
)
def test_precision_curves(weighted, by_max, said):
    lines = pd.concat(
        pd.DataFrame({"senses": senses, "precision": values, "recall": [0.01, 0.1, 1]})
        for senses, values in {"weighted": weighted, "max": by_max}.items()
    ).assign(measure="res", pairs=100)
    assert said in verdicts.curves(lines)
    assert "Too few" in verdicts.curves(lines.assign(recall=np.nan))


@pytest.mark.parametrize(
    ("low", "high", "said"),
    [
        (0.1, 0.3, "Q rises"),
        (-0.3, -0.1, "Q falls"),
        (-0.1, 0.3, "neither"),
        (np.nan, np.nan, "does not vary"),
    ],
)
def test_scatter(low, high, said):
    assert said in verdicts.scatter(
        pd.Series({"pearson": (low + high) / 2, "pearson_low": low, "pearson_high": high})
    )


@pytest.mark.parametrize(
    ("pairs", "share", "said"),
    [
        (9, 80, "most of them have a positive Q: 80.0%, which is more than the 45.0%"),
        (9, 20, "no more than half of them have a positive Q: 20.0%, which is fewer than"),
        (9, 48, "not clearly different"),
        (0, np.nan, "No pair"),
    ],
)
def test_distribution(pairs, share, said):
    rows = pd.DataFrame(
        {"pairs": [900, pairs], "percent": [100, 1], "positive_percent": [45, share]}, ["all", "above 6"]
    )
    rows = rows.assign(positive_percent_low=share - 5, positive_percent_high=share + 5)
    assert said in verdicts.distribution(rows)


def test_selectors_and_measures():
    by_size = pd.DataFrame(
        {"wordnet": [5, 3], "kl": [2, 4], "train_pp": [1, 6], "random": [0, 2]}
        | {"wordnet_jcn_weighted": [6, 1], "wordnet_lin_weighted": [4, 2.5]},
        [1000, 2000],
    )
    assert verdicts.selectors(by_size) == (
        "WordNet's proxy lowers perplexity by at most 5.0%, at 1,000 words. "
        "A proxy chosen from the data beats it at 2,000 words. "
        "The best is WordNet at 1,000 words; Training perplexity at 2,000 words."
    )
    assert "lowers perplexity at no size" in verdicts.selectors(-by_size)
    assert verdicts.measures(by_size) == (
        "All three measures beat a random proxy at 1,000 words. "
        "The best is Jiang-Conrath at 1,000 words; Resnik at 2,000 words."
    )


def test_ranks():
    rows = pd.DataFrame({"selector": ["wordnet"] * 3 + ["kl"] * 3, "rank": [1, 2, 3] * 2})
    said = verdicts.ranks(rows.assign(reduction_percent=[2, 1, -1, -1, 2, 2]))
    assert "WordNet, 2 of 3; KL divergence, 0 of 3" in said
