"""The combined model: Kneser-Ney, mixed after each rare noun with what follows nouns like it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from lexdb.core.progress import progress
from lexdb.lm.estimate import Corpus, Design, Model, estimate
from lexdb.lm.workspace import shuffled_parts, split, workspace
from lexdb.queries import Session
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger(__name__)

BANDS = 8
"""Nouns are banded by the binary logarithm of their count, so a rare noun occurs fewer than 256 times."""

TUNING_WORDS = 2_000_000
"""Weights depend on a noun's count far more than on the corpus's size, so a sample this large will do."""

_TUNING_TYPES = 6_000  # distinct held-out words that tune the weights; about a third are rare nouns
_BATCH = 2_000  # nouns rated against the candidates at once, which bounds memory


@dataclass(frozen=True)
class Recipe:
    """What goes into the mixture. Users get all of it; the proxy study takes parts away."""

    proxies: int = 50
    similarity: float = 0.5
    evidence: float = 0.5
    inflection: bool = True
    branches: bool = True
    skips: bool = True
    ic: str | None = None
    lexicon: str | None = None


@dataclass(frozen=True)
class Weights:
    bands: pd.DataFrame
    branches: pd.DataFrame


def train(session: Session, corpus: Corpus, name: str, design: Design, model_id: int | None = None) -> Model:
    """Store a model of any method, under a new id unless one is given."""
    if design.order > corpus.ngram_order:
        raise InputError(
            f"Corpus '{corpus.name}' has no {design.order}-grams. Choose a lower order, or load it again."
        )
    if design.method != "combined":
        return estimate(session, corpus.corpus_id, name, design, model_id)
    if not session.rows("wordnet/build/lexicons"):
        raise InputError("The combined model needs a wordnet. Run `lexdb build`, or choose kneser_ney.")
    recipe = Recipe(ic=design.ic, lexicon=design.lexicon)
    log.info("Tuning the mixture on held-out documents")
    parts = shuffled_parts(session, corpus.corpus_id, seed=0)
    with tuner(session, corpus.corpus_id, parts, design.order) as tune:
        weights = tune(recipe)
    log.info("Estimating the n-grams")
    model = estimate(session, corpus.corpus_id, name, design, model_id)
    log.info("Choosing proxies for the rare nouns")
    mix(session, model, recipe, weights)
    return model


@contextmanager
def tuner(
    session: Session, corpus_id: int, parts: pd.DataFrame, order: int
) -> Iterator[Callable[[Recipe], Weights]]:
    """Yield a function that finds a recipe's weights: on a tenth of the parts, for a model of the rest."""
    words = min(int(parts["words"].sum()), TUNING_WORDS)
    held_out, others = split(parts, words // 10)
    with workspace(session) as space:
        space.sample(corpus_id, held_out)
        events = space.events()
        space.sample(corpus_id, split(others, words - words // 10)[0])
        space.recount(corpus_id, order)
        model = estimate(space, corpus_id, "tuning", Design("combined", order))
        seen = sorted(set(events["near_id"].to_pylist()))
        asked = seen[:: 1 + len(seen) // _TUNING_TYPES]

        @cache
        def tune(recipe: Recipe) -> Weights:
            start = _first_weights(space, model, recipe)
            if not recipe.branches:
                return Weights(tune(replace(recipe, branches=True)).bands, start.branches)
            mix(space, model, recipe, start, only=asked)
            space.run("lm/build/combined/trials", model_id=model.model_id, lx_held_out=events)
            bands = space.frame("lm/build/combined/tune_bands", lx_bands=start.bands)
            return Weights(bands, space.frame("lm/build/combined/tune_branches", lx_bands=bands))

        yield tune


def _first_weights(session: Session, model: Model, recipe: Recipe) -> Weights:
    import pandas as pd

    skipping = recipe.skips and model.order == 3
    bands = session.frame(
        "lm/build/combined/first_weights", bands=BANDS, proxied=recipe.proxies > 0, skipping=skipping
    )
    return Weights(bands, pd.DataFrame({"branch": [""], "reliability": [1.0]}))


def mix(
    session: Session, model: Model, recipe: Recipe, weights: Weights, only: Collection[int] | None = None
) -> None:
    """Give a model's rare nouns, or `only` those, new pools, proxies and weights."""
    values = {**asdict(recipe), "model_id": model.model_id, "corpus_id": model.corpus_id}
    session.run("lm/build/unmix", **values)
    nouns = session.frame("lm/build/combined/nouns", **values, bands=BANDS)
    if only is not None:
        nouns = nouns[nouns["word_id"].isin(only)]
    session.run("lm/build/combined/followers", **values)
    if recipe.skips:
        session.run("lm/build/combined/skips", **values)
    tuned = {"lx_bands": weights.bands, "lx_branches": weights.branches}
    session.run("lm/build/combined/weights", **values, **tuned, lx_batch=nouns)
    if recipe.proxies:
        with progress("Choosing proxies", len(nouns), "nouns") as advance:
            for pool_id, pool in nouns.groupby("pool_id"):
                for start in range(0, len(pool), _BATCH):
                    batch = pool.iloc[start : start + _BATCH]
                    session.run("lm/build/combined/proxies", **values, pool_id=pool_id, lx_batch=batch)
                    advance(len(batch))
