"""Fixtures that every subject shares. The real data is built once and never written to again."""

import os
import shutil
from pathlib import Path

import filelock
import pytest
from click.testing import CliRunner

import lexdb
from lexdb.cli import main
from lexdb.core.writer import writing
from lexdb.loaders import nltk_data

os.environ.setdefault("LEXDB_DATA_SOURCE", "local")  # `make test` fetches the data beforehand


@pytest.fixture(scope="session")
def build_once(tmp_path_factory, worker_id):
    """build_once(name, make) gives a file that make(path) writes, once for all test processes.

    Set LEXDB_TEST_FILES to a folder to keep these files between runs.
    """
    base = tmp_path_factory.getbasetemp()
    folder = Path(os.environ.get("LEXDB_TEST_FILES") or (base if worker_id == "master" else base.parent))
    folder.mkdir(parents=True, exist_ok=True)

    def build(name, make):
        path, partial = folder / f"{name}.duckdb", folder / f"{name}-partial.duckdb"
        with filelock.FileLock(folder / f"{name}.lock"):
            if not path.exists():
                make(partial)
                partial.rename(path)
            try:
                lexdb.open(path).close()
            except lexdb.DatabaseFileError:  # it was kept from a run with other stored SQL
                lexdb.upgrade(path)
        return path

    return build


@pytest.fixture(scope="session")
def empty_path(build_once):
    def make(path):
        with writing(path):
            pass

    return build_once("empty", make)


@pytest.fixture
def path(empty_path, tmp_path):
    """A lexdb file with nothing loaded, for this test to write to."""
    return shutil.copy(empty_path, tmp_path / "test.duckdb")


@pytest.fixture(scope="session")
def wordnet_path(build_once):
    """The file that `lexdb build` makes. Copy it before writing."""
    return build_once("wordnet", lexdb.build)


@pytest.fixture(scope="session")
def wordnet(wordnet_path):
    with lexdb.open(wordnet_path) as db:
        yield db


@pytest.fixture(scope="session")
def nltk_reader():
    """nltk_reader('wordnet31') is NLTK's own reader of that package."""
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    class Reader(WordNetCorpusReader):
        def map_wn(self, version="wordnet"):
            """NLTK maps to 3.0 for its multilingual data, which takes seconds and is not needed here."""

    def read(package):
        found = nltk_data.find(package)
        nltk.data.path.append(str(found.parent.parent))
        return Reader(
            nltk.data.find(f"corpora/{found.name}/{package}/" if found.is_file() else f"corpora/{package}"),
            None,
        )

    return read


@pytest.fixture(scope="session")
def nltk_wordnet(nltk_reader):
    return nltk_reader("wordnet")


@pytest.fixture
def cli():
    """cli('sim', 'car', 'bus', '--db', path) runs the command in this process."""

    def run(*arguments, stdin=None):
        return CliRunner().invoke(
            main, [str(each) for each in arguments], input=stdin, catch_exceptions=False
        )

    return run
