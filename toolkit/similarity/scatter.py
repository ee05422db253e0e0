"""Scatter plots of scores against ratings."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lexdb.core.output import save_figure
from lexdb.schema.file import PathLike
from lexdb.similarity.correlation import Trial, correlations, finite

_PANEL_INCHES = (3.9, 3.3)


def save_scatter(trials: Sequence[Trial], path: PathLike) -> None:
    """Draw a panel for each trial. With several files and several measures, each file has a column."""
    files = len({trial.file for trial in trials})
    crossed = 1 < files < len(trials)
    across = files if crossed else len(trials) if len(trials) < 4 else math.ceil(math.sqrt(len(trials)))
    down = math.ceil(len(trials) / across)
    figure = Figure(figsize=(_PANEL_INCHES[0] * across, _PANEL_INCHES[1] * down), layout="constrained")
    grid = figure.add_gridspec(down, across)
    for place, trial in enumerate(trials):
        cell = (place % down, place // down) if crossed else divmod(place, across)
        _draw(figure.add_subplot(grid[cell]), trial)
    save_figure(figure, path, dpi=150 if len(trials) < 10 else 80)


def _draw(axes: Axes, trial: Trial) -> None:
    gold, score = trial.pairs["gold"], trial.pairs["score"]
    found = correlations(gold, score)
    faintness = min(0.7, max(0.1, 10 / math.sqrt(len(gold) + 1)))
    axes.scatter(gold, finite(score), s=14, alpha=faintness, linewidths=0, rasterized=len(gold) > 5000)
    figures = "Pearson {pearson:.2f}, Spearman {spearman:.2f}, {scored:,} of {pairs:,} pairs".format(**found)
    axes.set_title(f"{trial.file}\n{figures.replace('nan', 'undefined')}", fontsize=9, parse_math=False)
    axes.set_xlabel("rating")
    axes.set_ylabel(trial.measure, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
