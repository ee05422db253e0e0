import shutil

import pandas as pd
import pytest

import lexdb

SECRET = "zanzibar quokka xylophone"


@pytest.fixture(scope="session")
def team_path(build_once, empty_path):
    def make(path):
        shutil.copy(empty_path, path)
        rows = [("animal", "", "animal"), ("cat", "animal", "cat;pet"), ("dog", "animal", "dog;pet")]
        lexdb.load_taxonomy(path, pd.DataFrame(rows, columns=["child", "parent", "words"]), "animals")
        lexdb.load_texts(path, ["The cat saw a dog. The dog ran. A cat sat. Birds sang."], name="news")
        lexdb.load_texts(path, [f"The password is {SECRET}."], name="private")

    return build_once("team", make)


@pytest.fixture
def team(team_path, tmp_path):
    """A small file with a lexicon and two corpora, alone in its folder."""
    (tmp_path / "shared").mkdir()
    return shutil.copy(team_path, tmp_path / "shared" / "team.duckdb")


@pytest.fixture
def ask():
    """ask(path, query) gives the query's rows as lists."""

    def run(path, query):
        with lexdb.open(path) as db:
            return db.sql(query).to_numpy().tolist()

    return run


@pytest.fixture
def client():
    """client(path, script) writes to the file as any DuckDB client could."""
    import duckdb

    def run(path, script):
        with duckdb.connect(path) as connection:
            connection.execute(script)

    return run
