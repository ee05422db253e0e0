"""Pictures of a query's rates, of where its hits lie, and of keywords."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from lexdb.schema.errors import InputError

_MOST_BARS = 40
_BINS = 600


def draw_rates(rates: Mapping[str, pd.DataFrame], key: str) -> Figure:
    """Each query's `distribution`. Values that are neither numbers nor dates get bars, the highest first."""
    table = pd.DataFrame(
        {
            query: rows.dropna(subset="value").set_index("value")["per_million"]
            for query, rows in rates.items()
        }
    )
    _require_rows(table)
    places = _along_an_axis(table.index.to_series())
    if places is None:
        best = table.loc[table.max(axis=1).nlargest(_MOST_BARS).index]
        figure = Figure(figsize=(7, 1.4 + len(best) * (0.1 + 0.13 * len(rates))), layout="constrained")
        axes, height = figure.add_subplot(), 0.8 / len(rates)
        marks: list[Any] = [
            axes.barh(np.arange(len(best)) - 0.4 + (place + 0.5) * height, best[query], height)
            for place, query in enumerate(rates)
        ]
        _name_rows(axes, best.index)
        axes.set_xlabel("hits per million words")
        cut = f": the highest {len(best)} of {len(table):,}" if len(best) < len(table) else ""
        axes.set_ylabel(key + cut, parse_math=False)
    else:
        figure = Figure(figsize=(8, 4), layout="constrained")
        axes = figure.add_subplot()
        marks = [axes.plot(places, table[query], marker="o", markersize=3)[0] for query in rates]
        if pd.api.types.is_integer_dtype(places):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.set_ylim(bottom=0)
        axes.set_xlabel(key, parse_math=False)
        axes.set_ylabel("hits per million words")
    legend = figure.legend(marks, list(rates), loc="outside upper center", ncols=3, frameon=False)
    for label in legend.get_texts():
        label.set_parse_math(False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def draw_places(positions: Mapping[str, pd.Series], size: int) -> Figure:
    """A strip for each query along a corpus of `size` tokens. It is darker where there are more hits."""
    bins = min(size, _BINS)
    counts = np.array([np.histogram(each, bins, (0, size))[0] for each in positions.values()])
    _require_rows(counts)
    figure = Figure(figsize=(9, 1.1 + 0.45 * len(counts)), layout="constrained")
    axes = figure.add_subplot()
    for row, strip in enumerate(counts):
        shades = np.where(strip > 0, 0.25 + 0.75 * strip / max(strip.max(), 1), 0)
        extent = (0, size, row + 0.4, row - 0.4)
        axes.imshow([shades], "Blues", vmin=0, vmax=1, aspect="auto", extent=extent, interpolation="nearest")
    _name_rows(axes, (f"{query} ({len(each):,})" for query, each in positions.items()))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.set_xlabel("position in the corpus, in tokens")
    axes.spines[["top", "right", "left"]].set_visible(False)
    return figure


def draw_keywords(rows: pd.DataFrame, measure: str) -> Figure:
    """The first rows of `keywords`: how sure each difference is, and how large."""
    _require_rows(rows := rows.head(_MOST_BARS))
    figure = Figure(figsize=(8, 1 + 0.23 * len(rows)), layout="constrained")
    scores, ratios = figure.subplots(1, 2, sharey=True)
    scores.barh(range(len(rows)), rows["score"].replace(np.inf, np.nan))
    scores.set_xlabel(measure)
    ratios.barh(range(len(rows)), rows["log_ratio"], color="tab:orange")
    ratios.set_xlabel("log ratio: doublings of the rate")
    _name_rows(scores, rows["word"])
    for axes in (scores, ratios):
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def _along_an_axis(values: pd.Series) -> pd.Series | None:
    if (numbers := pd.to_numeric(values, errors="coerce")).notna().all():
        return numbers
    dates = pd.to_datetime(values, format="ISO8601", errors="coerce", utc=True)
    return dates if dates.notna().all() else None


def _name_rows(axes: Axes, names: Iterable[str]) -> None:
    labels = [name if len(name) <= 50 else f"{name[:24]}…{name[-24:]}" for name in names]
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set_ylim(len(labels) - 0.5, -0.5)


def _require_rows(rows: pd.DataFrame | np.ndarray) -> None:
    if len(rows) == 0:
        raise InputError("There are no rows, so there is nothing to draw.")
