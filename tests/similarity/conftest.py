import shutil

import pytest

import lexdb
from lexdb.loaders import sources


@pytest.fixture(scope="session")
def brown(build_once, wordnet_path):
    """WordNet with Pedersen's unsmoothed Brown file as the IC model 'brown'."""

    def make(path):
        shutil.copy(wordnet_path, path)
        lexdb.load_ic(path, "nltk:wordnet_ic/ic-brown.dat", name="brown")

    with lexdb.open(build_once("brown-ic", make)) as db:
        yield db


@pytest.fixture(scope="session")
def nltk_ic(tmp_path_factory):
    """nltk_ic(text) is what NLTK reads from an IC file; with no text, from Pedersen's Brown."""
    import nltk
    from nltk.corpus.reader import WordNetICCorpusReader

    def read(text=None):
        folder = tmp_path_factory.mktemp("ic")
        with sources.opened(["nltk:wordnet_ic/ic-brown.dat"]) as [member]:
            (folder / "ic.dat").write_text(text or member.text())
        nltk.data.path.append(str(folder))
        return WordNetICCorpusReader(str(folder), ["ic.dat"]).ic("ic.dat")

    return read
