"""Finding NLTK's data, with a local stand-in for each outside source."""

import hashlib
import io
import stat
import zipfile

import nltk
import pytest
from nltk.downloader import Downloader

import lexdb
from lexdb.loaders import nltk_data, sources, spacy_parses

LIST_CORPORA = Downloader.corpora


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


def test_two_parts_of_one_package_are_both_read(machine, monkeypatch):
    (machine / "corpora").mkdir()
    with zipfile.ZipFile(machine / "corpora" / "omw.zip", "w") as archive:
        for name in ("arb", "fra", "heb"):
            archive.writestr(f"omw/{name}/words", name)
    monkeypatch.setenv("NLTK_DATA", str(machine))
    with sources.opened(["nltk:omw/heb", "nltk:omw/arb"]) as files:
        assert [file.text() for file in files] == ["heb", "arb"]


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


def test_nltk_downloads_into_a_cache_that_a_group_may_write_to(machine, monkeypatch):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("brown/a", "text")
    content, url = packed.getvalue(), "https://nltk.invalid/corpora/brown.zip"
    index = f"""<nltk_data><packages><package id="brown" url="{url}" subdir="corpora" unzip="1"
        size="{len(content)}" unzipped_size="4" checksum="{hashlib.md5(content).hexdigest()}"
        sha256_checksum="{hashlib.sha256(content).hexdigest()}"/></packages><collections/></nltk_data>"""
    monkeypatch.setattr(Downloader, "corpora", LIST_CORPORA)
    monkeypatch.setattr(
        "nltk.downloader.urlopen", lambda asked, **_: io.BytesIO(content if asked == url else index.encode())
    )
    for folder in (machine / "cache", machine / "cache" / "nltk_data"):
        folder.mkdir()
        folder.chmod(0o775)
    assert nltk_data.find("brown") == machine / "cache" / "nltk_data" / "corpora" / "brown"
    assert (nltk_data.find("brown") / "a").read_text() == "text"


def test_conda_is_given_a_python_to_lay_the_parser_beside(machine, monkeypatch):
    client = machine / "conda"
    client.write_text("""#!/bin/sh
        PATH=/usr/bin:/bin
        case "$*" in *" python="*) ;; *) echo "Please make sure python is installed" >&2; exit 1;; esac
        while [ "$1" != --prefix ]; do shift; done
        model=$2/lib/python3/site-packages/en_core_web_sm/en_core_web_sm-3.8.0
        mkdir -p $model $2/bin; touch $model/config.cfg $2/bin/python
    """)
    client.chmod(stat.S_IRWXU)
    monkeypatch.setattr(spacy_parses.importlib.util, "find_spec", lambda _: None)
    spacy_parses.fetch_model()
    assert [
        path.name for path in (machine / "cache").rglob("*") if path.is_file() and path.suffix != ".lock"
    ] == ["config.cfg"]
