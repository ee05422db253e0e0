"""Loading ten times the text under a memory limit.

python benchmarks/corpora_scale.py TOKENIZED [--times 10] [--cluster ADDRESS] [--folder FOLDER]

TOKENIZED is what `corpora.py --keep-tokenized` leaves. At 320M words this needs 8 GB of disk.
"""

import argparse
import os
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from harness import LEXDB, Cost, heading, process, report

import lexdb

RARE = 5
CHANGED = 0.1


def write_copies(text: Path, times: int, folder: Path) -> None:
    """Copies whose vocabulary, n-grams and pairs keep growing.

    In each, the words seen at most RARE times are new words, and a share of all places is given a word
    drawn from the whole text.
    """
    lines = pc.split_pattern(pa.array(text.read_text(encoding="utf-8").splitlines()), " ")
    coded = lines.flatten().dictionary_encode()
    ids, draw = coded.indices.to_numpy(), np.random.default_rng(0)
    is_rare = np.bincount(ids) <= RARE
    for copy in range(1, times):
        words = pc.if_else(
            is_rare, pc.binary_join_element_wise(coded.dictionary, str(copy), "~"), coded.dictionary
        )
        changed = ids.copy()
        places, donors = draw.integers(len(ids), size=(2, int(CHANGED * len(ids))))
        changed[places] = ids[donors]
        sentences = pc.binary_join(pa.ListArray.from_arrays(lines.offsets, words.take(changed)), " ")
        (folder / f"{copy}.txt").write_text("\n".join(sentences.to_pylist()), encoding="utf-8")


def load(path: Path, *arguments: object) -> Cost:
    cost = process([*LEXDB, "load", "corpus", *arguments, "--tokenized", "--name", "c", "--db", path])
    with lexdb.open(path) as db:
        [(words, types)] = db.sql("SELECT tokens, types FROM corpora").to_numpy()
        ngrams, pairs = (
            db.sql(f"SELECT count(*) FROM {name}").iat[0, 0] for name in ("lx_ngrams", "lx_word_pairs")
        )
    report(
        f"{words / 1e6:.0f}M words, {types:,} distinct: {ngrams:,} n-grams, {pairs:,} pairs",
        f"{cost.seconds:.1f} s, {cost.gigabytes:.1f} GB, {path.stat().st_size / words:.1f} bytes a word",
    )
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--cluster", help="count the large corpus on this Dask scheduler")
    parser.add_argument("--folder", help="where to work")
    given = parser.parse_args()
    os.environ["LEXDB_MEMORY_LIMIT"] = "4GB"
    with tempfile.TemporaryDirectory(dir=given.folder) as name:
        folder, copies = Path(name), Path(name, "copies")
        copies.mkdir()
        write_copies(given.text, given.times, copies)
        heading("Loading at scale, with LEXDB_MEMORY_LIMIT=4GB")
        small = load(folder / "small.duckdb", given.text)
        where = ["--cluster", given.cluster] if given.cluster else []
        large = load(folder / "large.duckdb", given.text, copies, *where)
    ratio, most = large.seconds / small.seconds, 1.3 * given.times
    report(f"Time for {given.times} times the text", f"{ratio:.1f}x", f"{most:.1f}x at most", ratio <= most)
    report("Peak memory", f"{large.gigabytes:.1f} GB", "4 GB", large.gigabytes <= 4)


if __name__ == "__main__":
    main()
