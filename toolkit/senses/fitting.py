"""The tagger's arithmetic: weights for parts of speech, and vectors for senses and words."""

from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa
import scipy.sparse as sparse

Matrix = npt.NDArray[np.float32]

TAGS = 16
DIMENSIONS = 128
_LEAST_COUNT = 3  # of a feature
_BATCH = 4096
_ROUNDS = 3
_STEP = 0.25


def tag_weights(examples: pa.Table) -> pa.Table:
    """Multinomial logistic regression by AdaGrad (Duchi et al. 2011), as rows of lx_tagger_features."""
    tags = examples["tag"].to_numpy()
    codes, features = pd.factorize(examples["features"].combine_chunks().flatten().to_numpy())
    codes = codes.astype(np.int32).reshape(len(tags), -1)
    kept = np.bincount(codes.ravel()) >= _LEAST_COUNT
    codes = np.where(kept, np.cumsum(kept), 0).astype(np.int32)[
        codes
    ]  # the rare ones share row 0, which stays 0
    weights = np.zeros((kept.sum() + 1, TAGS), np.float32)
    squares = np.full_like(weights, 0.1)
    random = np.random.default_rng(0)
    for _ in range(_ROUNDS):
        for batch in np.array_split(random.permutation(len(tags)), max(50, len(tags) // _BATCH)):
            columns, used = pd.factorize(codes[batch].ravel())
            starts = np.arange(len(batch) + 1) * codes.shape[1]
            has = sparse.csr_array(
                (np.ones(len(columns), np.float32), columns, starts), (len(batch), len(used))
            )
            own = weights.take(used, axis=0)
            scores = has @ own
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), tags[batch]] -= 1
            slope = has.T @ errors
            squares[used] = steep = squares.take(used, axis=0) + slope**2
            weights[used] = own - _STEP * slope / np.sqrt(steep)
            weights[0] = 0
    useful = np.abs(weights[1:]).max(axis=1) >= 0.1
    return pa.table({"feature": features[kept][useful], "weights": _lists(100 * weights[1:][useful])})


def vectors(descriptions: pd.DataFrame, links: pd.DataFrame) -> tuple[pa.Table, pa.Table]:
    """The synsets' and lemmas' vectors, and each lemma's inverse document frequency.

    A synset is described by its gloss, its neighbours' glosses and the sentences in which it was tagged.
    Latent semantic analysis (Deerwester et al. 1990) makes that a vector, which is blended with its
    neighbours'.
    A lemma's vector blends those of the synsets that it can mean with those of the synsets that it describes.
    """
    is_synset = descriptions["kind"] != "sentence"
    synsets = pd.Index(np.unique(np.concatenate([descriptions["row"][is_synset], links["source_id"]])))
    terms = pd.Index(np.unique(descriptions["term_id"]))

    def counts(kind: str) -> Any:
        rows = descriptions[descriptions["kind"] == kind]
        places = synsets.get_indexer(pd.Index(rows["row"]))
        cells = (rows["count"].to_numpy(np.float32), (places, terms.get_indexer(pd.Index(rows["term_id"]))))
        return sparse.csr_array(cells, (len(synsets), len(terms)))

    glosses, uses, meanings = counts("gloss"), counts("use"), counts("meaning")
    in_text = descriptions[~is_synset].groupby("term_id").size().reindex(terms, fill_value=0).to_numpy()
    holders = (glosses > 0).sum(axis=0) + in_text
    rarity = np.log1p(len(synsets) / (holders + 1)).astype(np.float32)

    ends = tuple(synsets.get_indexer(pd.Index(links[end])) for end in links)
    near = sparse.csr_array((np.ones(len(links), np.float32), ends), (len(synsets), len(synsets)))
    near = near * (near.sum(axis=0) + 1) ** -0.25  # a hub says less about each of its neighbours
    own = _unit(glosses.sqrt() * rarity)
    trust = 0.7 * np.minimum(1, np.sqrt(uses.sum(axis=1) / 60))  # a sentence or two may be about anything
    described = _unit(own + _unit(near @ own) + _unit(uses.sqrt() * rarity) * trust[:, None]).tocsr()

    senses = _centred(described @ _main_axes(described))
    senses = _centred(senses + 0.7 * _unit(near @ senses))
    words = _unit(_unit(meanings.T @ senses) + _centred(described.T @ senses))
    words = _centred(words, in_text + 1 if in_text.any() else holders + 1)  # less what all text has in common
    table = {
        "vector_id": np.concatenate([-synsets, terms]),
        "vector": _lists(127 * np.vstack([senses, words])),
        "uses": np.concatenate([meanings.sum(axis=1), meanings.sum(axis=0)]),
    }
    return pa.table(table), pa.table({"term_id": terms.to_numpy(), "weight": rarity})


def _main_axes(rows: Any) -> Matrix:
    """The leading right singular vectors, by randomised subspace iteration (Halko et al. 2011)."""
    axes = np.random.default_rng(0).standard_normal((rows.shape[1], DIMENSIONS + 64), np.float32)
    for _ in range(3):
        axes = rows.T @ (rows @ axes)
        sizes, turn = np.linalg.eigh((axes.T @ axes).astype(np.float64))
        real = sizes > 1e-6 * sizes[-1]  # a small lexicon has fewer
        axes = axes @ (turn[:, real] / np.sqrt(sizes[real])).astype(np.float32)
    return axes[:, -DIMENSIONS:]


def _unit(rows: Any) -> Any:
    return rows * (1 / np.sqrt((rows * rows).sum(axis=1) + 1e-12))[:, None]


def _centred(rows: Matrix, weights: npt.ArrayLike | None = None) -> Any:
    return _unit(rows - np.average(rows, axis=0, weights=weights).astype(np.float32))  # type: ignore[arg-type]


def _lists(rows: Matrix) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(np.rint(rows).astype(np.int16).ravel(), rows.shape[1])
