"""Single calls of association, which are worked out in the process, against the stored macro."""

import random
from itertools import product

import numpy as np

import lexdb


def test_single_calls_equal_a_batch(path):
    """The words fill several blocks of pairs, and one sentence is too long to have its pairs stored."""
    chance, words = random.Random(1), [f"w{number}" for number in range(1500)]
    sentences = [" ".join(chance.sample(words[::50], 4)) for _ in range(60)]
    lexdb.load_texts(path, [*sentences, " ".join(words), "Café don’t w0"], name="plain")
    lexdb.load_texts(path, ["W0 w0 w50", "w50 w100"], name="cased", fold_case=False)
    typed = [
        *words[::100],
        "w1",
        "w2",
        "w999",
        "W0",
        " w50 ",
        "CAFÉ",
        "don't",
        "don’t",
        "<s>",
        "qzx",
        "",
        None,
    ]
    pairs = list(product(typed, repeat=2))
    with lexdb.open(path) as db:
        assert db.session.connection.execute("FROM lx_long_sentences").fetchall()
        for options in (
            {},
            {"measure": "fisher"},
            {"corpus": "cased", "measure": "odds_ratio"},
            {"context": "adjacent", "measure": "log_dice"},
            {"context": "distance2", "measure": "log_likelihood"},
        ):
            singly = np.array([db.association(a, b, **options) for a, b in pairs], float)
            np.testing.assert_allclose(singly, db.associations(pairs, **options)["score"], 1e-9)
        assert [db.yule_q(a, b) for a, b in pairs] == [db.association(a, b) for a, b in pairs]
