"""The default measure's accuracy and speed, and the speed of lesk, vector and hso, beside NLTK's path.

python benchmarks/relatedness.py lexdb.duckdb FOLDER_OF_GOLD_FILES
python benchmarks/relatedness.py lexdb.duckdb FOLDER_OF_GOLD_FILES --table    # every measure's accuracy
"""

import argparse
import random
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from harness import LEXDB, heading, process, report, seconds

import lexdb
from lexdb.loaders import nltk_data

GOLD = {
    "RG-65": "EN-RG-65.txt",
    "MC-30": "EN-MC-30.txt",
    "WS-353-SIM": "EN-WS-353-SIM.txt",
    "YP-130": "EN-YP-130.txt",
    "SimVerb dev": "SimVerb-500-dev.txt",
    "WS-353-REL": "EN-WS-353-REL.txt",
    "MTurk-771": "EN-MTurk-771.txt",
    "MEN dev": "MEN_dataset_lemma_form.dev",
}
TARGETS = {"RG-65": 0.82, "WS-353-SIM": 0.68, "SimVerb dev": 0.56}
FREQUENT_NOUNS = """SELECT form FROM lx_forms SEMI JOIN lx_nouns USING (lexicon_id, form)
    WHERE lexicon_id = lx_lexicon_id(NULL) AND pos = 'n' AND form = base
    ORDER BY tag_count DESC, form LIMIT 5000"""
LEMMAS = "SELECT DISTINCT word FROM lx_senses WHERE lexicon_id = lx_lexicon_id(NULL) ORDER BY word"
MATRIX = "import lexdb, sys; lexdb.open(sys.argv[1]).similarity_matrix(sys.argv[2:])"


def distinct_pairs(words: list[str], count: int) -> pd.DataFrame:
    cells = random.Random(0).sample(range(len(words) ** 2), count)
    return pd.DataFrame(
        [(words[cell // len(words)], words[cell % len(words)]) for cell in cells], columns=["a", "b"]
    )


def nltk_rate(pairs: pd.DataFrame) -> float:
    """Word pairs a second under NLTK's path. NLTK has none of the four measures here."""
    import nltk
    from nltk.corpus import wordnet

    nltk.data.path.append(str(nltk_data.find("wordnet").parent.parent))
    wordnet.ensure_loaded()

    def score() -> None:
        for a, b in pairs.to_numpy():
            max(x.path_similarity(y) for x in wordnet.synsets(a, "n") for y in wordnet.synsets(b, "n"))

    return len(pairs) / seconds(score, 1)


def accuracy(db: lexdb.Database, folder: Path) -> None:
    heading("Spearman of the default, counting unknown words against it")
    for name, target in TARGETS.items():
        default, path = db.evaluate_words(folder / GOLD[name], measure="default,path")["spearman_all"]
        report(name, f"{default:.3f} (path: {path:.3f})", str(target), default >= target)


def accuracy_table(db: lexdb.Database, folder: Path) -> None:
    rows = db.evaluate_words([folder / file for file in GOLD.values()], measure="all")
    print(f"| Measure | {' | '.join(GOLD)} |\n|---{'|---' * len(GOLD)}|")
    for measure, files in rows.groupby("measure", sort=False):
        print(f"| `{measure}` | {' | '.join(f'{value:.2f}' for value in files['spearman_all'])} |")


def batches(db: lexdb.Database, nouns: list[str]) -> None:
    heading("Pairs a second")
    pairs = distinct_pairs(nouns, 300_000)
    peer = nltk_rate(pairs[:400])
    report("NLTK, path, frequent nouns", f"{peer:,.0f}")
    rate = len(pairs) / seconds(partial(db.word_similarities, pairs))
    report(
        "Default, 300k pairs of frequent nouns",
        f"{rate:,.0f} ({rate / peer:,.0f}x)",
        "200,000",
        rate >= 200_000,
    )
    rare = distinct_pairs(db.sql(LEMMAS)["word"].tolist(), len(pairs))
    report(
        "Default, 300k pairs of any lemmas",
        f"{len(rare) / seconds(partial(db.word_similarities, rare)):,.0f}",
    )
    db.session.connection.register("pairs", pairs)
    scalar = len(pairs) / seconds(partial(db.sql, "SELECT word_similarity(a, b) FROM pairs"))
    report("Default, scalar macro over the nouns", f"{scalar:,.0f}", "half the batch's", scalar >= rate / 2)
    with tempfile.TemporaryDirectory() as folder:
        pairs.to_csv(Path(folder, "in.csv"), index=False)
        cost = process(
            [*LEXDB, "sim", "--db", db.path, "--pairs", f"{folder}/in.csv", "-o", f"{folder}/out.csv"]
        )
    report("Default, `lexdb sim --pairs`, CSV to CSV", f"{len(pairs) / cost.seconds:,.0f}")
    for measure in "lesk", "vector", "hso":
        slow = 10_000 / seconds(partial(db.word_similarities, pairs[:10_000], measure=measure), 1)
        report(f"{measure}, 10k pairs of frequent nouns", f"{slow:,.0f} ({slow / peer:,.0f}x)")


def searches(db: lexdb.Database, nouns: list[str]) -> None:
    heading("Single pairs, searches and matrices under the default")
    pairs = distinct_pairs(nouns, 300).to_numpy()
    one = statistics.median(seconds(partial(db.word_similarity, a, b), 1) for a, b in pairs)
    report("One word pair, warm", f"{one * 1000:.1f} ms", "3 ms", one <= 0.003)
    words = random.Random(0).sample(nouns, 1000)
    top = statistics.median(seconds(partial(db.nearest_words, word, pos="n"), 1) for word in words[:50])
    report("Top 10 over all nouns", f"{top * 1000:.0f} ms", "50 ms", top <= 0.05)
    many = seconds(partial(db.nearest_words, words, pos="n"), 1)
    report("The same for 1,000 words", f"{many:.1f} s", "10 s", many <= 10)
    cost = process([sys.executable, "-c", MATRIX, db.path, *nouns[:2000]])
    report(
        "2,000 x 2,000 nouns, new process",
        f"{cost.seconds:.1f} s, {cost.gigabytes:.1f} GB",
        "2 GB",
        cost.gigabytes < 2,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("db", type=Path, help="a file that `lexdb build` made")
    parser.add_argument("gold", type=Path, help="a folder that holds " + ", ".join(GOLD.values()))
    parser.add_argument("--table", action="store_true", help="print only the accuracy of every measure")
    arguments = parser.parse_args()
    with lexdb.open(arguments.db) as db:
        if arguments.table:
            accuracy_table(db, arguments.gold)
            return
        nouns = db.sql(FREQUENT_NOUNS)["form"].tolist()
        accuracy(db, arguments.gold)
        searches(db, nouns)
        batches(db, nouns)


if __name__ == "__main__":
    main()
