"""95% bootstrap intervals."""

from collections.abc import Callable

import numpy as np
import numpy.typing as npt

Numbers = npt.NDArray[np.float64]


def interval(statistic: Callable[[Numbers], float], items: int, seed: int, draws: int = 1000) -> dict[str, float]:
    """`low` and `high` for a statistic that is given how many times each item was drawn."""
    random = np.random.default_rng(seed)
    values = [
        statistic(np.bincount(random.integers(items, size=items), minlength=items).astype(float))
        for _ in range(draws)
    ]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return {"low": float(low), "high": float(high)}


def mean_interval(values: npt.ArrayLike, weights: npt.ArrayLike, seed: int) -> tuple[float, float, float]:
    """A weighted mean, and its interval when the values are drawn again."""
    numbers, masses = np.asarray(values, float), np.asarray(weights, float)
    drawn = np.random.default_rng(seed).integers(len(numbers), size=(1000, len(numbers)))
    means = (numbers * masses)[drawn].sum(axis=1) / masses[drawn].sum(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return float(np.average(numbers, weights=masses)), float(low), float(high)
