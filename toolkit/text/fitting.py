"""Fitting the weights of `text_similarity` to people's ratings, by running the stored SQL itself."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from scipy.optimize import least_squares, lsq_linear

from lexdb.core.frames import texts
from lexdb.core.progress import progress
from lexdb.queries import Session
from lexdb.text.tables import pair_parts, scores

Vector = NDArray[np.float64]

# A clue cannot count against a match, nor a clash in favour, or scores would leave the range 0 to 1.
_CLUES = ("synonym", "derivation", "similarity", "hypernym", "gloss", "spelling", "containment", "magnitude")
_CLASHES = ("negation_clash", "number_clash", "antonym_clash")
_LEAST_CLUE = 0.1
_LIMIT = 3.0
# The fit starts from these, whatever the file holds, and keeps near them where the ratings say little.
_NEUTRAL = dict.fromkeys(_CLUES, 1.0) | dict.fromkeys(_CLASHES, -0.1) | {"commonness": -0.1}
_SHRINKAGE = 0.04
_STEP = 1e-3


class Fit:
    """Maximises the mean over files of Pearson's r. Each file counts the same, whatever its size or scale.

    For standardised scores and ratings the mean squared difference is 2 (1 - r), so this is least squares.
    """

    def __init__(self, session: Session, golds: Mapping[str, pd.DataFrame], lexicon: str | None) -> None:
        self._session, self._lexicon = session, lexicon
        self._pairs = pd.concat(golds, names=["file", "line"]).reset_index()
        self._id = session.value("lx_lexicon_id", lexicon)
        self._parts = list(pair_parts(texts(self._pairs["a"]), texts(self._pairs["b"]), parse=False))
        [(_, stored)] = session.rows("text/build/lexicon", lexicon_id=self._id)
        del stored["lexicon_id"], stored["fitted"]
        self._names, self._stored = list(stored), np.array(list(stored.values()))
        self._start = np.array([_NEUTRAL.get(name, 0) for name in self._names])
        self._bounds = (
            np.array([_LEAST_CLUE if name in _CLUES else -_LIMIT for name in self._names]),
            np.array([0 if name in _CLASHES else _LIMIT for name in self._names]),
        )

    def run(self) -> pd.DataFrame:
        """Store the best weights. Gives each file's r before, after, and with the file held out."""
        before = self._pearson(self._stored)
        with progress("Fitting", unit="trials") as self._advance:
            best = least_squares(
                self._residuals, self._start, self._jacobian, self._bounds, "dogbox", ftol=1e-3, max_nfev=8
            )
        held_out = {
            file: self._pearson(self._without(file, best.x, best.jac, best.fun))[file]
            for file in (before.index if len(before) > 1 else ())
        }
        after = self._pearson(best.x.round(3))
        columns = {"pairs": self._pairs.groupby("file", sort=False).size(), "before": before, "after": after}
        return pd.DataFrame(columns).assign(held_out=pd.Series(held_out, dtype=float)).reset_index()

    def _without(self, file: str, weights: Vector, jacobian: Vector, residuals: Vector) -> Vector:
        """The weights that the other files alone would give: one Gauss-Newton step from the joint fit."""
        kept = np.append(self._pairs["file"] != file, np.ones(len(weights), bool))
        low, high = self._bounds
        step: Vector = lsq_linear(jacobian[kept], -residuals[kept], (low - weights, high - weights)).x
        return weights + step

    def _jacobian(self, weights: Vector) -> Vector:
        here = self._residuals(weights)
        nudged = (self._residuals(weights + nudge) for nudge in np.eye(len(weights)) * _STEP)
        return np.column_stack([(there - here) / _STEP for there in nudged])

    def _residuals(self, weights: Vector) -> Vector:
        self._advance(1)
        files = self._scored(weights).groupby("file", sort=False)[["score", "gold"]]
        unit = files.transform(lambda values: (values - values.mean()) / (values.std(ddof=0) or 1))
        misses = (unit["score"] - unit["gold"]) / np.sqrt(files.transform("size") * files.ngroups)
        return np.append(misses, _SHRINKAGE * (weights - self._start))

    def _pearson(self, weights: Vector) -> "pd.Series[float]":
        files = self._scored(weights).groupby("file", sort=False)
        return pd.Series({file: rows["score"].corr(rows["gold"]) for file, rows in files}).rename_axis("file")

    def _scored(self, weights: Vector) -> pd.DataFrame:
        row = pa.Table.from_pylist([dict(zip(self._names, weights, strict=True))])
        self._session.run("text/build/set_weights", lexicon_id=self._id, lx_new_weights=row)
        return self._pairs.assign(score=scores(self._session, self._parts, {"lexicon": self._lexicon}))
