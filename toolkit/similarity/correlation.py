"""How well scores agree with ratings."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
import pandas as pd

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Trial:
    """One measure's scores for one file's pairs. `pairs` has the columns gold and score, NaN if unscored."""

    file: str
    measure: str
    pairs: pd.DataFrame


def trials_of(
    golds: Mapping[str, pd.DataFrame],
    measures: Sequence[str],
    score: Callable[[pd.DataFrame, str], pd.Series],
) -> list[Trial]:
    """A trial for each file and measure. `score(pairs, measure)` is called once for all the files' pairs."""
    pairs = pd.concat(golds, names=["file", "line"]).reset_index()
    scored = {measure: pairs.assign(score=score(pairs, measure)) for measure in measures}
    return [Trial(file, name, scored[name][pairs["file"] == file]) for file in golds for name in measures]


def summary(trials: Iterable[Trial]) -> pd.DataFrame:
    """One row per trial: its file, its measure and its `correlations`."""
    return pd.DataFrame(
        {"file": each.file, "measure": each.measure, **correlations(each.pairs["gold"], each.pairs["score"])}
        for each in trials
    )


def correlations(gold: pd.Series, score: pd.Series) -> dict[str, float]:
    """Coverage, and Pearson's and Spearman's correlations over the scored pairs with 95% intervals.

    `spearman_all` is over every pair, with the unscored ones tied below the rest. A correlation that is
    undefined, as with constant scores, is NaN.
    """
    known = score.notna()
    count = int(known.sum())
    pearson = _pearson(gold[known], finite(score[known]))
    spearman = _pearson(gold[known].rank(), _ranks(score[known]))
    return {
        "pairs": len(gold),
        "scored": count,
        "coverage": count / len(gold) if len(gold) else math.nan,
        **_with_interval("pearson", pearson, count, 1),
        # Ranks vary more than Fisher's formula allows (Bonett and Wright 2000).
        **_with_interval("spearman", spearman, count, 1 + spearman**2 / 2),
        "spearman_all": _pearson(gold.rank(), _ranks(score)),
    }


def finite(score: pd.Series) -> pd.Series:
    """An infinite score, such as jcn of two synonyms, counts as the highest finite one."""
    return score.astype(float).replace(np.inf, score[score < np.inf].max())


def _ranks(score: pd.Series) -> pd.Series:
    # Sums in another order differ in the last bits, which must not break a tie.
    return score.astype(float).round(12).rank(na_option="top")


def _pearson(first: pd.Series, second: pd.Series) -> float:
    if first.nunique() < 2 or second.nunique() < 2:
        return math.nan
    return float(np.corrcoef(first, second)[0, 1])


def _with_interval(name: str, correlation: float, count: int, variance: float) -> dict[str, float]:
    """Fisher's interval: tanh(atanh(r) +- z sqrt(variance / (n - 3))), by the addition rule of tanh."""
    low = high = math.nan
    if count > 3:
        reach = math.tanh(_Z * math.sqrt(variance / (count - 3)))
        low, high = ((correlation + step) / (1 + correlation * step) for step in (-reach, reach))
    return {name: correlation, f"{name}_low": low, f"{name}_high": high}
