"""A score and its parts in one line."""

import pandas as pd

TOTALS = ["overlap", "exponent", "penalty", "score"]
"""The columns that are the same in every row of an explanation."""


def headline(rows: pd.DataFrame) -> str:
    """How the rows of `explain_texts` come to their score."""
    if rows.empty:
        return "There is nothing in these texts to compare."
    formula = (
        "score {score:.3f} = overlap {overlap:.3f} ^ exponent {exponent:.3f} × penalty {penalty:.3f}"
        if "overlap" in rows
        else "score {score:.3f} = the sum of weight × strength"
    )
    return formula.format_map(rows.iloc[0].to_dict())
