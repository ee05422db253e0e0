"""Back-off n-gram models from a corpus's counts."""

import json
from dataclasses import asdict, dataclass

from lexdb.core.progress import tracked
from lexdb.queries import Session
from lexdb.schema.errors import InputError

METHODS = ("combined", "kneser_ney", "good_turing", "simple_good_turing", "ml")
ORDERS = (1, 2, 3)


@dataclass(frozen=True)
class Design:
    """Which model to make. `ic` and `lexicon` matter only to `combined`."""

    method: str = "combined"
    order: int = 3
    ic: str | None = None
    lexicon: str | None = None

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise InputError(f"Unknown method '{self.method}'. Choose from: {', '.join(METHODS)}.")
        if isinstance(self.order, bool | float) or self.order not in ORDERS:
            raise InputError(f"The order must be 1, 2 or 3, not {self.order!r}.")
        if self.method == "combined" and self.order == 1:
            raise InputError("The combined model predicts from the word before, so its order is 2 or 3.")


@dataclass(frozen=True)
class Corpus:
    corpus_id: int
    name: str
    ngram_order: int
    documents: int
    sentences: int
    tokens: int


@dataclass(frozen=True)
class Model:
    model_id: int
    corpus_id: int
    name: str
    method: str
    order: int
    tokenized: bool = False


def find_corpus(session: Session, name: str | None) -> Corpus:
    """The corpus of that name, which must have its sentences and not only counts."""
    [found] = session.records("lm/calls/corpus", corpus=name)
    return Corpus(**found)


def find_model(session: Session, name: str | None) -> Model:
    [found] = session.records("lm/calls/model", model=name)
    return Model(**found)


def estimate(
    session: Session, corpus_id: int, name: str, design: Design, model_id: int | None = None
) -> Model:
    """Store a model's n-grams. Those of the combined model are Kneser-Ney's."""
    values = {"corpus_id": corpus_id, "order": design.order}
    record = {"name": name, "method": design.method, "settings": json.dumps(asdict(design), default=int)}
    model_id = int(session.value("lm/build/add_model", model_id=model_id, **values, **record))
    smoothing = "kneser_ney" if design.method == "combined" else design.method
    session.run("lm/build/unigrams", **values, model_id=model_id, method=smoothing)
    for n in tracked(range(2, design.order + 1), "Estimating n-grams", "orders"):
        session.run("lm/build/ngrams", **values, model_id=model_id, method=smoothing, n=n)
    return Model(model_id, corpus_id, name, design.method, design.order)
