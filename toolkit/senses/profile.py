"""A word's profile in a corpus, and how it is printed."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

_CLASSES = {"n": "a noun", "v": "a verb", "a": "an adjective", "r": "an adverb"}


@dataclass(frozen=True)
class Profile:
    """`senses` are the rows of `word_senses`, and `sketch` those of `word_sketch`. Print it to read it."""

    senses: pd.DataFrame
    sketch: pd.DataFrame

    def __str__(self) -> str:
        lines = []
        for sense in self.senses.to_dict("records"):
            lines.append(_filled("{synset}  {count:,} ({share:.0%})  {definition}".format_map(sense), ""))
            lines += [_filled(f"“{example}”", "    ") for example in sense["examples"]]
        for pos, rows in self.sketch.groupby("pos", sort=False):
            lines += ["", f"As {_CLASSES[str(pos)]}"]
            for relation, words in rows.groupby("relation"):
                listed = ", ".join(words["word"] + " " + words["count"].map("{:,}".format))
                lines.append(_filled(f"{str(relation).replace('_', ' ')}: {listed}", "    "))
        return "\n".join(lines).strip("\n")


def _filled(text: str, indent: str) -> str:
    """A corpus's control characters must not reach a terminal."""
    shown = "".join(each if each.isprintable() else " " for each in text)
    return textwrap.fill(shown, 100, initial_indent=indent, subsequent_indent=indent + "  ")
