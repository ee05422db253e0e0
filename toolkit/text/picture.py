"""A picture of which word matched which."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lexdb.core.output import save_figure
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.text.explanation import headline

_MOST_ROWS = 120
_ROW_INCHES = 0.3
_LONGEST_LABEL = 20
_EXACT, _NEAR, _OPPOSED, _UNMATCHED = "#1b7837", "#2166ac", "#b2182b", "#cccccc"

# Across the page: the first text's bars and words, the links from -1 to 1, the second's words and bars.
_WORDS_END, _BARS_END = 2.25, 3.3


def save_alignment(rows: pd.DataFrame, path: PathLike) -> None:
    """Draw the rows of `explain_texts`: the texts run down the two sides, with a panel for each method."""
    if rows.empty:
        raise InputError("There is nothing to draw: the method finds nothing in these texts to compare.")
    panels = list(rows.groupby("method", sort=False)) if "method" in rows else [("", rows)]
    heights = [int(part["side"].value_counts().max()) for _, part in panels]
    if max(heights) > _MOST_ROWS:
        raise InputError(
            f"A picture holds {_MOST_ROWS} rows a text, not {max(heights):,}. Draw a shorter part."
        )
    figure = Figure(figsize=(9, 0.9 + _ROW_INCHES * (sum(heights) + 2 * len(panels))), layout="constrained")
    grid = figure.add_gridspec(len(panels), height_ratios=[height + 1 for height in heights])
    for place, (method, part) in enumerate(panels):
        _draw(figure.add_subplot(grid[place]), part, str(method), heights[place])
    figure.suptitle(headline(rows))
    figure.supxlabel(
        "Bars: each word's weight, coloured as far as it is matched.", fontsize=8, color="#555555"
    )
    save_figure(figure, path)


def _draw(axes: Axes, rows: pd.DataFrame, title: str, height: int) -> None:
    rows = rows.assign(
        line=rows.groupby("side").cumcount() + (height - rows.groupby("side")["side"].transform("size")) / 2,
        sign=rows["side"].map({"a": -1, "b": 1}),
        bar=rows["weight"] / rows["weight"].max() * (_BARS_END - _WORDS_END),
        share=rows["strength"] / max(1, rows["strength"].max()),
        partner=rows["match_position"].astype(float),
    )
    for word in rows.itertuples():
        _draw_word(axes, word)
    lines = rows.groupby(["side", "position"])["line"].min()
    drawn: set[frozenset[Any]] = set()
    for word in rows[rows["match"].notna()].itertuples():
        _draw_link(axes, word, lines, drawn)
    axes.set(xlim=(-_BARS_END, _BARS_END), ylim=(height - 0.4, -0.6), title=title)
    axes.set_axis_off()


def _draw_word(axes: Axes, word: Any) -> None:
    alignment = "right" if word.sign < 0 else "left"
    axes.text(1.05 * word.sign, word.line, _label(word.word), ha=alignment, va="center", parse_math=False)
    for length, colour in ((word.bar, _UNMATCHED), (word.bar * word.share, _colour(word))):
        axes.barh(word.line, length * word.sign, height=0.6, left=_WORDS_END * word.sign, color=colour)


def _draw_link(axes: Axes, word: Any, lines: "pd.Series[float]", drawn: set[frozenset[Any]]) -> None:
    """A line to the word's match, unless the match has drawn it. A match with no row is written out."""
    far = lines.get(("b" if word.side == "a" else "a", word.partner))
    ends = frozenset({(word.sign, word.line), (-word.sign, far)})
    if ends in drawn:
        return
    drawn.add(ends)
    inward = "left" if word.sign < 0 else "right"
    style: dict[str, Any] = {"color": _colour(word), "linewidth": 0.6 + 2.2 * word.share, "alpha": 0.7}
    axes.plot([word.sign, -word.sign], [word.line, word.line if far is None else far], **style)
    if far is None:
        far = word.line
        axes.text(-1.05 * word.sign, far, _label(word.match), ha=inward, va="center", parse_math=False)
    if word.relation != "same":
        axes.text(
            0.85 * word.sign,
            0.85 * word.line + 0.15 * far,
            f"{word.relation} {word.strength:.2f}",
            ha=inward,
            va="center",
            fontsize=7.5,
            color=_colour(word),
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
            parse_math=False,
        )


def _colour(word: Any) -> str:
    return (
        _OPPOSED if word.strength == 0 else _EXACT if word.strength == 1 or word.relation == "same" else _NEAR
    )


def _label(text: str) -> str:
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
