"""A formula rewritten in Python gives what DuckDB gives, NULLs and infinities included."""

import math
import random

import duckdb
import pyarrow as pa
import pytest

from lexdb.core import formulas
from lexdb.core.formulas import BeyondPython, formula
from lexdb.queries.stored import _parse

ODD = [None, 0.0, math.inf, math.nan]


@pytest.fixture(scope="module")
def connection(empty_path):
    with duckdb.connect(empty_path, read_only=True) as connection:
        yield connection


def assert_agrees(connection, macro, constants, rows, rel=1e-12):
    given = pa.table(list(zip(*rows, strict=True)), names=[f"c{place}" for place in range(len(rows[0]))])
    arguments = ", ".join([*map(repr, constants), *given.column_names])
    expected = connection.execute(f"SELECT {macro}({arguments})::DOUBLE FROM given").fetchall()
    for row, (wanted,) in zip(rows, expected, strict=True):
        found = formula(macro, *constants)(*row)
        close = None if wanted is None else pytest.approx(wanted, rel=rel, abs=1e-300, nan_ok=True)
        assert (None if found is None else float(found)) == close, (macro, constants, row)


def test_the_taxonomy_formulas(connection):
    chance = random.Random(1)

    def real():
        return chance.choice(ODD) if chance.random() < 0.3 else chance.uniform(0, 12)

    def whole():
        return chance.choice([None, 0, 0, 1, 2, 7, 19])

    rows = [(whole(), whole(), real(), real(), real(), whole(), real()) for _ in range(400)]
    for (measure,) in connection.execute("SELECT measure FROM measures").fetchall():
        assert_agrees(connection, "lx_closeness_via", [measure], rows)
        for macro in "lx_score", "lx_rounded_mean":
            assert_agrees(connection, macro, [measure], [(value,) for value in [*ODD, -0.0, -2.5, 1 / 3]])
        assert_agrees(connection, "lx_relatedness", [measure], [(real(), real(), whole()) for _ in range(50)])
    poles = [(real(), chance.choice([None, 0, 300, -65025, -777])) for _ in range(200)]
    assert_agrees(connection, "lx_less_opposition", [], poles, rel=0)


def test_the_association_formulas(connection):
    chance = random.Random(2)
    rows = [tuple(chance.choice([0, 0, 1, 2, 9, 40, 3000]) for _ in "abcd") for _ in range(300)]
    with pytest.raises(duckdb.Error) as listed:
        connection.execute("SELECT lx_association_measure('?')")
    measures = str(listed.value).partition("Choose from: ")[2].partition(".")[0].split(", ")
    assert len(measures) >= 15
    for measure in measures:
        assert_agrees(connection, "lx_association", [measure], rows, rel=1e-9)


@pytest.fixture
def define(monkeypatch):
    """define(body) is the name of a new macro of x and y, as if the package had it."""
    macros = {}
    monkeypatch.setattr(formulas, "stored_objects", lambda: macros)

    def add(body):
        [macro] = _parse("similarity", f"CREATE MACRO lx_new_{abs(hash(body))}(x, y) AS {body};")
        macros[macro.name] = macro
        return macro

    return add


@pytest.mark.parametrize(
    "body",
    [
        "x / y - 0.1 * 3",
        "pow(x, y) + exp(1000 * x)",
        "ln(x) + sqrt(y) + log10(abs(x))",
        "CASE WHEN x < y OR NOT x <> 0 THEN least(x, y, 1) WHEN x >= y AND y IS NOT NULL THEN 'inf' END",
        "coalesce(nullif(x, y), greatest(x, y))",
        "(x IN (y, 1))::INTEGER + (x IS DISTINCT FROM y)::INTEGER",
        "round(x * 2.5) + round(y / 3, 2)",
        "list_reduce(list_transform([x, y], lambda z: z * y), lambda a, b: a - b) + [x, y][-1]",
    ],
)
def test_a_new_formula_needs_no_python(define, body):
    macro, values = define(body), [*ODD, 1.0, -1.0, -math.inf, 0.5, 3.0]
    with duckdb.connect() as connection:
        connection.execute(macro.sql)
        assert_agrees(connection, macro.name, [], [(x, y) for x in values for y in values])


@pytest.mark.parametrize("body", ["cbrt(x)", "(SELECT x)", "x::VARCHAR", "x.y"])
def test_other_sql_is_left_to_duckdb(define, body):
    with pytest.raises(BeyondPython):
        formula(define(body).name)
