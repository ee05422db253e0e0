"""Speed, search recall and accuracy of text similarity.

    python benchmarks/sentences.py DATABASE FOLDER [--accuracy] [--held-out] [--queries N]

FOLDER holds SemEval's STS files, named like 2014.images.test.tsv, and SICK.
"""

import argparse
import itertools
import shutil
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from harness import LEXDB, heading, process, report, seconds

import lexdb
from lexdb.loaders import nltk_data
from lexdb.loaders.tables.gold import read_golds

PAIR = ("A man plays a guitar.", "Someone is playing an instrument.")


def speed(db: lexdb.Database, pairs: pd.DataFrame) -> None:
    heading("Text similarity")
    db.session.connection.register("pairs", pairs)
    db.session.connection.register("named", pairs.assign(name=pd.Series(dtype="str")))
    for route, work in {
        "Python": lambda: db.text_similarities(pairs),
        "SQL": lambda: db.sql("SELECT text_similarity(a, b) FROM pairs"),
        "SQL, lexicon from a column": lambda: db.sql(
            "SELECT text_similarity(a, b, lexicon := name) FROM named"
        ),
    }.items():
        rate = len(pairs) / seconds(work)
        report(f"{len(pairs):,} distinct pairs, {route}", f"{rate:,.0f} a second", "20,000", rate >= 20_000)
    with tempfile.TemporaryDirectory() as folder:
        pairs.to_csv(file := Path(folder, "pairs.csv"), index=False)
        cost = process([*LEXDB, "textsim", "--pairs", file, "--format", "csv", "--db", db.path])
    report("The same from a CSV file, whole command", f"{cost.seconds:.1f} s, {cost.gigabytes:.1f} GB")
    rate = len(pairs) / seconds(lambda: db.text_similarities(pairs, method="idf"), 1)
    report("The same, method idf (equation 7)", f"{rate:,.0f} a second")
    report(
        "Equation 7 over NLTK, 500 of those pairs",
        f"{nltk_rate(pairs.sample(500, random_state=0)):,.0f} a second",
    )
    one = seconds(lambda: db.text_similarity(*PAIR), 21)
    report("One pair, Python", f"{one * 1000:.0f} ms", "30 ms", one <= 0.03)
    report("One pair, whole command", f"{process([*LEXDB, 'textsim', *PAIR, '--db', db.path]).seconds:.2f} s")
    long_a, long_b = (" ".join(" ".join(pairs[side]).split()[:10_000]) for side in "ab")
    report(
        "Two texts of 10,000 words", f"{seconds(lambda: db.text_similarity(long_a, long_b)) * 1000:.0f} ms"
    )


def nltk_rate(pairs: pd.DataFrame) -> float:
    """Pairs a second for the word comparisons alone, with NLTK loaded and its answers cached."""
    import nltk
    from nltk.corpus import wordnet, wordnet_ic

    nltk.data.path += [str(nltk_data.find(package).parent.parent) for package in ("wordnet", "wordnet_ic")]
    ic = wordnet_ic.ic("ic-brown-add1.dat")
    wordnet.ensure_loaded()

    @cache
    def best(one: str, other: str) -> float:
        senses = (itertools.product(wordnet.synsets(one, pos), wordnet.synsets(other, pos)) for pos in "nv")
        return max((x.jcn_similarity(y, ic) for x, y in itertools.chain(*senses)), default=0)

    def words(text: str) -> list[str]:
        return [word for word in nltk.wordpunct_tokenize(text.lower()) if len(word) > 3]

    couples = [couple for a, b in pairs.to_numpy() for couple in itertools.product(words(a), words(b))]
    return len(pairs) / seconds(lambda: [best(*couple) for couple in couples], 1)


def search(db: lexdb.Database, pairs: pd.DataFrame, size: int) -> None:
    """The table holds the rated sentences, filled up with WordNet's definitions. No query is in it."""
    heading("Searching 100,000 texts")
    queries = pairs["a"].drop_duplicates().sample(size, random_state=0)
    pool = pd.concat(
        [pairs["a"], pairs["b"], db.sql("SELECT definition FROM synsets ORDER BY 1")["definition"]]
    )
    texts = pool[~pool.isin(queries)].drop_duplicates()[:100_000]
    db.session.connection.register("given", pd.DataFrame({"text": texts}))
    db.sql("CREATE TEMP TABLE texts AS FROM given")
    times, found = [], []
    for query in queries:
        times.append(seconds(lambda query=query: db.nearest_texts(query, "texts")))
        best = db.text_similarities(pd.DataFrame({"a": query, "b": texts}))["score"].nlargest(10)
        given = Counter(db.nearest_texts(query, "texts")["score"])
        found += [
            (score, turn < given[score]) for score, count in Counter(best).items() for turn in range(count)
        ]
    typical = float(np.median(times))
    report(
        "Top 10, no index",
        f"{typical * 1000:.0f} ms (slowest {max(times) * 1000:.0f})",
        "200 ms",
        typical <= 0.2,
    )
    db.session.connection.register("queries", pd.DataFrame({"query": queries}))
    each = seconds(lambda: db.sql("FROM queries, nearest_texts(query, 'texts')"), 1) / size
    report(f"The same for {size} queries in one lateral call", f"{each * 1000:.0f} ms each")
    for least in (0, 0.5):
        hits = [hit for score, hit in found if score >= least]
        report(f"Of the true top 10s, those scoring {least} or more", f"{sum(hits)} of {len(hits)} found")
    report(
        "scikit-learn's tf-idf, indexing and one query", f"{seconds(lambda: tf_idf(texts, PAIR[0]), 1):.2f} s"
    )
    report("Near-duplicates at 0.8", f"{seconds(lambda: db.near_duplicates('texts'), 1):.1f} s")


def tf_idf(texts: pd.Series, query: str) -> np.ndarray:
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectors = TfidfVectorizer()
    return np.argsort((vectors.fit_transform(texts) @ vectors.transform([query]).T).toarray().ravel())[-10:]


def duplicate_recall(db: lexdb.Database, pairs: pd.DataFrame) -> None:
    sample = pairs.sample(300, random_state=0)
    texts = list(dict.fromkeys([*sample["a"], *sample["b"]]))
    scores = db.text_similarities(list(itertools.combinations(texts, 2)))["score"]
    for threshold in (0.9, 0.8, 0.7, 0.6):
        found, exhaustive = len(db.near_duplicates(texts, threshold=threshold)), (scores >= threshold).sum()
        report(f"Near-duplicates at {threshold} among {len(texts)} texts", f"{found} of {exhaustive} found")


def accuracy(db: lexdb.Database, files: list[Path]) -> None:
    rows = db.evaluate_sentences(files, method="all")
    table = rows.pivot(index="file", columns="method", values="pearson")[rows["method"].unique()]
    of_2014 = rows[rows["file"].str.startswith("2014")]
    table.loc["STS 2014"] = (of_2014["pearson"] * of_2014["pairs"]).groupby(of_2014["method"]).sum() / 3750
    print(f"\nPearson\n{table.round(3).to_string()}\n\nPairs scored")
    print(rows.pivot(index="file", columns="method", values="scored").to_string())


def held_out(path: Path, files: list[Path]) -> None:
    heading("Accuracy")
    of_2014 = [file for file in files if file.name.startswith("2014")]
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(path, folder)
        lexdb.fit_sentences(copy, [file for file in files if file not in of_2014])
        with lexdb.open(copy) as db:
            *each, mean = db.evaluate_sentences(of_2014).itertuples()
    for row in each:
        report(str(row.file), f"{row.pearson:.3f}")
    report(
        "STS 2014, with weights fitted on the other sets", f"{mean.pearson:.4f}", "0.78", mean.pearson >= 0.78
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--queries", type=int, default=10, help="each costs one exhaustive search")
    parser.add_argument("--accuracy", action="store_true", help="only score every set by every method")
    parser.add_argument("--held-out", action="store_true", help="only refit without STS 2014, and score it")
    arguments = parser.parse_args()
    files = sorted(arguments.folder.iterdir())
    if arguments.held_out:
        return held_out(arguments.database, files)
    with lexdb.open(arguments.database) as db:
        if arguments.accuracy:
            return accuracy(db, files)
        pairs = pd.concat(read_golds(files).values(), ignore_index=True)[["a", "b"]].drop_duplicates()
        speed(db, pairs)
        search(db, pairs, arguments.queries)
        return duplicate_recall(db, pairs)


if __name__ == "__main__":
    main()
