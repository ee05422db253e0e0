"""Kills writers at random moments, and checks that each time the file is whole and the next write clears up.

python benchmarks/faults.py [--kills N] [--seed N]
"""

import argparse
import collections
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pandas as pd
from harness import LEXDB, heading, report, seconds

import lexdb


def prepare(folder, chance):
    """A file, and the commands that write to it."""
    words = [f"w{number}" for number in range(5000)]
    lines = (" ".join(chance.choices(words, k=12)) for _ in range(10_000))
    (folder / "text.txt").write_text("\n".join(lines))
    parents = ["", *(words[chance.randrange(place)] for place in range(1, len(words)))]
    pd.DataFrame({"child": words, "parent": parents}).to_csv(folder / "taxonomy.csv", index=False)
    lexdb.load_wordnet(folder / "start.duckdb", folder / "taxonomy.csv", name="first")
    lexdb.load_corpus(folder / "start.duckdb", folder / "text.txt", name="text", tokenized=True)
    return [
        ["load", "corpus", folder / "text.txt", "--tokenized", "--name", "more"],
        ["load", "wordnet", folder / "taxonomy.csv", "--name", "second"],
        ["load", "ic", "--corpus", "text", "--name", "counted"],
        ["save", folder / "taxonomy.csv", "--name", "mine"],
        ["drop", "corpus", "text"],
    ]


def names(path):
    with lexdb.open(path) as db:
        return db.info()["name"].tolist()


def begin(command, start, path):
    """A process that has got past its imports and begun to write."""
    shutil.copy(start, path)
    writer = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    while not any(path.parent.glob(".*.writing")) and writer.poll() is None:
        time.sleep(0.001)
    return writer


def kill_once(command, delay, start, path, finished):
    """What a kill left behind, or None if the writer had already ended."""
    writer = begin(command, start, path)
    time.sleep(delay)
    writer.kill()
    if writer.wait() == 0:
        return None
    if path.read_bytes() == start.read_bytes():
        outcome = "old file, to the byte"
    else:
        with lexdb.open(path) as db:
            sound = not db.check()["problems"].any()
        outcome = "new file, whole" if sound and names(path) == finished else "damaged"
    lexdb.save_table(path, "next", query="SELECT 1")
    left = {each.name for each in path.parent.iterdir()} - {path.name, f".{path.name}.lock"}
    return "litter" if left else outcome


def main(kills, chance, folder):
    start, path = folder / "start.duckdb", folder / "shared" / "team.duckdb"
    path.parent.mkdir()
    writes = []
    for words in prepare(folder, chance):
        command = [*LEXDB, *words, "--db", path]
        writes.append((command, seconds(begin(command, start, path).wait, 1), names(path)))
    outcomes = collections.Counter()
    while outcomes.total() < kills:
        command, took, finished = chance.choice(writes)
        if outcome := kill_once(command, took * chance.random(), start, path, finished):
            outcomes[outcome] += 1
    heading("Kills")
    failures = outcomes.pop("damaged", 0) + outcomes.pop("litter", 0)
    report(f"Of {kills} kills, those that left damage or litter", str(failures), "0", not failures)
    for outcome, count in sorted(outcomes.items()):
        report(outcome.capitalize(), str(count))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(arguments.kills, random.Random(arguments.seed), Path(scratch))
