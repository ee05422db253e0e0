"""The coherence study: do nouns that WordNet finds similar share sentences? (Sections 4 and 5.)"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

from lexdb.core.progress import tracked
from lexdb.lm.estimate import Corpus
from lexdb.lm.workspace import Workspace, shuffled_parts, split, workspace
from lexdb.queries import Session
from lexdb.schema.errors import InputError
from lexdb.studies import coherence_figures, coherence_tables, verdicts
from lexdb.studies.bootstrap import PairBootstrap, mean_interval
from lexdb.studies.options import Settings
from lexdb.studies.report import Study, publish

MEASURES = (
    *product(("res", "lin", "jcn_distance", "edge"), ("weighted", "max")),  # the paper's
    *product(("path", "lch", "wup"), ("max",)),
)
LEAST_PAIRS = 100
MOST_PAIRS = 1_000_000
SWAP_SENTENCES = 2_000
SWAP_MEASURES = (("res", "weighted"), ("res", "max"), ("lin", "weighted"), ("edge", "max"))


def run(session: Session, corpus: Corpus, folder: Path, settings: Settings) -> Study:
    values = {**vars(settings), "corpus": corpus.name, "sentences": corpus.sentences}
    with workspace(session) as space:
        _require_enough(
            corpus, space.value("studies/build/coherence/nouns", **values, least_pairs=LEAST_PAIRS)
        )
        pairs = space.frame("studies/build/coherence/pairs", **values, most_pairs=MOST_PAIRS)
        scores = {
            (measure, senses): space.frame(
                "studies/build/coherence/similarities", **values, measure=measure, senses=senses
            )["score"]
            for measure, senses in tracked(MEASURES, f"Scoring {len(pairs):,} noun pairs", "measures")
        }
        links = space.frame("studies/build/coherence/links", **values)
        columns = ["measure", "senses", "swapped", "accuracy_percent", "low", "high", "sentences"]
        contests = pd.DataFrame(_contests(space, corpus, values), columns=columns)

    bootstrap = PairBootstrap(pairs["a"], pairs["b"], settings.seed)
    pairs = pairs.assign(res_weighted=scores["res", "weighted"], res_max=scores["res", "max"])
    strong = coherence_tables.strongest(pairs, links)
    tables = {
        "results": coherence_tables.correlations(pairs["q"], scores, bootstrap),
        "high_similarity": coherence_tables.high_similarity(pairs, bootstrap),
        "precision_recall": coherence_tables.precision_recall(pairs["q"], scores),
        "strong_pairs": strong,
        "table2": coherence_tables.table_2(strong, settings.seed),
        "link_recall": coherence_tables.link_recall(pairs, links, bootstrap),
        "discrimination": contests,
    }
    return publish(
        folder,
        "coherence.html",
        tables,
        verdicts.on_coherence,
        corpus=corpus,
        seed=settings.seed,
        pairs=len(pairs),
        sampled=len(pairs) == MOST_PAIRS,
        associated_percent=100 * (pairs["q"] > coherence_tables.ASSOCIATED).mean(),
        figures=coherence_figures.draw(pairs, tables["precision_recall"], settings.seed),
    )


def _require_enough(corpus: Corpus, expected: float | None) -> None:
    """Expected co-occurrences grow in step with a corpus, which tells how large it would have to be."""
    if expected is not None and expected > 5:
        return
    needed = float(f"{corpus.tokens * 5.5 / expected:.2g}") if expected else 100_000
    raise InputError(
        f"The coherence study needs {LEAST_PAIRS} noun pairs expected together more than five times. "
        f"Corpus '{corpus.name}' has {corpus.tokens:,} words; it would take about {needed:,.0f}"
        + ("." if expected else ", in the language of the lexicon.")
    )


def _contests(space: Workspace, corpus: Corpus, values: dict[str, Any]) -> Iterator[tuple[Any, ...]]:
    parts = shuffled_parts(space, corpus.corpus_id, values["seed"])
    held_out, _ = split(parts, min(corpus.tokens // 5, 200_000))
    # The last document whole, so that none of it trains Q.
    space.sample(corpus.corpus_id, parts.loc[held_out.index])
    space.run("studies/build/coherence/swaps", **values, sample=SWAP_SENTENCES)
    trials = {each: {"measure": each[0], "senses": each[1], "by_q": False} for each in SWAP_MEASURES}
    trials["yule_q", ""] = {"measure": "res", "senses": "max", "by_q": True}
    for name, options in tracked(trials.items(), "Telling real sentences from swapped ones", "measures"):
        contests = space.frame("studies/build/coherence/contests", **values, **options)
        for swapped, won in contests.groupby("swapped")["won"]:
            yield *name, swapped, *mean_interval(100 * won, values["seed"]), len(won)
