"""The part of a taxonomy that joins two senses."""

from collections.abc import Hashable, Mapping
from itertools import pairwise
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Point = tuple[float, float]

_SENSE, _SUBSUMER, _BETWEEN, _LINE = "#cfe3f7", "#fde2b8", "#f4f4f4", "#777777"
_PER_ROW = 3


def draw_sense_pairs(rows: pd.DataFrame, a: str, b: str, measure: str) -> Figure:
    """A panel for each row of an explanation: its two senses, and the ways up to their subsumer."""
    pairs = rows.to_dict("records")
    levels = max(len(way) for pair in pairs for way in _ways(pair))
    across, down = min(len(pairs), _PER_ROW), -(-len(pairs) // _PER_ROW)
    figure = Figure(figsize=(4.4 * across, 0.4 + (0.9 + 0.5 * levels) * down), layout="constrained")
    figure.suptitle(f"{a} and {b}, by {measure}", fontweight="bold", parse_math=False)
    for place, pair in enumerate(pairs, start=1):
        axes = figure.add_subplot(down, across, place, xlim=(-1, 1), ylim=(0.5 - levels, 0.5))
        axes.set_axis_off()
        axes.set_title(f"{pair['score']:.3f}: {pair['reason']}", fontsize=10, parse_math=False, wrap=True)
        _draw_pair(axes, pair)
    return figure


def _ways(pair: Mapping[Hashable, Any]) -> tuple[list[str], list[str]]:
    """The names from the subsumer down to each sense, or just the senses if they have none."""
    if pd.isna(pair["subsumer"]):
        return [pair["synset_a"]], [pair["synset_b"]]
    return list(pair["path_a"])[::-1], list(pair["path_b"])[::-1]


def _draw_pair(axes: Axes, pair: Mapping[Hashable, Any]) -> None:
    left, right = _ways(pair)
    if left[0] != right[0]:
        axes.plot([-0.5, 0.5], [0, 0], color=_LINE, linestyle="dashed")
        _box(axes, left[0], (-0.5, 0), _SENSE)
        _box(axes, right[0], (0.5, 0), _SENSE)
        return
    spread = 0.5 if min(len(left), len(right)) > 1 else 0
    for side, way in ((-spread, left), (spread, right)):
        points = [(side if level else 0, -level) for level in range(len(way))]
        for upper, lower in pairwise(points):
            axes.plot(*zip(upper, lower, strict=True), color=_LINE, linewidth=1)
        for name, point in zip(way[1:], points[1:], strict=True):
            _box(axes, name, point, _SENSE if name == way[-1] else _BETWEEN)
    _box(axes, left[0], (0, 0), _SUBSUMER)


def _box(axes: Axes, name: str, point: Point, colour: str) -> None:
    frame = {"boxstyle": "round,pad=0.35", "facecolor": colour, "edgecolor": _LINE}
    size = min(9, 250 / len(name))
    axes.text(*point, name, ha="center", va="center", fontsize=size, bbox=frame, parse_math=False)
