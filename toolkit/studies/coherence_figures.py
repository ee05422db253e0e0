"""The coherence study's charts."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from lexdb.studies.coherence_tables import ASSOCIATED, steady_curve
from lexdb.studies.report import COLOURS, PAPER_COLOUR, picture


def draw(pairs: pd.DataFrame, curves: pd.DataFrame, seed: int) -> dict[str, str]:
    sample = pairs.sample(min(len(pairs), 10_000), random_state=seed)
    chance = (pairs["q"] > ASSOCIATED).mean()
    return {
        "scatter": picture(partial(_scatter, sample, pairs), "Weighted Resnik similarity", "Yule's Q"),
        "distribution": picture(partial(_distribution, pairs), "Yule's Q", "Share of the pairs (%)"),
        "curves": picture(partial(_curves, curves, chance), "Recall", "Precision"),
    }


def _scatter(sample: pd.DataFrame, pairs: pd.DataFrame, axes: Axes) -> None:
    axes.scatter(
        sample["res_weighted"], sample["q"], s=5, alpha=0.3, linewidths=0, label=f"{len(sample):,} pairs"
    )
    bins = pairs.groupby(pairs["res_weighted"] // 1)
    means = bins[["res_weighted", "q"]].mean()[bins.size() >= 10]
    axes.plot(
        means["res_weighted"], means["q"], "o-", color=COLOURS[1], markersize=4, label="Mean Q of all pairs"
    )
    axes.set_ylim(-1.05, 1.05)


def _distribution(pairs: pd.DataFrame, axes: Axes) -> None:
    edges = np.linspace(-1, 1, 21)
    for label, q in {
        "All pairs": pairs["q"],
        "Similarity above 6": pairs["q"][pairs["res_weighted"] > 6],
    }.items():
        percents = 100 * np.histogram(q, edges)[0] / max(len(q), 1)
        axes.stairs(percents, edges, fill=True, alpha=0.5, label=f"{label} ({len(q):,})")


def _curves(curves: pd.DataFrame, chance: float, axes: Axes) -> None:
    for measure, senses, label in (
        ("res", "weighted", "Resnik, weighted"),
        ("res", "max", "Resnik, max"),
        ("edge", "max", "Edge counting"),
    ):
        line = steady_curve(curves, measure, senses)
        axes.plot(line["recall"], line["precision"], label=label)
    axes.axhline(chance, color=PAPER_COLOUR, linestyle=":", label="Chance")
    if curves["recall"].gt(0).any():
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter("{x:g}")
    axes.set_ylim(0, 1.02)
