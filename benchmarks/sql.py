"""Similarity as an analyst writes it, from a bare DuckDB connection with a 2 GB limit.

python benchmarks/sql.py FILE [--seed N]

FILE must hold WordNet 3.0.
"""

import argparse
import random
import tempfile
from functools import partial
from pathlib import Path

import duckdb
from harness import heading, report, seconds
from similarity import distinct_pairs, frequent_nouns

import lexdb

SCORES = "SELECT avg(word_similarity(a, b, measure := {}, senses := {}, pos := {}, ic := {})) FROM {}"
MIXED = """
    CREATE TEMP TABLE mixed AS
    SELECT a, b,
        ['lin', 'res', 'wup', 'path'][1 + rowid % 4] AS measure,
        ['max', 'weighted'][1 + rowid // 4 % 2] AS senses,
        ['n', 'v'][1 + rowid // 8 % 2] AS pos,
        ['tags', 'seco'][1 + rowid // 16 % 2] AS ic
    FROM pairs
"""


def against(work, ours, theirs, what, most):
    report(work, f"{ours:.2f} s, {ours / theirs:.2f} of {what}", f"{most} at most", ours <= most * theirs)


def options_from_columns(run):
    from_columns = partial(SCORES.format, "measure", "senses", "pos", "ic")
    for senses in ("max", "weighted"):
        constants = ["'lin'", f"'{senses}'", "'n'", "'tags'"]
        run(
            "CREATE OR REPLACE TEMP TABLE same AS "
            f"FROM pairs, (VALUES ({', '.join(constants)})) AS options (measure, senses, pos, ic)"
        )
        ours = seconds(partial(run, from_columns("same")), 1)
        theirs = seconds(partial(run, SCORES.format(*constants, "same")), 1)
        against(f"1M rows, lin {senses}, four options from columns", ours, theirs, "constants", 2)
    run(MIXED)
    ours, theirs = seconds(partial(run, from_columns("mixed")), 1), 0
    for options in run("SELECT DISTINCT measure, senses, pos, ic FROM mixed"):
        rows = f"mixed WHERE (measure, senses, pos, ic) = {options}"
        theirs += seconds(partial(run, SCORES.format(*map(repr, options), rows)), 1)
    against("1M rows with 32 mixtures of them", ours, theirs, "a query of constants for each", 2)


def batches(run, db, pairs):
    ours = seconds(
        partial(run, "CREATE OR REPLACE TEMP TABLE t AS FROM word_similarities('pairs', 'lin', pos := 'n')")
    )
    python = seconds(partial(db.word_similarities, pairs, measure="lin", pos="n"))
    against("`word_similarities`, 1M rows into a table", ours, python, "Python's time", 1.1)


def lateral(run, db, nouns):
    for measure in ("default", "lin"):
        query = (
            f"SELECT count(*) FROM unnest($1) AS t (w), nearest_words(w, measure := '{measure}', pos := 'n')"
        )
        ours = seconds(partial(run, query, [nouns]), 1)
        python = seconds(partial(db.nearest_words, nouns, measure=measure, pos="n"), 1)
        against(f"`nearest_words` for 1,000 rows, {measure}", ours, python, "Python's time", 2)


def glosses(run):
    for measure in ("lesk", "vector"):
        query = f"SELECT avg(word_similarity(a, b, '{measure}', pos := 'n')) FROM (FROM pairs LIMIT 100000)"
        report(
            f"`word_similarity` by {measure}, 100,000 rows",
            f"{seconds(partial(run, query), 1):.0f} s",
            "finishes",
            True,
        )


def main(arguments, spill):
    heading("In a bare client, with 2 GB")
    chance = random.Random(arguments.seed)
    config = {"memory_limit": "2GB", "temp_directory": spill}
    with (
        duckdb.connect(arguments.file, read_only=True, config=config) as bare,
        lexdb.open(arguments.file) as db,
    ):

        def run(query, values=None):
            return bare.execute(query, values).fetchall()

        nouns = frequent_nouns(db, chance)
        pairs = distinct_pairs(chance, nouns, 1_000_000)
        bare.register("given", pairs)
        run("SET enable_progress_bar = false; CREATE TEMP TABLE pairs AS FROM given")
        options_from_columns(run)
        batches(run, db, pairs)
        lateral(run, db, nouns[:1000])
        glosses(run)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args(), scratch)
