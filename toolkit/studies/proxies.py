"""The proxy study: do common nouns help to predict what follows rare ones? (Sections 3 and 5.)"""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from lexdb.core.progress import progress
from lexdb.lm.estimate import Corpus
from lexdb.lm.workspace import shuffled_parts, workspace
from lexdb.queries import Session
from lexdb.studies import proxy_figures, verdicts
from lexdb.studies.bootstrap import mean_interval
from lexdb.studies.options import Settings
from lexdb.studies.proxy_experiment import Experiment
from lexdb.studies.proxy_plan import make_plan
from lexdb.studies.report import Study, publish

KEYS = ["train_words", "baseline", "selector"]
RIVALS = (
    "pooled",
    "plain_kneser_ney",
    "combined_no_wordnet",
    "combined_no_taxonomy",
    "combined_no_evidence",
    "combined_no_branches",
    "combined_no_proxies",
)
PAPER_TABLE_1 = {
    "Closely related in WordNet": (15, "blizzard-storm"),
    "Not closely related in WordNet": (40, "aluminum-steel"),
    "Not is-a related": (45, "rug-arm"),
}


def run(
    session: Session, corpus: Corpus, folder: Path, sizes: Iterable[int] | None, settings: Settings
) -> Study:
    plan = make_plan(corpus, shuffled_parts(session, corpus.corpus_id, settings.seed), sizes)
    measured, targets = [], []
    steps = progress("The proxy study", len(plan.series) + len(plan.sizes) + 3)
    with workspace(session) as train, workspace(session) as test, steps as advance:
        test.sample(corpus.corpus_id, plan.test)
        for series in plan.series:
            experiment = Experiment(train, test, plan, settings, series[0])
            targets.append(experiment.targets.assign(chosen_at=series[0]))
            advance(1)
            for size in series:
                measured.append(experiment.bigrams(size))
                advance(1)
        by_rank, best = experiment.every_proxy()
        advance(1)
        reliability = experiment.reliability(plan.headline)
        trigrams = experiment.trigrams(plan.headline).assign(task="trigram")
        advance(1)
        distance_two = experiment.distance_two(plan.headline).assign(task="distance_2")
        advance(1)

    bigrams, seed = pd.concat(measured), settings.seed
    intervals = _averaged(bigrams, KEYS, seed)
    at_headline = bigrams.query("train_words == @plan.headline and baseline == 'good_turing'")
    tables = {
        "results": intervals[[*KEYS, "reduction_percent"]],
        "intervals": intervals,
        "margins": _margins(bigrams, seed),
        "other_tasks": _averaged(pd.concat([trigrams, distance_two]), ["task", "baseline", "selector"], seed),
        "branches": _branches(at_headline, experiment.targets, reliability, seed),
        "by_rank": by_rank,
        "best_proxies": best,
        "table1": _table_1(best, seed),
        "targets": pd.concat(targets).drop(columns="word_id"),
    }
    figures = proxy_figures.draw(intervals, by_rank, plan.series)
    facts = {"corpus": corpus, "plan": plan, "seed": seed, "figures": figures}
    return publish(folder, "proxies.html", tables, verdicts.on_proxies, **facts)


def _averaged(
    measured: pd.DataFrame, keys: list[str], seed: int, name: str = "reduction_percent"
) -> pd.DataFrame:
    """The paper's average: each target's reduction, weighted by its frequency in the test part."""
    rows = [
        (*key, *mean_interval(group["reduction"], seed, group["events"]), len(group))
        for key, group in measured.sort_values("target_id").groupby(keys)
    ]
    return pd.DataFrame(rows, columns=[*keys, name, "low", "high", "targets"])


def _margins(bigrams: pd.DataFrame, seed: int) -> pd.DataFrame:
    """By how many points `combined` beats each rival. Pairing by target makes the intervals narrow."""
    rows = bigrams[bigrams["baseline"] == "good_turing"]
    ours = rows.loc[rows["selector"] == "combined", ["train_words", "target_id", "reduction"]]
    paired = rows[rows["selector"].isin(RIVALS)].merge(
        ours, on=["train_words", "target_id"], suffixes=("_rival", "")
    )
    paired = paired.assign(
        reduction=paired["reduction"] - paired["reduction_rival"], rival=paired["selector"]
    )
    return _averaged(paired, ["train_words", "rival"], seed, "margin_points")


def _branches(measured: pd.DataFrame, targets: pd.DataFrame, learnt: pd.DataFrame, seed: int) -> pd.DataFrame:
    """What WordNet's 30 best proxies save in each branch, beside the reliability learnt in training."""
    rows = measured[measured["selector"] == "wordnet_top30"].merge(
        targets, left_on="target_id", right_on="word_id"
    )
    table = _averaged(rows, ["branch"], seed).merge(learnt, on="branch", how="left")
    return table.sort_values(["targets", "branch"], ascending=[False, True])


def _table_1(best: pd.DataFrame, seed: int) -> pd.DataFrame:
    rows = []
    for relation, paper in PAPER_TABLE_1.items():
        belongs = best["relation"] == relation
        examples = best[belongs].nlargest(3, "reduction_percent")
        share = mean_interval(100 * belongs, seed)
        rows.append((relation, *share, ", ".join(examples["target"] + "-" + examples["proxy"]), *paper))
    columns = ["relation", "percent", "low", "high", "examples", "paper_percent", "paper_example"]
    return pd.DataFrame(rows, columns=columns)
