"""How the proxy study divides a corpus, and at which training sizes it measures."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from lexdb.lm.estimate import Corpus
from lexdb.lm.workspace import split
from lexdb.schema.errors import InputError

MILLION = 1_000_000
LEAST_WORDS = 100_000
LEAST_TRAINING_WORDS = 10_000
TEST_SHARE = 40 / 140  # the paper's


@dataclass(frozen=True)
class Plan:
    test: pd.DataFrame
    train: pd.DataFrame
    sizes: list[int]

    @property
    def series(self) -> list[list[int]]:
        """Runs of sizes that share their targets and candidates, which are chosen at the first of each.

        The paper chooses them in a million words. Smaller samples would lack most of those targets.
        """
        small = [size for size in self.sizes if size < MILLION]
        return [run for run in (small, self.sizes[len(small) :]) if run]

    @property
    def headline(self) -> int:
        """The size at which the targets are rarest, in the series nearest to the paper's."""
        return self.series[-1][0]


def make_plan(corpus: Corpus, parts: pd.DataFrame, given: Iterable[int] | None) -> Plan:
    try:
        sizes = [] if given is None else [operator.index(size) for size in given]
    except TypeError:
        raise InputError(f"`sizes` is a list of whole numbers of words, not {given!r}.") from None
    if corpus.tokens < LEAST_WORDS:
        raise InputError(
            f"Corpus '{corpus.name}' has {corpus.tokens:,} words, and the proxy study needs at least "
            f"{LEAST_WORDS:,}. With 1,200,000 it can train on the paper's million."
        )
    training_words = round(corpus.tokens * (1 - TEST_SHARE))
    if corpus.tokens * 0.85 >= MILLION:  # a smaller test part is worth it, to reach the paper's size
        training_words = max(training_words, MILLION)
    train, test = split(parts, training_words)
    if test["words"].sum() < corpus.tokens / 20:
        raise InputError(
            f"One document holds so much of '{corpus.name}' that none is left to test on. "
            "Load it as several documents, or try another --seed."
        )
    if sizes and min(sizes) < LEAST_TRAINING_WORDS:
        raise InputError(f"The least training size is {LEAST_TRAINING_WORDS:,} words, not {min(sizes):,}.")
    if sizes and max(sizes) > training_words:
        raise InputError(
            f"Corpus '{corpus.name}' allows up to {training_words:,} training words. To train on "
            f"{max(sizes):,}, a corpus needs about {round(max(sizes) / (1 - TEST_SHARE), -3):,.0f}."
        )
    return Plan(test, train, sorted(set(sizes)) or _default_sizes(training_words))


def _default_sizes(words: int) -> list[int]:
    """A million words and its doublings, then all there is. If under three sizes, two halvings too."""
    whole = int(str(words)[:2].ljust(len(str(words)), "0"))
    sizes = [MILLION << step for step in range(12) if MILLION << step <= words]
    if not sizes or whole >= 1.25 * sizes[-1]:
        sizes.append(whole)
    return sizes if len(sizes) >= 3 else [sizes[0] // 4, sizes[0] // 2, *sizes]
