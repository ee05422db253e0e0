"""Language models beside KenLM, and the cost of the two studies.

    python benchmarks/language_models.py DATABASE [--corpus NAME]              estimation and scoring
    python benchmarks/language_models.py DATABASE [--corpus NAME] --studies    coherence and the studies

DATABASE holds WordNet and the corpus, and is not changed. Build lmplz first with `python tests/lmplz.py`.
"""

import argparse
import math
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

import kenlm
import pandas as pd
from harness import LEXDB, heading, process, report, seconds

import lexdb

TEST_WORDS = 2_000_000


def sentences(database: Path, corpus: str | None) -> list[str]:
    with lexdb.open(database) as db:
        words = db.sql(
            "SELECT word FROM lx_words WHERE corpus_id = lx_corpus_id(?) ORDER BY word_id", [corpus]
        )
        rows = db.sql(
            "SELECT tokens FROM lx_sentences WHERE corpus_id = lx_corpus_id(?) ORDER BY sentence_id", [corpus]
        )
    spellings = words["word"].to_numpy(object)
    return [" ".join(spellings[tokens]) for tokens in rows["tokens"]]


def lmplz(text: Path, arpa: Path) -> list[object]:
    script = Path(__file__).parent.parent / "tests" / "lmplz.py"
    program = subprocess.run(
        [sys.executable, script], stdout=subprocess.PIPE, text=True, check=True
    ).stdout.strip()
    return [program, "-o", 3, "-S", "4G", "-T", text.parent, "--text", text, "--arpa", arpa]


def estimation(database: Path, corpus: str | None, folder: Path) -> list[str]:
    """Both write a trigram model of the whole corpus. Returns text for scoring."""
    lines = sentences(database, corpus)
    text = folder / "corpus.txt"
    text.write_text("\n".join(lines) + "\n", encoding="utf-8")
    theirs = process(lmplz(text, folder / "theirs.arpa"))
    naming = ["--db", database, *(["--corpus", corpus] if corpus else [])]
    ours = process([*LEXDB, "lm", "export", folder / "ours.arpa", "--method", "kneser_ney", *naming])
    report("`lmplz -o 3`, from text to ARPA", f"{theirs.seconds:.1f} s, {theirs.gigabytes:.1f} GB")
    ratio = ours.seconds / theirs.seconds
    measured = f"{ours.seconds:.1f} s, {ours.gigabytes:.1f} GB; {ratio:.2f} of lmplz's time"
    report("`lexdb lm export`, from stored counts to ARPA", measured, "0.5 at most", ratio <= 0.5)

    # Leaving out each fourth word makes the models back off, as they would on new text.
    step = max(1, sum(line.count(" ") for line in lines) * 3 // 4 // TEST_WORDS)
    return [
        " ".join(word for place, word in enumerate(line.split(), 1) if place % 4) + " zq" * (number % 10 == 0)
        for number, line in enumerate(lines[::step])
    ]


def scoring(database: Path, corpus: str | None, folder: Path, lines: list[str]) -> None:
    copy = folder / "copy.duckdb"
    copy.write_bytes(database.read_bytes())
    for method in ("kneser_ney", "combined"):
        naming = ["--db", copy, "--name", method, "--replace", *(["--corpus", corpus] if corpus else [])]
        cost = process([*LEXDB, "lm", "train", "--method", method, *naming])
        report(f"`lexdb lm train --method {method}`", f"{cost.seconds:.1f} s, {cost.gigabytes:.1f} GB")
    (folder / "test.txt").write_text("\n\n".join(lines), encoding="utf-8")

    with lexdb.open(copy) as db:
        result = db.lm_perplexity(lines, model="kneser_ney")
        ways = {
            "Kneser-Ney, Python": lambda: db.lm_perplexity(lines, model="kneser_ney"),
            "Kneser-Ney, a score per sentence": lambda: db.lm_scores(lines, model="kneser_ney"),
            "combined, Python": lambda: db.lm_perplexity(lines, model="combined"),
        }
        for way, work in ways.items():
            rate = result.words / seconds(work, 1) / 1e6
            report(f"Scoring {result.words:,} words: {way}", f"{rate:.1f}M words/s", "1M", rate >= 1)
        report(
            "One sentence, Python",
            f"{1000 * seconds(lambda: db.lm_score(lines[0], model='combined')):.0f} ms",
        )
        # KenLM takes words as they are, so the comparison keeps to lines that lexdb does not cut differently.
        scores = db.lm_scores(lines[:20_000], model="kneser_ney")
    whole = process([*LEXDB, "lm", "perplexity", folder / "test.txt", "--db", copy, "--model", "kneser_ney"])
    report("The same text by `lexdb lm perplexity`, from a new process", f"{whole.seconds:.1f} s")
    accuracy(folder, scores[~scores["text"].str.contains(r"[.?!/:]")], lines, result.words)


def accuracy(folder: Path, scores: pd.DataFrame, lines: list[str], words: int) -> None:
    events = scores["words"].sum() + len(scores)
    ours = math.exp(-scores["score"].sum() / events)
    for file, whose in (("theirs.arpa", "lmplz's model"), ("ours.arpa", "the exported file")):
        settings = kenlm.Config()
        settings.show_progress = False
        settings.arpa_complain = kenlm.ARPALoadComplain.NONE
        model = kenlm.Model(str(folder / file), settings)
        theirs = 10 ** (-sum(map(model.score, scores["text"])) / events)
        gap = abs(ours / theirs - 1)
        report(
            f"Perplexity against `kenlm` on {whose}",
            f"{ours:.3f} and {theirs:.3f}",
            "within 0.1%",
            gap <= 1e-3,
        )
    rate = words / seconds(lambda: sum(map(model.score, lines)), 1) / 1e6
    report("Scoring by `kenlm`, tokenised, with the model loaded", f"{rate:.1f}M words/s")


def studies(database: Path, corpus: str | None, folder: Path) -> None:
    for study in ("coherence", "proxies"):
        cost = process(
            [
                *LEXDB,
                "study",
                study,
                "--db",
                database,
                "--out",
                folder,
                *(["--corpus", corpus] if corpus else []),
            ]
        )
        measured = f"{cost.seconds:.0f} s, {cost.gigabytes:.1f} GB"
        report(f"`lexdb study {study}`", measured, "180 s, 4 GB", cost.seconds <= 180 and cost.gigabytes <= 4)
    results = pd.read_csv(folder / "results.csv").query(
        "train_words == 1_000_000 and baseline == 'good_turing'"
    )
    if len(results):
        got = results.set_index("selector")["reduction_percent"]
        rivals = max(got["pooled"], got["plain_kneser_ney"])
        measured = (
            f"{got['combined']:.1f}% (pooled {got['pooled']:.1f}%, Kneser-Ney {got['plain_kneser_ney']:.1f}%)"
        )
        report(
            "`combined` against Good-Turing at 1M words",
            measured,
            "20%, and above both",
            got["combined"] >= max(20, rivals),
        )


COHERENCE = """
import duckdb, sys
file, texts, spill, wanted = sys.argv[1:]
db = duckdb.connect(file, read_only=True, config={"memory_limit": "2GB", "temp_directory": spill})
scored = db.execute("SELECT count(sentence_coherence(text)) FROM read_parquet(?)", [texts]).fetchall()
assert scored == [(int(wanted),)], scored
"""


def coherence(database: Path, corpus: str | None, folder: Path) -> None:
    """From a bare connection. Paragraphs are runs of the corpus's words."""
    words = list(islice((word for line in sentences(database, corpus) for word in line.split()), 900_000))
    texts = [" ".join(words[start : start + 900]) for start in range(0, len(words) - 899, 900)]
    pd.DataFrame({"text": texts}).to_parquet(folder / "paragraphs.parquet")
    arguments = [database, folder / "paragraphs.parquet", folder / "spill", len(texts)]
    cost = process([sys.executable, "-c", COHERENCE, *arguments])
    measured = f"{cost.seconds:.0f} s, {cost.gigabytes:.1f} GB"
    report(f"`sentence_coherence` of {len(texts):,} paragraphs of 900 words", measured, "a 2 GB limit", True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("database", type=Path)
    parser.add_argument("--corpus")
    parser.add_argument("--studies", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        given = options.database, options.corpus, Path(name)
        heading("Studies" if options.studies else "Language models")
        if options.studies:
            coherence(*given)
            studies(*given)
        else:
            scoring(*given, estimation(*given))


if __name__ == "__main__":
    main()
