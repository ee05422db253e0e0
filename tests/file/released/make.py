"""Writes released.duckdb.xz and answers.json. Run it with the Python of an install of lexdb 0.1.0.

Everything in the file is made up here, the word frequencies included.
"""

import json
import lzma
import os
import tempfile
from pathlib import Path
from unittest import mock

import duckdb
import pandas as pd

import lexdb

HERE = Path(__file__).parent.absolute()

TAXONOMY = [
    ("thing", "", "thing", "whatever there is"),
    ("animal", "thing", "animal;beast", "a thing that moves and eats"),
    ("cat", "animal", "cat;pet", "a small animal that purrs"),
    ("dog", "animal", "dog;hound;pet", "an animal that barks"),
    ("puppy", "dog", "puppy", "a young dog"),
    ("vessel", "thing", "vessel", "a thing that floats"),
    ("boat", "vessel", "boat;small craft", "a small open vessel"),
    ("punt", "boat", "punt", "a flat boat"),
]
TEXTS = [
    "The cat saw a dog. The dog ran to the boat. A cat sat in the punt.",
    "The dog saw a cat. A puppy ran to the boat. The hound sat in the boat.",
    "A cat saw a puppy. The cat ran to the vessel. The dog sat in the boat. Birds sang.",
]
FREQUENCIES = {"the": 0.05, "a": 0.02, "cat": 1e-4, "dog": 2e-4, "boat": 5e-5}
PAIRS = [("cat", "dog"), ("puppy", "cat"), ("punt", "hound"), ("pet", "boats")]
QUERIES = [
    "SELECT kind, name FROM contents WHERE kind <> 'frequencies'",
    "SELECT synset, pos, definition FROM synsets",
    "SELECT lemma, synset FROM senses",
    "FROM my_pairs",
    "FROM my_scores",
    *(
        f"SELECT a, b, word_similarity(a, b, measure := '{measure}', senses := 'max'{ic}) FROM my_pairs"
        for measure, ic in [
            ("path", ""),
            ("wup", ""),
            ("lin", ", ic := 'counted'"),
            ("res", ", ic := 'counted'"),
        ]
    ),
    "SELECT corpus, tokens, types, sentences, documents FROM corpora",
    "SELECT word, count, sentences, documents FROM word_frequencies",
    "SELECT ngram, count FROM ngrams",
    "SELECT a, b, yule_q(a, b) FROM my_pairs",
    "SELECT count(*) FROM concordance('boat')",
    "SELECT word, probability FROM lm_next_words('ran to', k := 100, model := 'plain')",
    "SELECT word, probability FROM lm_next_words('a puppy', k := 100, model := 'mixed')",
]


def write(path):
    nodes = pd.DataFrame(TAXONOMY, columns=["child", "parent", "words", "definition"])
    with mock.patch("wordfreq.get_frequency_dict", return_value=FREQUENCIES):
        lexdb.load_taxonomy(path, nodes, "things")
    lexdb.load_texts(path, TEXTS, name="tales")
    lexdb.count_ic(path, name="counted", corpus="tales")
    lexdb.train_lm(path, name="plain", method="kneser_ney")
    lexdb.train_lm(path, name="mixed")
    lexdb.save_table(path, "my_pairs", pd.DataFrame(PAIRS, columns=["a", "b"]))
    with duckdb.connect(path) as client:
        client.execute(
            "CREATE VIEW my_scores AS SELECT word_similarity(a, b, measure := 'edge') FROM my_pairs"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write(file := Path("released.duckdb"))
        with duckdb.connect(file, read_only=True) as client:
            answers = {query: client.sql(query).order("ALL").fetchall() for query in QUERIES}
        lines = (f"  {json.dumps(query)}: {json.dumps(rows)}" for query, rows in answers.items())
        (HERE / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
        (HERE / "released.duckdb.xz").write_bytes(lzma.compress(file.read_bytes(), preset=9))
