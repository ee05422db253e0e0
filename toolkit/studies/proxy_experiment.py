"""The measurements of the proxy study, for one set of targets at any training size."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

import pandas as pd
import pyarrow as pa

from lexdb.lm.arpa import prune
from lexdb.lm.combined import TUNING_WORDS, Recipe, Weights, mix, tuner
from lexdb.lm.estimate import Design, Model, estimate
from lexdb.lm.workspace import Workspace, split
from lexdb.schema.errors import InputError
from lexdb.studies.options import Settings
from lexdb.studies.proxy_plan import MILLION, Plan

TARGETS = 150
LEAST_TARGETS = 10
BASELINES = ("good_turing", "kneser_ney")
MEASURES = ("res", "lin", "jcn", "path", "lch", "wup")

RECIPES = {
    "combined": Recipe(),
    "combined_no_branches": Recipe(branches=False),
    "combined_no_evidence": Recipe(evidence=0),
    "combined_no_taxonomy": Recipe(similarity=0, branches=False),
    "combined_no_wordnet": Recipe(similarity=0, branches=False, inflection=False),
    "combined_no_proxies": Recipe(proxies=0),
}


class Experiment:
    """Each measurement has a row per baseline, selector and target, with its `events` and `reduction`."""

    def __init__(self, train: Workspace, test: Workspace, plan: Plan, settings: Settings, size: int) -> None:
        """Choose targets and candidates in `size` words, and rank the candidates by WordNet and at random."""
        self._train, self._test, self._plan, self._settings = train, test, plan, settings
        self._values = vars(settings)
        self._tuned = cache(self._tune)
        self._use(size, order=2)
        min_count = max(5, min(50, 50 * size // MILLION))
        self.targets = train.frame(
            "studies/build/proxies/words",
            **self._values,
            lx_test_counts=test.arrow("studies/build/proxies/test_counts"),
            min_count=min_count,
            targets=TARGETS,
        )
        if len(self.targets) < LEAST_TARGETS or self.targets["candidates"].min() < LEAST_TARGETS:
            raise InputError(
                f"The proxy study needs {LEAST_TARGETS} rare nouns that recur in the test part, and as many "
                f"common ones; {size:,} words of this corpus have too few. It needs more text, or a lexicon "
                "in the corpus's language."
            )
        self._target_ids = self.targets["word_id"].tolist()
        self._events: pa.Table = test.events(self._target_ids)
        self._rank("random", "random")
        for measure, senses in product(MEASURES, ("weighted", "max")):
            name = "wordnet" if (measure, senses) == ("res", "weighted") else f"wordnet_{measure}_{senses}"
            self._rank(name, "wordnet", measure, senses)

    def bigrams(self, size: int) -> pd.DataFrame:
        """Every selector and every recipe against both baselines."""
        self._use(size, order=2)
        self._select(self._events)
        self._models = {method: self._estimate(method, 2) for method in BASELINES}
        results = [self._interpolated(baseline) for baseline in self._models.values()]
        results += self._compared("plain_kneser_ney", self._models["kneser_ney"], self._models)
        for name, weights in self._tuned(min(size, TUNING_WORDS)).items():
            self._mix(self._models["kneser_ney"], RECIPES[name], weights)
            results += self._compared(name, self._models["kneser_ney"], self._models)
        return pd.concat(results).assign(train_words=size)

    def every_proxy(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        """At the size last given to `bigrams`, the reduction by rank, and each target's best proxy."""
        self._train.run("studies/build/proxies/mixes", every=True)
        self._interpolated(self._models["good_turing"])
        best = self._train.frame("studies/build/proxies/best_proxies", **self._values)
        return self._train.frame("studies/build/proxies/by_rank"), best

    def reliability(self, size: int) -> pd.DataFrame:
        """What the combined model learns of each branch from the training part alone."""
        return self._tuned(min(size, TUNING_WORDS))["combined"].branches

    def trigrams(self, size: int) -> pd.DataFrame:
        """The combined trigram model: without distance-2 bigrams, whole, and pruned for an ARPA file."""
        self._use(size, order=3)
        self._train.run("studies/build/proxies/test_events", lx_events=self._events)
        baselines = {method: self._estimate(method, 3) for method in BASELINES}
        model = self._estimate("combined", 3)
        results = list(self._compared("plain_kneser_ney", model, baselines))
        with tuner(self._train, self._settings.corpus_id, self._parts(size), 3) as tune:
            for name, recipe in {"combined_no_skips": Recipe(skips=False), "combined": Recipe()}.items():
                self._mix(model, recipe, tune(self._with_lexicon(recipe)))
                results += self._compared(name, model, baselines)
        prune(self._train, model)
        results += self._compared("combined_arpa", model, baselines)
        return pd.concat(results)

    def distance_two(self, size: int) -> pd.DataFrame:
        """The paper's method, predicting the word after next from the target."""
        self._train.sample(self._settings.corpus_id, self._parts(size))
        self._train.run("studies/build/proxies/every_other_word")
        self._train.recount(self._settings.corpus_id, 2)
        self._test.run("studies/build/proxies/every_other_word")
        self._select(self._test.events(self._target_ids))
        return self._interpolated(self._estimate("good_turing", 2))

    def _select(self, events: pa.Table) -> None:
        """Take these as the test events, and let the selectors that read the training sample choose."""
        self._train.run("studies/build/proxies/test_events", lx_events=events)
        self._rank("kl", "kl")
        self._rank("train_pp", "train_pp")
        self._train.run("studies/build/proxies/mixes", every=False)

    def _parts(self, size: int) -> pd.DataFrame:
        return split(self._plan.train, size)[0]

    def _use(self, size: int, order: int) -> None:
        self._train.forget_models()
        self._train.sample(self._settings.corpus_id, self._parts(size))
        self._train.recount(self._settings.corpus_id, order)

    def _rank(self, name: str, selector: str, measure: str = "res", senses: str = "weighted") -> None:
        rating = {"selector": selector, "measure": measure, "senses": senses}
        self._train.run("studies/build/proxies/rank", **self._values, **rating, name=name)

    def _estimate(self, method: str, order: int) -> Model:
        return estimate(self._train, self._settings.corpus_id, method, Design(method, order))

    def _tune(self, size: int) -> dict[str, Weights]:
        with tuner(self._train, self._settings.corpus_id, self._parts(size), 2) as tune:
            return {name: tune(self._with_lexicon(recipe)) for name, recipe in RECIPES.items()}

    def _with_lexicon(self, recipe: Recipe) -> Recipe:
        return replace(recipe, ic=self._settings.ic, lexicon=self._settings.lexicon)

    def _mix(self, model: Model, recipe: Recipe, weights: Weights) -> None:
        mix(self._train, model, self._with_lexicon(recipe), weights, only=self._target_ids)

    def _interpolated(self, baseline: Model) -> pd.DataFrame:
        rows = self._train.frame("studies/build/proxies/interpolate", **vars(baseline))
        return rows.assign(baseline=baseline.method)

    def _compared(self, name: str, model: Model, baselines: dict[str, Model]) -> Iterator[pd.DataFrame]:
        for method, baseline in baselines.items():
            yield self._train.frame(
                "studies/build/proxies/compare", model_id=model.model_id, baseline_id=baseline.model_id
            ).assign(baseline=method, selector=name)
