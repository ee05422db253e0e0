"""Finding NLTK's data, with a local stand-in for each outside source."""

import stat
import zipfile

import nltk
import pytest
from nltk.downloader import Downloader

import lexdb
from lexdb.loaders import nltk_data


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with no data, no conda client, and an NLTK server that is out of reach."""
    monkeypatch.setenv("LEXDB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LEXDB_DATA_SOURCE", "auto")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("NLTK_DATA", raising=False)
    monkeypatch.setattr(nltk.data, "path", [])

    def out_of_reach(*_):
        raise OSError("no route")

    monkeypatch.setattr(Downloader, "corpora", out_of_reach)
    return tmp_path


def test_data_on_the_machine_comes_first(machine, monkeypatch):
    (machine / "corpora").mkdir()
    zipfile.ZipFile(machine / "corpora" / "brown.zip", "w").close()
    monkeypatch.setenv("NLTK_DATA", str(machine))
    assert nltk_data.find("brown") == machine / "corpora" / "brown.zip"


def test_conda_forge_is_the_fallback_and_is_asked_once(machine, caplog):
    client = machine / "micromamba"
    client.write_text(f"""#!/bin/sh
        PATH=/usr/bin:/bin; echo called >> {machine}/calls
        while [ "$1" != --prefix ]; do shift; done
        for name in brown reuters; do
            mkdir -p $2/lib/nltk_data/corpora/$name; echo text > $2/lib/nltk_data/corpora/$name/a
        done
    """)
    client.chmod(stat.S_IRWXU)
    assert [(nltk_data.find(name) / "a").read_text() for name in ("brown", "reuters")] == ["text\n"] * 2
    assert (machine / "calls").read_text() == "called\n"
    assert "out of reach; turning to conda-forge" in caplog.text


def test_with_no_source_the_message_says_what_to_do(machine):
    with pytest.raises(
        lexdb.MissingDataError, match=r"Install micromamba.*nltk\.downloader wordnet.*NLTK_DATA"
    ):
        lexdb.build(machine / "new.duckdb")
    assert not (machine / "new.duckdb").exists()
