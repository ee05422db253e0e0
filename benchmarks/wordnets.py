"""Loading and browsing wordnets, beside wn and NLTK.

python benchmarks/wordnets.py [--db FILE] [--nodes N]

FILE must hold WordNet 3.0 as its default lexicon, and Brown and WordNet must be among NLTK's data.
"""

import argparse
import importlib
import logging
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from harness import LEXDB, heading, process, report, seconds

import lexdb
from lexdb.loaders import nltk_data

_WN_ADD = "import sys, wn; wn.config.data_directory = sys.argv[2]; wn.add(sys.argv[1], progress_handler=None)"


class _MeasureIndexes(logging.Handler):
    """Sums the time of the queries that build the measures' indexes, which wn has no counterpart of."""

    seconds = 0.0

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.DEBUG and isinstance(record.args, tuple):
            query, took = record.args
            if str(query).startswith(("similarity/", "relatedness/", "text/")):
                self.seconds += float(str(took))


def load_lmf(db: lexdb.Database, folder: Path) -> None:
    file = folder / "english.xml"
    report("Export WordNet 3.0 as WN-LMF", f"{seconds(lambda: db.export_wordnet(file), 1):.1f} s")
    (folder / "wn").mkdir()
    theirs = process([sys.executable, "-c", _WN_ADD, file, folder / "wn"]).seconds
    indexes, log = _MeasureIndexes(), logging.getLogger("lexdb.queries")
    log.addHandler(indexes)
    log.setLevel(logging.DEBUG)
    ours = seconds(lambda: lexdb.load_wordnet(folder / "lmf.duckdb", file), 1)
    log.removeHandler(indexes)
    report("`wn.add` of that file", f"{theirs:.1f} s")
    report(
        "Load it, with every measure's index",
        f"{ours:.1f} s, {theirs / ours:.1f}x wn",
        "2x",
        theirs >= 2 * ours,
    )
    own = ours - indexes.seconds
    report("Of that, the wordnet with its closure and forms", f"{own:.1f} s, {theirs / own:.1f}x wn")


def lemmatise(db: lexdb.Database, tokens: list[str], nltk_wordnet: Any) -> None:
    from nltk.stem import WordNetLemmatizer

    lemmatizer = WordNetLemmatizer()
    nltk_wordnet.ensure_loaded()
    theirs = seconds(lambda: [lemmatizer.lemmatize(token) for token in tokens], 1)
    ours = seconds(lambda: db.lemmatize_all(tokens, "n"))
    report(
        "Lemmatise 1M Brown tokens", f"{ours:.2f} s, {theirs / ours:.0f}x NLTK", "10x", theirs >= 10 * ours
    )
    frame = pd.DataFrame({"token": tokens})
    db.session.connection.register("tokens", frame)
    in_sql = seconds(lambda: db.sql("SELECT max(lemmatize(token, pos := 'n')) FROM tokens"))
    report("The same in SQL", f"{in_sql:.2f} s, {theirs / in_sql:.0f}x NLTK")


def milliseconds(look_up: Callable[[str], object], keys: Sequence[str]) -> list[float]:
    times = []
    for key in keys:
        started = time.perf_counter()
        look_up(key)
        times.append(1000 * (time.perf_counter() - started))
    return times


def look_up(path: Path, tokens: list[str], nltk_wordnet: Any) -> None:
    words = random.Random(1).sample(sorted(set(tokens)), 5_000)
    with lexdb.open(path) as db:
        times = milliseconds(db.synsets, words)
    early, mean = statistics.mean(times[1:101]), statistics.mean(times)
    report("`synsets(word)`, the first call, which fetches the tables", f"{times[0]:.0f} ms")
    report("The same, mean of the next 100 words", f"{early:.2f} ms", "2 ms", early <= 2)
    report("The same, mean of all 5,000 words", f"{mean:.2f} ms", "2 ms", mean <= 2)
    report("NLTK once loaded, mean", f"{statistics.mean(milliseconds(nltk_wordnet.synsets, words)):.3f} ms")
    report("`lexdb show dog`, new process", f"{process([*LEXDB, 'show', 'dog', '--db', path]).seconds:.2f} s")


def walk(path: Path, nltk_wordnet: Any) -> None:
    theirs = seconds(
        lambda: [(each.lemma_names(), each.hypernyms()) for each in nltk_wordnet.all_synsets()], 1
    )
    with lexdb.open(path) as db:
        ours = seconds(lambda: [(each.lemmas(), each.hypernyms()) for each in db.all_synsets()], 1)
    report(
        "Walk all synsets, lemmas and hypernyms",
        f"{ours:.1f} s, {theirs / ours:.1f}x NLTK",
        "1x",
        ours <= theirs,
    )


def load_taxonomies(nodes: int, folder: Path) -> None:
    """Random trees in which each node's parent is any earlier node, so depth grows with the logarithm."""
    times = []
    for size in (nodes // 10, nodes):
        children = np.arange(1, size)
        parents = np.random.default_rng(1).integers(children)
        table = pd.DataFrame({"child": children, "parent": parents}).astype("str").radd("n")
        table.to_csv(folder / "tree.csv", index=False)
        cost = process([*LEXDB, "load", "wordnet", folder / "tree.csv", "--db", folder / f"{size}.duckdb"])
        report(f"Load a taxonomy of {size:,} nodes", f"{cost.seconds:.1f} s, {cost.gigabytes:.1f} GB")
        times.append(cost.seconds)
    growth = times[1] / times[0]
    report("Time for ten times the nodes", f"{growth:.1f}x", "near linear: 15x", growth <= 15)


def load_formats(terms: int, folder: Path) -> None:
    """One taxonomy with multiple inheritance, from each format."""
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    ontologies = importlib.import_module("ontologies")
    pairs = [(f"T:{a}", f"T:{b}") for a, b in np.random.default_rng(1).integers(terms, size=(2_000, 2))]
    scores = []
    for name, text in ontologies.texts(ontologies.generate(terms)):
        (folder / name).write_text(text)
        path = folder / f"{name}.duckdb"
        took = process([*LEXDB, "load", "wordnet", folder / name, "--db", path]).seconds
        report(f"Load {terms:,} terms from `{name}`", f"{took:.1f} s", "15 s", took <= 15)
        with lexdb.open(path) as db:
            scores.append(
                [db.synset_similarities(pairs, measure=it)["score"] for it in ("path", "wup", "lin")]
            )
    same = sum(np.array_equal(each, scores[0]) for each in scores)
    report("Formats with the same path, wup and lin of 2,000 pairs", f"{same}", "all", same == len(scores))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path, default=Path("lexdb.duckdb"))
    parser.add_argument("--nodes", type=int, default=1_000_000, help="the larger taxonomy; 0 skips both")
    arguments = parser.parse_args()

    import nltk

    nltk.data.path += [str(nltk_data.find(name).parent.parent) for name in ("wordnet", "brown")]
    from nltk.corpus import brown, wordnet

    tokens = [word.lower() for word in brown.words()][:1_000_000]
    heading("Wordnets")
    with tempfile.TemporaryDirectory() as folder, lexdb.open(arguments.db) as db:
        lemmatise(db, tokens, wordnet)
        walk(arguments.db, wordnet)
        look_up(arguments.db, tokens, wordnet)
        load_lmf(db, Path(folder))
        load_formats(50_000, Path(folder))
        if arguments.nodes:
            load_taxonomies(arguments.nodes, Path(folder))


if __name__ == "__main__":
    main()
