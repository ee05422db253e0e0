"""What it costs to store a corpus's text, and to add to it.

python benchmarks/corpora_storing.py TEXTS [--released PATH]

TEXTS is a folder of text files, such as the UN General Debate's. PATH is the `lexdb` command of release 0.1.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from harness import LEXDB, heading, process, report

import lexdb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--released", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number, file in enumerate(sorted(given.texts.rglob("[!.]*.txt"))):
            (part := folder / ("most" if number % 100 else "rest")).mkdir(exist_ok=True)
            shutil.copy(file, part / f"{number:06}.txt")
        path, load = folder / "new.duckdb", ["load", "corpus", "--name", "c", "--db"]
        full = process([*LEXDB, *load, path, folder / "most"]).seconds
        with lexdb.open(path) as db:
            words = db.sql("SELECT tokens FROM corpora").iat[0, 0]
        heading(f"Storing {words / 1e6:.1f}M words of raw text")
        size = path.stat().st_size / words
        report("The file", f"{size:.1f} bytes a word", "12", size <= 12)
        if given.released:
            old = process([given.released, *load, folder / "old.duckdb", folder / "most"]).seconds
            report("Loading", f"{full:.1f} s; release 0.1 {old:.1f} s", "1.3x", full <= 1.3 * old)
        more = process([*LEXDB, *load, path, folder / "rest", "--append"]).seconds
        report("Appending 1%", f"{more:.1f} s; the load {full:.1f} s", "a third", more <= full / 3)


if __name__ == "__main__":
    main()
