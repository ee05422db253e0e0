"""95% bootstrap intervals."""

import numpy as np
import numpy.typing as npt
import pandas as pd
import scipy.sparse

Numbers = npt.NDArray[np.float64]


def mean_interval(values: npt.ArrayLike, seed: int, weights: npt.ArrayLike = 1) -> tuple[float, float, float]:
    """A weighted mean, and its interval over 1,000 redrawings of the values."""
    numbers, masses = np.broadcast_arrays(np.asarray(values, float), np.asarray(weights, float))
    drawn = np.random.default_rng(seed).integers(len(numbers), size=(1000, len(numbers)))
    low, high = np.percentile((numbers * masses)[drawn].sum(axis=1) / masses[drawn].sum(axis=1), [2.5, 97.5])
    return float(np.average(numbers, weights=masses)), float(low), float(high)


class PairBootstrap:
    """Redraws the words, not the pairs: pairs that share a word are far from independent."""

    def __init__(self, first: pd.Series, second: pd.Series, seed: int, draws: int = 200) -> None:
        codes, words = pd.factorize(pd.concat([first, second]))
        self._rows, self._columns = np.split(codes, 2)
        redrawn = np.random.default_rng(seed).multinomial(
            len(words), np.full(len(words), 1 / len(words)), draws
        )
        self._times = np.vstack([np.ones(len(words)), redrawn]).T.copy()

    def sums(self, values: npt.ArrayLike) -> Numbers:
        """The sum of a value over the pairs as they are, then in each redrawing."""
        numbers, words = np.asarray(values, float), len(self._times)
        used = numbers != 0
        grid = scipy.sparse.csr_array(
            (numbers[used], (self._rows[used], self._columns[used])), (words, words)
        )
        sums: Numbers = (self._times * (grid @ self._times)).sum(axis=0)
        return sums

    def share(self, part: npt.ArrayLike, whole: npt.ArrayLike) -> Numbers:
        with np.errstate(invalid="ignore"):
            return self.sums(part) / self.sums(whole)

    def pearson(self, first: pd.Series, second: pd.Series) -> Numbers:
        """The correlation over the pairs that have both values."""
        both = first.notna() & second.notna()
        x, y, n = first.where(both, 0), second.where(both, 0), self.sums(both)
        with np.errstate(invalid="ignore", divide="ignore"):
            mean_x, mean_y, xx, yy, xy = (self.sums(each) / n for each in (x, y, x * x, y * y, x * y))
            return (xy - mean_x * mean_y) / np.sqrt((xx - mean_x**2) * (yy - mean_y**2))


def with_interval(name: str, draws: Numbers) -> dict[str, float]:
    """The columns for a statistic of `PairBootstrap`."""
    low, high = pd.Series(draws[1:]).quantile([0.025, 0.975])
    return {name: draws[0], f"{name}_low": low, f"{name}_high": high}
