"""How the methods of text similarity agree with people's ratings, file by file and overall."""

from collections.abc import Sequence

import pandas as pd

from lexdb.similarity.correlation import Trial, summary

MEAN = "weighted mean"


def report(trials: Sequence[Trial]) -> pd.DataFrame:
    """One row per method and file, and for several files their mean weighted by size, as at SemEval."""
    rows = summary(trials).rename(columns={"measure": "method"})
    rows = rows[["file", "method", "pairs", "scored", "pearson", "pearson_low", "pearson_high", "spearman"]]
    methods = [files for _, files in rows.groupby("method", sort=False)]
    return pd.concat([_with_mean(files) if len(files) > 1 else files for files in methods], ignore_index=True)


def _with_mean(files: pd.DataFrame) -> pd.DataFrame:
    mean = {"file": MEAN, "method": files["method"].iloc[0], **files[["pairs", "scored"]].sum().to_dict()}
    for name in ("pearson", "spearman"):
        sizes = files["pairs"].where(files[name].notna())
        mean[name] = (files[name] * sizes / sizes.sum()).sum(min_count=1)
    return pd.concat([files, pd.DataFrame([mean])])
