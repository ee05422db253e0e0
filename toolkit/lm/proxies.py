"""Proxy words: common nouns that can stand in for a rare one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexdb.core.reader import Reader

if TYPE_CHECKING:
    import pandas as pd

SELECTORS = ("wordnet", "kl", "train_pp", "random")


class ProxyQueries(Reader):
    def proxies(
        self,
        word: str,
        corpus: str | None = None,
        k: int = 5,
        *,
        measure: str = "res",
        senses: str = "weighted",
        min_count: int = 50,
        selector: str = "wordnet",
        ic: str | None = None,
        lexicon: str | None = None,
        seed: int = 0,
    ) -> pd.DataFrame:
        """The k nouns, of those that a corpus has `min_count` times, that best stand in for a word.

        The columns are `proxy`, `score` and `count`, best first. The selector is wordnet (similarity by
        `measure` and `senses`), kl (divergence of the words that follow; lower is better), train_pp
        (percentage of cross-validated perplexity saved) or random (by `seed`).
        """
        return self.session.frame(
            "lm/calls/proxies",
            word=word,
            corpus=corpus,
            k=k,
            measure=measure,
            senses=senses,
            min_count=min_count,
            selector=selector,
            ic=ic,
            lexicon=lexicon,
            seed=seed,
        )
