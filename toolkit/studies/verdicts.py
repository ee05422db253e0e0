"""What a corpus itself shows in each figure of the reports, in words that follow from the tables."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from lexdb.studies.coherence_tables import steady_curve
from lexdb.studies.proxy_figures import BY_SIZE, PAPER_SELECTORS
from lexdb.studies.report import Tables


def on_proxies(tables: Tables) -> dict[str, str]:
    rows = tables["intervals"].query("baseline == 'good_turing'")
    by_size = rows.pivot_table("reduction_percent", "train_words", "selector")
    return {
        "selectors": selectors(by_size),
        "measures": measures(by_size),
        "ranks": ranks(tables["by_rank"]),
        "table1": _commonest(tables["table1"], "relation", "targets"),
        "combined": combined(by_size, tables["margins"]),
    }


def on_coherence(tables: Tables) -> dict[str, str]:
    results = tables["results"].set_index(["measure", "senses"])
    return {
        "correlations": correlations(results),
        "scatter": scatter(results.xs("weighted", level="senses").loc["res"]),
        "distribution": distribution(tables["high_similarity"].set_index("selection")),
        "curves": curves(tables["precision_recall"]),
        "table2": links(tables["table2"]),
    }


def selectors(by_size: pd.DataFrame) -> str:
    """Like the next two, it reads a table of reductions with a row per size and a column per selector."""
    wordnet = by_size["wordnet"]
    best = (
        f"WordNet's proxy lowers perplexity by at most {wordnet.max():.1f}%, at {wordnet.idxmax():,} words."
        if wordnet.max() > 0
        else "WordNet's proxy lowers perplexity at no size."
    )
    beaten = by_size[["kl", "train_pp"]].max(axis="columns") > wordnet
    return f"{best} A proxy chosen from the data beats it {_at(beaten)}. {_best(by_size, 'selectors')}"


def measures(by_size: pd.DataFrame) -> str:
    three = by_size[[name for name in BY_SIZE["measures"] if name != "random"]]
    ahead = three.min(axis="columns") > by_size["random"]
    return f"All three measures beat a random proxy {_at(ahead)}. {_best(by_size, 'measures')}"


def combined(by_size: pd.DataFrame, margins: pd.DataFrame) -> str:
    owed = margins[margins["rival"] == "combined_no_taxonomy"].set_index("train_words").sort_index()
    points = [f"{value:z.1f} points at {size:,} words" for size, value in owed["margin_points"].items()]
    return (
        f"{_best(by_size, 'combined')} The taxonomy adds {_listed(dict.fromkeys([points[0], points[-1]]))}. "
        f"The interval of that gain lies above 0 {_at(owed['low'] > 0)}."
    )


def ranks(by_rank: pd.DataFrame) -> str:
    runs = []
    for selector, label in PAPER_SELECTORS.items():
        line = by_rank[by_rank["selector"] == selector].sort_values("rank")["reduction_percent"]
        runs.append(f"{label}, {line.gt(0).cummin().sum():,} of {len(line):,}")
    return f"Counted from the top, this many ranks in a row lower perplexity: {'; '.join(runs)}."


def correlations(results: pd.DataFrame) -> str:
    """It reads the table of results, by measure and senses."""
    pearson = results["pearson"].dropna().rename("value").reset_index()
    if pearson.empty:
        return "No measure varies among these pairs, so none has a correlation."
    best = pearson.sort_values("value").iloc[-1]
    by_measure = pearson.groupby("measure")["value"].max()
    names = {"res": "Resnik", "lin": "Lin", "jcn_distance": "Jiang-Conrath"}
    ahead = [label for name, label in names.items() if by_measure.get(name, -1) > by_measure.get("edge", -1)]
    return (
        f"Correlations run from {pearson['value'].min():z.3f} to {best['value']:z.3f}, the highest being "
        f"{best['measure']} with {best['senses']} senses. Each taken with its better senses, edge counting "
        f"is beaten by {_listed(ahead) or 'none of Resnik, Lin and Jiang-Conrath'}."
    )


def scatter(row: pd.Series | pd.DataFrame) -> str:
    value, low, high = (float(np.asarray(row[name])) for name in ("pearson", "pearson_low", "pearson_high"))
    if np.isnan(value):
        return "Similarity does not vary among these pairs, so it says nothing of Q."
    trend = "rises" if low > 0 else "falls" if high < 0 else "neither clearly rises nor falls"
    return (
        f"Q {trend} with similarity. The correlation is {value:z.3f} [{low:z.3f}, {high:z.3f}], "
        f"so similarity accounts for {value**2:.1%} of the variance of Q."
    )


def distribution(high_similarity: pd.DataFrame) -> str:
    every, above = (high_similarity.to_dict("index")[name] for name in ("all", "above 6"))
    if not above["pairs"]:
        return "No pair has a similarity above 6."
    share, usual = above["positive_percent"], every["positive_percent"]
    beside = (
        "more than"
        if above["positive_percent_low"] > usual
        else "fewer than"
        if above["positive_percent_high"] < usual
        else "not clearly different from"
    )
    return (
        f"Pairs above 6 number {above['pairs']:,} ({above['percent']:.2f}% of all), and "
        f"{'most' if share > 50 else 'no more than half'} of them have a positive Q: {share:.1f}%, which is "
        f"{beside} the {usual:.1f}% among all pairs."
    )


def curves(precision_recall: pd.DataFrame) -> str:
    """Compares the two Resnik lines as they are drawn: straight between points, on a logarithmic axis."""
    lines = [steady_curve(precision_recall, "res", senses) for senses in ("weighted", "max")]
    if any(line.empty for line in lines):
        return "Too few pairs have Q above 0.5 to compare weighted senses with max."
    least, most = max(line["recall"].min() for line in lines), min(line["recall"].max() for line in lines)
    grid = np.linspace(np.log(least), np.log(most), 100, endpoint=False)
    weighted, by_max = (np.interp(grid, np.log(line["recall"]), line["precision"]) for line in lines)
    above, below = int((weighted > by_max + 1e-9).sum()), int((weighted < by_max - 1e-9).sum())
    if above and not below:
        finding = "Weighted senses are never less precise than max, as in the paper."
    elif below > above:
        finding = "Max is more precise than weighted senses over more of the axis, the reverse of the paper."
    elif above > below:
        finding = "Weighted senses are more precise than max over more of the axis, but not at every recall."
    else:
        finding = "Neither weighted senses nor max is the more precise, unlike in the paper."
    return (
        f"{finding} From a recall of {least:.2g} to {most:.2g}, weighted is higher along {above}% of the "
        f"axis and max along {below}%. Their mean precisions there are {weighted.mean():.2f} and "
        f"{by_max.mean():.2f}."
    )


def links(table_2: pd.DataFrame) -> str:
    linked = table_2[table_2["link"] != "none"]
    if not linked["pairs"].any():
        return "WordNet links no pair with Q above 0.9."
    return (
        f"WordNet links {linked['percent'].sum():.0f}% of these pairs. {_commonest(linked, 'link', 'pairs')}"
    )


def _commonest(table: pd.DataFrame, kind: str, counted: str) -> str:
    top = table.sort_values("percent", ascending=False, kind="stable").iloc[0]
    return f"The commonest {kind} is “{top[kind]}”, with {top['percent']:.0f}% of the {counted}."


def _best(by_size: pd.DataFrame, figure: str) -> str:
    """Which of a figure's lines is highest at each size."""
    labels = BY_SIZE[figure]
    winners = by_size[list(labels)].idxmax(axis="columns")
    return f"The best is {'; '.join(f'{labels[name]} {_at(winners == name)}' for name in winners.unique())}."


def _at(holds: pd.Series) -> str:
    """The training sizes at which something is true."""
    if holds.all() and len(holds) > 1:
        return "at every size"
    return f"at {_listed(f'{size:,}' for size in holds.index[holds])} words" if holds.any() else "at no size"


def _listed(items: Iterable[str]) -> str:
    return " and ".join(", ".join(items).rsplit(", ", 1))
