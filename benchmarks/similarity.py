"""Word and synset similarity beside NLTK and wn, with names in and a DataFrame out.

python benchmarks/similarity.py [--db FILE] [--seed N] [--no-wn]

Without FILE it times `lexdb build` first. FILE must hold WordNet 3.0 and Pedersen's Brown file as 'brown'.
"""

import argparse
import itertools
import random
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from harness import LEXDB, heading, process, report, seconds

import lexdb
from lexdb.loaders import nltk_data, sources

BROWN = "nltk:wordnet_ic/ic-brown.dat"

NLTK_SCRIPT = """
import sys, nltk
nltk.data.path[:0] = sys.argv[1:]
from nltk.corpus import wordnet
print(max(x.path_similarity(y) for x in wordnet.synsets('car', 'n') for y in wordnet.synsets('bus', 'n')))
"""
MATRIX_SCRIPT = """
import sys, lexdb
words = open(sys.argv[2]).read().split()
db = lexdb.open(sys.argv[1])
db.similarity_matrix(words[:2000], words[-2000:], measure='res', senses='weighted', ic='brown')
"""


class Nltk:
    """Rates in pairs a second. Its synsets are read beforehand, so it is timed at its best."""

    def __init__(self):
        import nltk

        self.folders = [
            str(nltk_data.find(name).parent.parent) for name in ("wordnet", "wordnet_ic", "omw-1.4")
        ]
        nltk.data.path[:0] = self.folders
        from nltk.corpus import wordnet, wordnet_ic

        self.wordnet, self.ic = wordnet, wordnet_ic.ic("ic-brown.dat")

    def score(self, measure, x, y):
        arguments = [self.ic] if measure in {"res", "lin", "jcn"} else []
        return getattr(x, f"{measure}_similarity")(y, *arguments)

    def synset_rate(self, measure, pairs):
        find = self.wordnet.synset
        return rate(lambda: [self.score(measure, find(a), find(b)) for a, b in pairs], len(pairs))

    def word_rate(self, measure, pairs):
        def best(a, b):
            senses = itertools.product(self.wordnet.synsets(a, "n"), self.wordnet.synsets(b, "n"))
            return max(self.score(measure, x, y) for x, y in senses)

        return rate(lambda: [best(a, b) for a, b in pairs], len(pairs))


def rate(work, size, repeats=3):
    return size / seconds(work, repeats)


def distinct_pairs(chance, items, size):
    cells = chance.sample(range(len(items) ** 2), size)
    return pd.DataFrame(
        [(items[cell // len(items)], items[cell % len(items)]) for cell in cells], columns=["a", "b"]
    )


def frequent_nouns(db, chance):
    nouns = db.sql(
        "SELECT lower(lemma) AS noun FROM senses WHERE pos = 'n' "
        "GROUP BY 1 ORDER BY sum(tag_count) DESC, 1 LIMIT 4000"
    )["noun"].tolist()
    chance.shuffle(nouns)
    return nouns


def rows(frame, size):
    return frame.head(size).to_numpy().tolist()


def compare(work, ours, theirs, target):
    """The targets are in millions of pairs a second."""
    report(work, f"{ours:,.0f} a second, {ours / theirs:,.0f}x NLTK", f"{target}M", ours >= target * 1e6)


def through_sql(db, macro, pairs, **options):
    named = "".join(f", {name} := ${name}" for name in options)
    db.sql("CREATE OR REPLACE TEMP TABLE pairs AS FROM given", tables={"given": pairs})
    ours = rate(lambda: db.sql(f"SELECT {macro}(a, b{named}) FROM pairs", options), len(pairs))
    report(f"The same by `{macro}` over a table", f"{ours:,.0f} a second")


def synset_pairs(db, nltk, pairs):
    for measure in ("res", "lin", "jcn", "path", "lch", "wup"):
        theirs = nltk.synset_rate(measure, rows(pairs, 30_000 if measure in {"res", "lin", "jcn"} else 2_000))
        score = partial(db.synset_similarities, measure=measure, ic="brown")
        ours = rate(partial(score, pairs), len(pairs))
        compare(f"1M noun synset pairs, {measure}", ours, theirs, 2.6)
        if measure == "lin":
            through_sql(db, "synset_similarity", pairs, measure=measure, ic="brown")
            slower = ours / rate(partial(score, list(pairs.itertuples(False, None))), len(pairs))
            report(
                "The same from a list of tuples", f"{slower:.2f} of the time", "1.5 at most", slower <= 1.5
            )


def word_pairs(db, pairs, theirs):
    for measure, senses, target in [
        ("res", "max", 1.21),
        ("lin", "max", 1.34),
        ("wup", "max", 1.63),
        ("res", "weighted", 0.86),
        ("lin", "weighted", 0.5),
        ("default", None, 0.56),
    ]:
        options = {"measure": measure, "senses": senses, "pos": "n", "ic": "brown"}
        ours = rate(partial(db.word_similarities, pairs, **options), len(pairs))
        compare(f"300k pairs of frequent nouns, {measure} {senses or ''}".strip(), ours, theirs, target)
        if measure in {"lin", "default"}:
            through_sql(db, "word_similarity", pairs, **options)


def matrices(db, nouns, theirs, folder):
    for measure, senses, target in [("lin", "max", 8.6), ("res", "weighted", 3.6), ("default", None, 4.4)]:
        options = {"measure": measure, "senses": senses, "pos": "n", "ic": "brown"}
        ours = rate(partial(db.similarity_matrix, nouns[:2000], nouns[-2000:], **options), 4_000_000)
        compare(f"2,000 x 2,000 frequent nouns, {measure} {senses or ''}".strip(), ours, theirs, target)
    (folder / "nouns.txt").write_text("\n".join(nouns))
    peak = process([sys.executable, "-c", MATRIX_SCRIPT, db.path, folder / "nouns.txt"]).gigabytes
    report("Peak memory of the weighted matrix", f"{peak:.2f} GB", "2 GB", peak < 2)


def latencies(db, nouns):
    def median(call, arguments):
        return 1000 * statistics.median(seconds(partial(call, *each), 1) for each in arguments)

    took = median(lambda *pair: db.sql("SELECT word_similarity(?, ?)", pair), itertools.pairwise(nouns[:20]))
    report("One word pair by the macro", f"{took:.0f} ms")
    for measure in ("default", "lin"):
        nearest = partial(db.nearest_words, measure=measure, pos="n")
        took = median(nearest, zip(nouns[:15]))
        report(f"Top 10 of all nouns, {measure}", f"{took:.0f} ms", "50 ms", took <= 50)
        took = seconds(partial(nearest, nouns[:1000]), 1)
        report("The same for 1,000 words", f"{took:.1f} s", "10 s", took <= 10)


def command_line(db, nltk, pairs, folder):
    theirs = process([sys.executable, "-c", NLTK_SCRIPT, *nltk.folders]).seconds
    ours = statistics.median(
        process([*LEXDB, "sim", "car", "bus", "--db", db.path]).seconds for _ in range(5)
    )
    report("`lexdb sim car bus`", f"{ours:.2f} s, {theirs / ours:.0f}x NLTK", "12x", theirs >= 12 * ours)
    pairs.to_csv(folder / "pairs.csv", index=False)
    files = ["--pairs", folder / "pairs.csv", "-o", folder / "out.csv", "--db", db.path]
    report("`lexdb sim --pairs`, 300k rows, CSV to CSV", f"{process([*LEXDB, 'sim', *files]).seconds:.1f} s")


def wn_rates(db, pairs, folder):
    import wn
    import wn.ic
    import wn.similarity

    wn.config.data_directory = folder
    db.export_wordnet(folder / "wordnet.xml")
    wn.add(folder / "wordnet.xml", progress_handler=None)
    wordnet = wn.Wordnet(wn.lexicons()[0].specifier())
    ids = {each.id[-10:]: each.id for each in wordnet.synsets()}
    with sources.opened([BROWN.replace(".dat", "-add1.dat")]) as [member]:  # wn cannot take a zero count
        (folder / "ic.dat").write_text(member.text())
    ic = wn.ic.load(folder / "ic.dat", wordnet, lambda offset, pos: ids[f"{offset:08}-{pos}"])
    named = {name: ids[f"{db.synset(name).offset:08}-n"] for name in pairs.head(300).to_numpy().ravel()}
    for measure, arguments in {"res": [ic], "path": []}.items():
        score = getattr(wn.similarity, measure)

        def work(score=score, arguments=arguments):
            return [
                score(wordnet.synset(named[a]), wordnet.synset(named[b]), *arguments)
                for a, b in rows(pairs, 300)
            ]

        report(f"wn, noun synset pairs, {measure}", f"{rate(work, 300):,.0f} a second")


def build(path):
    nltk_data.find("wordnet")
    cost = process([*LEXDB, "build", "--db", path])
    measured = f"{cost.seconds:.1f} s, {cost.gigabytes:.2f} GB; a file of {path.stat().st_size / 1e6:.0f} MB"
    report("`lexdb build`", measured, "20 s, 1.5 GB", cost.seconds <= 20 and cost.gigabytes <= 1.5)
    lexdb.load_ic(path, BROWN, name="brown")
    return path


def main(arguments, folder):
    heading("Word and synset similarity")
    chance, nltk = random.Random(arguments.seed), Nltk()
    with lexdb.open(arguments.db or build(folder / "lexdb.duckdb")) as db:
        names = db.sql("SELECT synset FROM synsets WHERE pos = 'n' ORDER BY synset")["synset"].tolist()
        nouns = frequent_nouns(db, chance)
        synsets, words = distinct_pairs(chance, names, 1_000_000), distinct_pairs(chance, nouns, 300_000)
        synset_pairs(db, nltk, synsets)
        theirs = nltk.word_rate("res", rows(words, 3_000))
        report("NLTK, pairs of frequent nouns, res max", f"{theirs:,.0f} a second")
        word_pairs(db, words, theirs)
        matrices(db, nouns, theirs, folder)
        latencies(db, nouns)
        command_line(db, nltk, words, folder)
        if not arguments.no_wn:
            wn_rates(db, synsets, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-wn", action="store_true")
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args(), Path(scratch))
