"""Showing how far long work has got: a bar on a terminal or in a notebook, and lines in the log elsewhere.

Work that ends within a second shows nothing.
"""

import logging
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from operator import length_hint
from typing import TypeVar

log = logging.getLogger(__name__)

Item = TypeVar("Item")

SECONDS_BEFORE_A_BAR = 1.0
SECONDS_BETWEEN_LINES = 5.0


def tracked(
    items: Iterable[Item], doing: str, unit: str = "steps", total: int | None = None
) -> Iterator[Item]:
    """The items, each counted once it is dealt with: `for part in tracked(parts, "Counting", "parts")`."""
    with progress(doing, total or length_hint(items) or None, unit) as advance:
        for item in items:
            yield item
            advance(1)


@contextmanager
def progress(doing: str, total: int | None = None, unit: str = "steps") -> Iterator[Callable[[int], object]]:
    """Yield a function to call with the number of units just done."""
    if not _is_watched():
        yield _lines(doing, total, unit)
        return
    with warnings.catch_warnings(action="ignore"):  # without ipywidgets a notebook gets the text bar
        from tqdm.auto import tqdm

    scaled = total is None or total >= 10_000
    with tqdm(
        desc=doing, total=total, unit=f" {unit}", unit_scale=scaled, delay=SECONDS_BEFORE_A_BAR, leave=False
    ) as bar:
        yield bar.update


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def _lines(doing: str, total: int | None, unit: str) -> Callable[[int], None]:
    done, reported = 0, time.monotonic()

    def advance(count: int) -> None:
        nonlocal done, reported
        done += count
        if time.monotonic() - reported >= SECONDS_BETWEEN_LINES:
            log.info("%s: %s %s", doing, f"{done:,} of {total:,}" if total else f"{done:,}", unit)
            reported = time.monotonic()

    return advance
