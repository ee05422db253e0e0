"""What a study hands back, and writing it out as CSV files and one self-contained page."""

import base64
import io
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lexdb.core.formats import write_csv
from lexdb.core.output import whole_file
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

Tables = Mapping[str, pd.DataFrame]

PAPER_COLOUR = "#666666"
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#999999", "#cc79a7", "#000000", "#e69f00")


@dataclass(frozen=True)
class Study:
    """`report` is the page that was written, and `tables` the rows of each CSV file, by name."""

    report: Path
    tables: dict[str, pd.DataFrame]


def check_folder(out: PathLike) -> Path:
    """Refuse at once a folder that could not be written after minutes of work."""
    folder = Path(out).expanduser()
    nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(
            f"Cannot write the study to {folder}: {nearest} is not a folder that you may write in."
        )
    return folder


def picture(draw: Callable[[Axes], None], x: str, y: str) -> str:
    """A chart, as an address that holds the image itself."""
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.set_prop_cycle(color=COLOURS)
    axes.set(xlabel=x, ylabel=y)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    draw(axes)
    figure.legend(loc="outside right upper", frameon=False, fontsize=9)
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=140)
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()


def _rounded(rows: pd.DataFrame) -> pd.DataFrame:
    """Sums differ in their last bits from run to run, and the files should not. Adding 0 turns -0 into 0."""
    rows = rows.reset_index(drop=True)
    return rows.assign(**{str(name): rows[name].round(4) + 0 for name in rows.select_dtypes(float)})


def publish(
    folder: Path, template: str, tables: Tables, judge: Callable[[Tables], object], **facts: Any
) -> Study:
    """`judge` words the verdicts. It reads the rounded tables, so that it quotes what the page shows."""
    rounded = {name: _rounded(rows) for name, rows in tables.items()}
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    pages.filters["n"] = "{:,.0f}".format
    page = pages.get_template(template).render(
        **facts, verdicts=judge(rounded), **{name: rows.to_dict("records") for name, rows in rounded.items()}
    )
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in rounded.items():
        with whole_file(folder / f"{name}.csv") as partial, partial.open("wb") as target:
            write_csv(rows, target)
    with whole_file(folder / "report.html") as partial:
        partial.write_text(page, encoding="utf-8")
    return Study(folder / "report.html", rounded)
