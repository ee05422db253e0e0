"""The measures of association, against SciPy and NLTK."""

import math
import random
from fractions import Fraction
from itertools import product

import pytest
from corpus_oracle import REFERENCES, yule_q

import lexdb


@pytest.fixture(scope="module")
def db(empty_path):
    with lexdb.open(empty_path) as opened:
        yield opened


def scores(db, measure, tables):
    query = "SELECT association_score($1, t[1], t[2], t[3], t[4]) FROM unnest($2) AS tables (t)"
    return [score for (score,) in db.session.connection.execute(query, [measure, tables]).fetchall()]


@pytest.mark.parametrize("measure", REFERENCES)
def test_measures_equal_scipy_and_nltk(db, measure):
    draw = random.Random(0)
    tables = [[draw.randint(1, 10 ** draw.randint(1, 5)) for _ in range(4)] for _ in range(100)]
    wanted = [REFERENCES[measure](*table) for table in tables]
    assert scores(db, measure, tables) == pytest.approx(wanted, rel=1e-8, abs=1e-300)


def test_fisher_on_every_small_table_and_on_rare_words(db):
    tables = [list(each) for each in product(range(6), repeat=4) if any(each)]
    tables += [
        [0, 900, 4000, 10**6],
        [9, 900, 4000, 10**6],
        [500, 520, 520, 500],
        [10**4, 10**6, 10**6, 10**8],
    ]
    assert scores(db, "fisher", tables) == pytest.approx(
        [REFERENCES["fisher"](*each) for each in tables], rel=1e-6
    )


@pytest.mark.parametrize("measure", REFERENCES)
def test_empty_cells_give_a_number_or_null(db, measure):
    found = scores(db, measure, [list(each) for each in product([0, 3], repeat=4)])
    assert found[0] is None
    assert all(
        each is None or math.isfinite(each) or (measure, each) == ("odds_ratio", math.inf) for each in found
    )


def test_log_likelihood_of_a_known_table(db):
    assert scores(db, "log_likelihood", [[2, 2, 2, 14]]) == [pytest.approx(2.41427, abs=1e-5)]


def test_q_is_exact_for_cells_in_the_billions(db):
    table = [9_000_000_001, 9_000_000_000, 9_000_000_002, 9_000_000_001]
    assert scores(db, "yule_q", [table]) == [
        pytest.approx(float(yule_q(*map(Fraction, table))), rel=1e-15, abs=0)
    ]
