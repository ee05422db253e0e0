"""The proxy study's charts."""

from collections.abc import Mapping
from functools import partial

import pandas as pd
from matplotlib.axes import Axes

from lexdb.studies.report import COLOURS, PAPER_COLOUR, picture

PAPER_SELECTORS = {
    "wordnet": "WordNet",
    "kl": "KL divergence",
    "train_pp": "Training perplexity",
    "random": "Random",
}
BY_SIZE = {
    "selectors": PAPER_SELECTORS,
    "measures": {
        "wordnet": "Resnik",
        "wordnet_jcn_weighted": "Jiang-Conrath",
        "wordnet_lin_weighted": "Lin",
        "random": "Random",
    },
    "combined": {
        "combined": "Combined",
        "combined_no_evidence": "WordNet prior alone",
        "combined_no_taxonomy": "Evidence alone",
        "pooled": "Pooled",
        "wordnet_top30": "30 WordNet proxies",
        "plain_kneser_ney": "Kneser-Ney",
    },
}
_REDUCTION = "Perplexity reduction over Good-Turing (%)"


def draw(intervals: pd.DataFrame, by_rank: pd.DataFrame, series: list[list[int]]) -> dict[str, str]:
    rows = intervals[intervals["baseline"] == "good_turing"]
    figures = {
        name: picture(partial(_by_size, rows, labels, series), "Training words", _REDUCTION)
        for name, labels in BY_SIZE.items()
    }
    return figures | {"ranks": picture(partial(_by_rank, by_rank), "Rank of the proxy", _REDUCTION)}


def _by_size(rows: pd.DataFrame, labels: Mapping[str, str], series: list[list[int]], axes: Axes) -> None:
    for place, (selector, label) in enumerate(labels.items()):
        colour = COLOURS[place]
        nudge = 1 + 0.006 * (place - len(labels) / 2) * len(series[-1])  # keeps the bars apart
        for sizes in series:
            line = rows[(rows["selector"] == selector) & rows["train_words"].isin(sizes)]
            x, y = line["train_words"] * nudge, line["reduction_percent"]
            axes.plot(x, y, "o-", color=colour, markersize=4, label=label if sizes is series[0] else None)
            axes.vlines(x, line["low"], line["high"], color=colour, alpha=0.4, linewidth=3)
    axes.axhline(5, color=PAPER_COLOUR, linestyle="--", linewidth=1, label="Paper: WordNet's best")
    axes.axhline(0, color="black", linewidth=0.6)
    every = [size for sizes in series for size in sizes]
    axes.set_xscale("log")
    axes.set_xticks(every, [f"{size / 1e6:g}M" if size >= 1e6 else f"{size / 1e3:g}k" for size in every])
    axes.set_xlim(every[0] / 1.2, every[-1] * 1.2)
    axes.minorticks_off()


def _by_rank(by_rank: pd.DataFrame, axes: Axes) -> None:
    for selector, label in PAPER_SELECTORS.items():
        line = by_rank[by_rank["selector"] == selector]
        axes.plot(line["rank"], line["reduction_percent"], linewidth=1, label=label)
    axes.axhline(0, color="black", linewidth=0.6)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:,.0f}")
