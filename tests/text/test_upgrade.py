"""The weights of a file that the first release wrote."""

import lzma
from pathlib import Path

import duckdb
import pytest

import lexdb

RELEASED = Path(__file__).parent.parent / "file" / "released" / "released.duckdb.xz"


@pytest.mark.parametrize(("synonym", "fitted"), [(1.196, False), (2.5, True)])
def test_weights_that_a_user_fitted_survive(tmp_path, synonym, fitted):
    path = tmp_path / "released.duckdb"
    path.write_bytes(lzma.decompress(RELEASED.read_bytes()))
    with duckdb.connect(path) as client:
        client.execute("UPDATE lx_text_weights SET synonym = ?", [synonym])
    lexdb.upgrade(path)
    with lexdb.open(path) as db:
        weights = db.sql(
            "SELECT synonym, fitted FROM lx_lexicons LEFT JOIN lx_text_weights USING (lexicon_id)"
        )
    assert set(weights.itertuples(index=False)) == {(synonym, fitted)}
