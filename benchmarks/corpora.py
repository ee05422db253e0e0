"""Loading a corpus and asking it about pairs, beside KenLM, scikit-learn and NLTK.

python benchmarks/corpora.py TEXTS --lmplz PATH [--keep-tokenized FILE]

TEXTS is a folder or archive of raw text; the targets are for the 32M words of the UN General Debate.
"""

import argparse
import itertools
import random
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from harness import LEXDB, heading, process, report, seconds

import lexdb

NLTK_SHARE = 30
PAIRS = 500_000

SKLEARN = """
import sys
from sklearn.feature_extraction.text import CountVectorizer
nouns = open(sys.argv[2], encoding="utf-8").read().split()
lines = open(sys.argv[1], encoding="utf-8")
X = CountVectorizer(analyzer=str.split, vocabulary=nouns, binary=True).transform(lines)
X.T @ X
"""
NLTK = """
import sys
from nltk.lm import NgramCounter
from nltk.util import everygrams
lines = open(sys.argv[1], encoding="utf-8")
NgramCounter(everygrams(["<s>", *line.split(), "</s>"], max_len=3) for line in lines)
"""
NOUNS = "SELECT word FROM word_frequencies WHERE word IN (SELECT form FROM lx_nouns) ORDER BY rank"


def write_tokenized(db: lexdb.Database, target: Path) -> None:
    """The corpus as lexdb tokenised it, so that every tool counts the same words."""
    ask = db.session.connection.sql
    words = ask("SELECT word FROM lx_words ORDER BY word_id").to_arrow_table()["word"].combine_chunks()
    with target.open("w", encoding="utf-8") as file:
        for tokens in ask("SELECT tokens FROM lx_sentences").to_arrow_table()["tokens"].chunks:
            lines = pc.binary_join(pa.ListArray.from_arrays(tokens.offsets, words.take(tokens.values)), " ")
            file.writelines(f"{line}\n" for line in lines.to_pylist())


def peers(text: Path, nouns: list[str], lmplz: Path, folder: Path) -> tuple[float, float]:
    """The seconds of lmplz and scikit-learn together, and of NLTK."""
    (folder / "nouns").write_text("\n".join(nouns), encoding="utf-8")
    with text.open(encoding="utf-8") as lines, (folder / "share").open("w", encoding="utf-8") as share:
        share.writelines(itertools.islice(lines, 0, None, NLTK_SHARE))
    kenlm = process(
        [lmplz, "-o", 3, "-S", "4G", "-T", folder, "--text", text, "--arpa", folder / "arpa"]
    ).seconds
    (folder / "arpa").unlink()
    sklearn = process([sys.executable, "-c", SKLEARN, text, folder / "nouns"]).seconds
    (folder / "nothing").touch()
    start, part = (
        process([sys.executable, "-c", NLTK, folder / name]).seconds for name in ("nothing", "share")
    )
    nltk = start + NLTK_SHARE * (part - start)
    report("`lmplz -o 3`", f"{kenlm:.1f} s")
    report("CountVectorizer and `X.T @ X`, nouns only", f"{sklearn:.1f} s")
    report(f"NLTK's NgramCounter, scaled from 1/{NLTK_SHARE} of the text", f"{nltk:.0f} s")
    return kenlm + sklearn, nltk


def loading(texts: Path, lmplz: Path, text: Path, folder: Path) -> tuple[Path, list[str]]:
    raw_path, path = folder / "raw.duckdb", folder / "tokenized.duckdb"
    lexdb.build(raw_path)
    shutil.copy(raw_path, path)
    before = path.stat().st_size
    raw = process([*LEXDB, "load", "corpus", texts, "--name", "c", "--db", raw_path])
    with lexdb.open(raw_path) as db:
        write_tokenized(db, text)
        nouns, words = db.sql(NOUNS)["word"].tolist(), db.sql("SELECT tokens FROM corpora").iat[0, 0]
    heading(f"Loading {words / 1e6:.1f}M words: 1- to 3-grams and co-occurrence")
    ours = process([*LEXDB, "load", "corpus", text, "--tokenized", "--name", "c", "--db", path])
    both, nltk = peers(text, nouns, lmplz, folder)
    report("lexdb, tokenized, all pairs of words", f"{ours.seconds:.1f} s, {ours.gigabytes:.1f} GB")
    report("Against lmplz and scikit-learn", f"{both / ours.seconds:.1f}x", "2x", both >= 2 * ours.seconds)
    report("Against NLTK", f"{nltk / ours.seconds:.1f}x", "12x", nltk >= 12 * ours.seconds)
    ratio = raw.seconds / ours.seconds
    report("lexdb, raw text", f"{raw.seconds:.1f} s, {ratio:.2f} of tokenized", "2 at most", ratio <= 2)
    report("Growth of the file", f"{(path.stat().st_size - before) / words:.1f} bytes a word")
    return path, nouns


def asking(path: Path, nouns: list[str]) -> None:
    heading("Association")
    draw = random.Random(0)
    with lexdb.open(path) as db:
        for kind, choices in {"the 2,000 commonest nouns": nouns[:2000], "all nouns": nouns}.items():
            pairs = pd.DataFrame({name: draw.choices(choices, k=PAIRS) for name in "ab"})
            took = seconds(lambda: db.associations(pairs))  # noqa: B023
            report(f"Q for {PAIRS:,} pairs of {kind}, Python", f"{took:.2f} s", "1 s", took <= 1)
        db.session.connection.register("pairs", pairs)
        db.sql("CREATE TEMP TABLE my_pairs AS FROM pairs")
        took = seconds(lambda: db.sql("SELECT sum(yule_q(a, b)) FROM my_pairs"))
        report("The same, `SELECT yule_q(a, b)`", f"{took:.2f} s", "1 s", took <= 1)
        words = draw.choices(nouns[:5000], k=25)
        for work, ask in {
            "Q for one pair": lambda word: db.yule_q(word, nouns[50]),
            "One noun's collocates": db.collocates,
        }.items():
            took = 1000 * statistics.median(seconds(lambda: ask(word), 1) for word in words)  # noqa: B023
            report(work, f"{took:.1f} ms", "20 ms", took <= 20)
        report("Top noun pairs", f"{seconds(lambda: db.top_pairs(pos='n'), 1):.2f} s")
    report("`lexdb assoc A B`", f"{process([*LEXDB, 'assoc', *nouns[:2], '--db', path]).seconds:.2f} s")


def bare(path: Path) -> duckdb.DuckDBPyConnection:
    return duckdb.connect(path, read_only=True, config={"memory_limit": "2GB"}).execute(
        "SET enable_progress_bar = false"
    )


def from_bare_sql(path: Path, nouns: list[str]) -> None:
    heading("Association from a bare connection, with a 2 GB limit")
    draw = random.Random(0)
    choices = {"a": nouns[:2000], "b": nouns[:2000], "measure": ["yule_q", "pmi", "log_likelihood", "dice"]}
    rows = pd.DataFrame({name: draw.choices(each, k=2 * PAIRS) for name, each in choices.items()})
    with lexdb.open(path) as db:
        python = seconds(lambda: db.associations(rows[["a", "b"]]))
    with bare(path) as client:

        def timed(query: str) -> float:
            return seconds(lambda: client.sql(query).to_arrow_table())

        client.register("given", rows)
        client.execute(
            "CREATE TEMP TABLE my_pairs AS SELECT *, (SELECT min(corpus) FROM corpora) AS corpus FROM given"
        )
        batch = timed("SELECT score FROM associations('my_pairs')")
        report(
            f"`associations` of {len(rows):,} pairs",
            f"{batch:.2f} s; Python {python:.2f} s",
            "Python's rate",
            batch <= 1.1 * python,
        )
        constants = timed("SELECT sum(association(a, b, measure := 'pmi')) FROM my_pairs")
        columns = timed("SELECT sum(association(a, b, measure := measure, corpus := corpus)) FROM my_pairs")
        report(
            "`association`, corpus and measure from columns",
            f"{columns:.2f} s; constants {constants:.2f} s",
            "2x at most",
            columns <= 2 * constants,
        )


def all_pairs_of_reuters(folder: Path) -> None:
    lexdb.load_corpus(folder / "reuters.duckdb", "nltk:reuters", name="news")
    with bare(folder / "reuters.duckdb") as client:
        took = seconds(lambda: client.sql("FROM top_pairs(min_count := 0)").fetchall(), 1)
    report("`top_pairs(min_count := 0)` on Reuters", f"{took:.2f} s", "runs", True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--lmplz", type=Path, required=True)
    parser.add_argument("--keep-tokenized", type=Path, help="where to leave the text for corpora_scale.py")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path, nouns = loading(given.texts, given.lmplz, given.keep_tokenized or folder / "text", folder)
        asking(path, nouns)
        from_bare_sql(path, nouns)
        all_pairs_of_reuters(folder)


if __name__ == "__main__":
    main()
