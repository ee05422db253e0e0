"""Searching a corpus, beside Corpus Workbench's times for the same queries.

python benchmarks/corpus_queries.py FILE [--larger FILE]

FILE's corpus `un` is the 32M words of the UN General Debate, with a `year` for each speech. The queries for
adjectives need it tagged. The larger file has ten times the text.
"""

import argparse
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import heading, report, seconds

import lexdb

# With the processor seconds of Corpus Workbench 3.4.
QUERIES = {
    '"peace"': 0.01,
    '[pos="ADJ"] "peace"': 0.37,
    '"of" "the" [pos="ADJ"]': 0.18,
    '"peace" []{0,3} "security"': 0.06,
    '[pos="ADJ"] [pos="ADJ"]': 0.39,
}
DECADE = "year=1990..1999"


def calls(db: lexdb.Database) -> dict[str, tuple[Callable[[], object], float]]:
    """Each piece of work, with its target in seconds."""
    near = partial(db.collocates, "peace", corpus="un", within=DECADE)
    return {
        "The five queries, counted": (lambda: [count(db, query) for query in QUERIES], 0.5),
        "A word's first 20 lines": (partial(db.concordance, "peace", corpus="un"), 0.05),
        "A rate by year": (partial(db.distribution, "climat*", per="year", corpus="un"), 0.1),
        "Collocates in a decade": (near, 1),
        "The same, in a window": (partial(near, context="window"), 1),
        "Keywords of a decade": (partial(db.keywords, "un", within=DECADE), 1),
    }


def count(db: lexdb.Database, query: str) -> int:
    counting = "SELECT count(*) FROM query_hits(?, corpus := 'un')"
    return db.session.connection.execute(counting, [query]).fetchall()[0][0]


def timed(work: Callable[[], object]) -> tuple[float, str]:
    work()
    started = time.process_time()
    took = seconds(work, 3)
    return (
        took,
        f"{took * 1000:,.0f} ms ({(time.process_time() - started) / 3 * 1000:,.0f} of processor time)",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--larger", type=Path)
    given = parser.parse_args()
    os.environ.setdefault("LEXDB_MEMORY_LIMIT", "4GB")
    times = {}
    heading("Searching")
    with lexdb.open(given.file) as db:
        for query, peer in QUERIES.items():
            measured = timed(partial(count, db, query))[1]
            report(f"`{query}`: {count(db, query):,} hits", f"{measured}; Corpus Workbench {peer * 1000:.0f}")
        for name, (work, target) in calls(db).items():
            times[name], measured = timed(work)
            report(name, measured, f"{target * 1000:,.0f} ms", times[name] <= target)
    if given.larger:
        heading("At ten times the text, with a 4 GB limit")
        with lexdb.open(given.larger) as db:
            for name, (work, _) in calls(db).items():
                ratio = timed(work)[0] / times[name]
                report(name, f"{ratio:.1f}x as long", "12x", ratio <= 12)


if __name__ == "__main__":
    main()
