"""The coherence study's statistics, from each noun pair's Q, similarities and links."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from lexdb.studies.bootstrap import PairBootstrap, mean_interval, with_interval

Scores = Mapping[tuple[str, str], pd.Series]

ASSOCIATED = 0.5
STRONG = 0.9

# A pair with several links is filed under the first that it has here.
CATEGORIES = {
    "inflection": "morphology",
    "antonym": "antonym",
    "part": "part or member",
    "phrase": "phrase is-a",
    "derivation": "morphology",
    "is-a": "is-a",
    "coordinate": "coordinate",
    "topic": "topic domain",
    "other": "other",
}

# The pairs that the authors put in each category, and how many of those WordNet linked at the time.
PAPER_TABLE_2 = {
    "part or member": (87, 15),
    "is-a": (28, 23),
    "phrase is-a": (65, 47),
    "coordinate": (41, 31),
    "morphology": (30, 28),
    "antonym": (18, 13),
    "topic domain": (336, 0),
    "other": (8, 6),
    "none": (125, 575),
}


def correlations(q: pd.Series, scores: Scores, bootstrap: PairBootstrap) -> pd.DataFrame:
    """How well each similarity tracks Q, and how well it finds the associated pairs."""
    associated, q_ranks = q > ASSOCIATED, q.rank()
    rows = []
    for (measure, senses), score in scores.items():
        curve, top = _curve(associated, score), _top_percent(score)
        rows.append(
            {
                "measure": measure,
                "senses": senses,
                "pairs": score.count(),
                **with_interval("pearson", bootstrap.pearson(q, score)),
                "spearman": q_ranks.corr(score.rank()),
                "average_precision": (curve["precision"] * np.diff(curve["recall"], prepend=0)).sum(),
                **with_interval("top_precision", bootstrap.share(top & associated, top)),
            }
        )
    return pd.DataFrame(rows)


def precision_recall(q: pd.Series, scores: Scores) -> pd.DataFrame:
    """Each similarity's curve, thinned to at most 200 points that crowd where recall is low."""
    curves = []
    for (measure, senses), score in scores.items():
        curve = _curve(q > ASSOCIATED, score).assign(measure=measure, senses=senses)
        steps = np.floor(199 * np.log(curve["pairs"]) / np.log(len(q)))
        curves.append(curve[~steps.duplicated(keep="last")])
    return pd.DataFrame(
        pd.concat(curves), columns=["measure", "senses", "threshold", "pairs", "precision", "recall"]
    )


def steady_curve(curves: pd.DataFrame, measure: str, senses: str) -> pd.DataFrame:
    """One similarity's curve without the first few pairs, which make precision leap about and say nothing."""
    own = curves[(curves["measure"] == measure) & (curves["senses"] == senses)]
    return own[(own["pairs"] >= 10) & (own["recall"] > 0)]


def _curve(associated: pd.Series, score: pd.Series) -> pd.DataFrame:
    """One row per distinct score, highest first, for the pairs that reach it."""
    totals = associated.groupby(score.rename("threshold")).agg(["sum", "size"]).iloc[::-1].cumsum()
    return pd.DataFrame(
        {
            "pairs": totals["size"],
            "precision": totals["sum"] / totals["size"],
            "recall": totals["sum"] / associated.sum(),
        }
    ).reset_index()


def _top_percent(score: pd.Series) -> pd.Series:
    return score.ge(score.quantile(0.99, interpolation="higher"))


def high_similarity(pairs: pd.DataFrame, bootstrap: PairBootstrap) -> pd.DataFrame:
    """How few pairs have a high weighted Resnik similarity, and how many of those have a positive Q."""
    rows = []
    for threshold, paper in ((-1, 100), (5, 0.1), (6, 0.03)):
        above = pairs["res_weighted"] > threshold
        rows.append(
            {
                "selection": "all" if threshold < 0 else f"above {threshold}",
                "pairs": above.sum(),
                "percent": 100 * above.mean(),
                "paper_percent": paper,
                **with_interval("positive_percent", 100 * bootstrap.share(above & (pairs["q"] > 0), above)),
            }
        )
    return pd.DataFrame(rows)


def strongest(pairs: pd.DataFrame, links: pd.DataFrame) -> pd.DataFrame:
    """The pairs with Q above 0.9, each with the category of its link."""
    strong = pairs[pairs["q"] > STRONG].assign(link="none")
    for link, category in reversed(CATEGORIES.items()):
        strong.loc[strong.index.isin(links.loc[links["link"] == link, "place"]), "link"] = category
    return strong.sort_values(["together", "a", "b"], ascending=[False, True, True])


def table_2(strong: pd.DataFrame, seed: int) -> pd.DataFrame:
    rows = []
    for category, paper in PAPER_TABLE_2.items():
        belongs = strong["link"] == category
        share = mean_interval(100 * belongs, seed) if len(strong) else (np.nan,) * 3
        examples = strong[belongs].head(3)
        rows.append((category, belongs.sum(), *share, ", ".join(examples["a"] + "-" + examples["b"]), *paper))
    columns = ["link", "pairs", "percent", "low", "high", "examples", "paper_judged", "paper_in_wordnet"]
    return pd.DataFrame(rows, columns=columns)


def link_recall(pairs: pd.DataFrame, links: pd.DataFrame, bootstrap: PairBootstrap) -> pd.DataFrame:
    """What each kind of link finds beyond the 1% of pairs that are most similar by weighted Resnik."""
    associated, similar = pairs["q"] > ASSOCIATED, _top_percent(pairs["res_weighted"])
    kinds = ["topic", "derivation", "part", "gloss"]
    additions = {"similarity alone": similar}
    for name, chosen in {**{kind: [kind] for kind in kinds}, "all four": kinds}.items():
        additions[name] = ~similar & pairs.index.isin(links.loc[links["link"].isin(chosen), "place"])
    return pd.DataFrame(
        {
            "link": name,
            "pairs_added": added.sum(),
            **with_interval("precision_percent", 100 * bootstrap.share(added & associated, added)),
            **with_interval("recall_gain_points", 100 * bootstrap.share(added & associated, associated)),
        }
        for name, added in additions.items()
    )
