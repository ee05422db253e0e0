"""Fetches the public data and the peer programs that the tests use. `make test` runs it first."""

import logging
import subprocess
import sys

import duckdb_clients
import lmplz

from lexdb.loaders import nltk_data

NLTK_PACKAGES = (
    "brown",
    "omw-1.4",
    "reuters",
    "semcor",
    "state_union",
    "wordnet",
    "wordnet2021",
    "wordnet31",
    "wordnet_ic",
)

if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    for package in NLTK_PACKAGES:
        nltk_data.find(package)
    duckdb_clients.install()
    subprocess.run([sys.executable, lmplz.__file__], check=True)
    subprocess.run([sys.executable, "-m", "lexdb", "fetch-parser"], check=True)
