"""The tagger's accuracy and speed.

python benchmarks/senses.py accuracy FILE.duckdb SENSES_FOLDER UD.conllu
python benchmarks/senses.py speed FILE.duckdb SPEECHES_FOLDER
python benchmarks/senses.py fit FILE.duckdb SENSES_FOLDER

The file has WordNet and a tagger. `fit` prints the weights for lx_sense_weights, and the accuracy on each
evaluation file of weights that were fitted on the others.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import scipy.optimize
from harness import LEXDB, heading, process, report, seconds

import lexdb
from lexdb.loaders import nltk_data
from lexdb.senses import evaluation

CLASSES = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
EVIDENCE = """
    WITH tokens AS (
        SELECT * REPLACE (dense_rank() OVER (ORDER BY document, sentence) AS sentence),
            lx_tagger_id(NULL) AS lexicon_id
        FROM given
    ), units AS MATERIALIZED (FROM lx_tagger_parsed('tokens'))
    SELECT evidence.*, list_contains(keys, sense_key) AS right
    FROM lx_tagger_evidence('units') AS evidence JOIN given USING (id) JOIN lx_senses USING (sense_id)
    QUALIFY bool_or("right") OVER (PARTITION BY id)
    ORDER BY id"""


def accuracy(path: str, senses: str, conllu: str) -> None:
    heading("Accuracy")
    files = sorted(Path(senses).glob("*.data.xml"))
    with lexdb.open(path) as db:
        for row in db.evaluate_senses(files).itertuples():
            peers = f"first sense {row.first_sense:.1f}, NLTK's lesk {row.nltk_lesk:.1f}"
            report(f"F1 on {row.file}", f"{row.lexdb:.1f} ({peers})")
        for row in db.evaluate_senses(files, bands=True).itertuples():
            report(
                f"Confidence {row.band}",
                f"{row.accuracy:.0%} of {row.instances}; expected {row.confidence:.0%}",
            )
        blocks = enumerate(Path(conllu).read_text().split("\n\n"))
        lines = [(number, line.split("\t")) for number, block in blocks for line in block.splitlines()]
        rows = [(number, cells[1], cells[3]) for number, cells in lines if cells[0].isdigit()]
        tokens = db.tag_tokens(pd.DataFrame(rows, columns=["sentence", "word", "gold"]))
    tokens = tokens[tokens["gold"].isin(CLASSES)]
    right = (tokens["gold"].map(CLASSES) == tokens["pos"].map(CLASSES)).mean()
    report(f"Open-class words of {Path(conllu).name} in their class", f"{right:.1%}", "92%", right >= 0.92)


def nltk_rate(text: str) -> float:
    """Words a second of NLTK's perceptron tagger and lesk. Its training does not change its speed."""
    import nltk
    from nltk.corpus import brown, wordnet
    from nltk.tag.perceptron import PerceptronTagger
    from nltk.wsd import lesk

    nltk.data.path += [str(nltk_data.find(name).parent.parent) for name in ("wordnet", "brown")]
    tagger = PerceptronTagger(load=False)
    tagger.train([[(word, tag[:2]) for word, tag in each] for each in brown.tagged_sents()[:1000]], nr_iter=1)
    wordnet.ensure_loaded()
    started = time.perf_counter()
    for sentence in text.split(". "):
        words = nltk.word_tokenize(sentence, preserve_line=True)
        for word, tag in tagger.tag(words):
            if letter := {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}.get(tag):
                lesk(words, word, letter)
    return len(text.split()) / (time.perf_counter() - started)


def speed(path: str, speeches: str) -> None:
    heading("Speed")
    text = "\n\n".join(file.read_text() for file in sorted(Path(speeches).rglob("*.txt"))[::150])
    with lexdb.open(path) as db:
        once = seconds(lambda: db.tag_text("She sat on the river bank and watched the boats go by."), 9)
        report("One sentence", f"{once * 1000:.0f} ms", "100 ms", once <= 0.1)
        rate = len(text.split()) / seconds(lambda: db.tag_text(text), 1)
        report("Raw text to senses", f"{rate:,.0f} words a second", "100,000", rate >= 100_000)
    peer = nltk_rate(text[:100_000])
    report("Against NLTK's tagger and lesk", f"{rate / peer:.1f}x its {peer:,.0f}", "10x", rate >= 10 * peer)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "copy.duckdb")))
        lexdb.drop(copy, "wordnet_tagger")
        before = copy.stat().st_size
        cost = process([*LEXDB, "tagger", "train", "--db", copy])
        added = (copy.stat().st_size - before) / 1e6
        report(
            "Training",
            f"{cost.seconds:.0f} s, {added:.0f} MB",
            "60 s, 100 MB",
            cost.seconds <= 60 and added <= 100,
        )


def best_factors(rows: pd.DataFrame, kinds: list[str]) -> np.ndarray:
    """By maximum likelihood; any of an instance's right senses will do."""
    values, right = rows[kinds].to_numpy(float), rows["right"].to_numpy(float)
    instance = rows.groupby(["file", "id"]).ngroup().to_numpy()

    def loss(factors: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(values @ factors)
        every, wanted = np.bincount(instance, odds), np.bincount(instance, odds * right)
        return np.log(every / wanted).sum(), values.T @ (
            odds / every[instance] - odds * right / wanted[instance]
        )

    return scipy.optimize.minimize(loss, np.ones(len(kinds)), jac=True).x


def fit(path: str, senses: str) -> None:
    parts = []
    with lexdb.open(path) as db:
        weights = db.sql("FROM lx_sense_weights").iloc[0].astype(float)
        for file in sorted(Path(senses).glob("*.data.xml")):
            db.session.connection.register("given", evaluation.read(str(file)))
            parts.append(db.session.connection.sql(EVIDENCE).df().assign(file=file.name))
    rows, kinds = pd.concat(parts, ignore_index=True), list(weights.index)
    print((weights * best_factors(rows, kinds)).round(2).to_dict())
    for name, own in rows.groupby("file"):
        scores = own[kinds].astype(float) @ best_factors(rows[rows["file"] != name], kinds)
        print(f"{name}: {own['right'][scores.groupby(own['id']).idxmax()].mean():.1%}")


if __name__ == "__main__":
    {"accuracy": accuracy, "speed": speed, "fit": fit}[sys.argv[1]](*sys.argv[2:])
