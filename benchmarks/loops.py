"""Plain loops of single calls, beside NLTK.

python benchmarks/loops.py --db FILE [--seed N] [--processor-time]

FILE must hold WordNet 3.0, Pedersen's Brown file as 'brown', Reuters as its first corpus, and a model.
"""

import argparse
import os
import random
import re
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from harness import heading, process, report
from similarity import Nltk

import lexdb
from lexdb.nltk import WordNet

SCRIPTS = {"extended_lesk": 500, "greatest_similarity": 200, "synonym_replacement": 2000}
"""The sentences that each script is given."""

LONG_LOOP = """
import random, sys, lexdb
db, words = lexdb.open(sys.argv[1]), open(sys.argv[2], encoding='utf-8').read().split()
for _ in range(30_000):
    a, b = random.sample(words, 2)
    db.word_similarity(a, b), db.word_similarity(a, b, measure='lin'), db.yule_q(a, b)
"""


def passes(call, items, repeats=3):
    """The microseconds a call in a first pass over the items, and in the median of later ones."""
    times = []
    for _ in range(1 + repeats):
        started = clock()
        for item in items:
            call(*item)
        times.append((clock() - started) / len(items) * 1e6)
    return times[0], sorted(times[1:])[repeats // 2]


def beside(work, ours, theirs, factor):
    measured = (
        f"{ours[1]:.1f} µs against {theirs[1]:.1f}; in a first pass {ours[0]:.0f} against {theirs[0]:.0f}"
    )
    report(work, measured, "as fast as NLTK" if factor == 1 else f"{factor}x", ours[1] * factor <= theirs[1])


def synset_pairs(db, nltk, names):
    readers = WordNet(db), nltk.wordnet
    for measure in "lin", "res", "jcn", "path", "lch", "wup":
        factor, some = (1, names) if measure in {"res", "lin", "jcn"} else (15, names[:2000])
        ours = passes(partial(db.synset_similarity, measure=measure, ic="brown"), some)
        adapted, theirs = (
            passes(
                getattr(reader, f"{measure}_similarity"),
                [(reader.synset(a), reader.synset(b), *[ic] * (factor == 1)) for a, b in some],
            )
            for reader, ic in zip(readers, ("brown", nltk.ic), strict=True)
        )
        beside(f"Synset pairs, {measure}", ours, theirs, factor)
        beside("The same through `lexdb.nltk`", adapted, theirs, factor)


def word_pairs(db, nltk, pairs):
    def best(a, b):
        ones, others = nltk.wordnet.synsets(a, "n"), nltk.wordnet.synsets(b, "n")
        return max((x.lin_similarity(y, nltk.ic) for x in ones for y in others), default=None)

    ours = passes(partial(db.word_similarity, measure="lin", pos="n", ic="brown"), pairs)
    beside("Word pairs, lin over the best senses", ours, passes(best, pairs), 2)


def browsing(db, nltk, words):
    def browse(reader, word):
        for synset in reader.synsets(word):
            synset.hypernyms(), synset.lemmas()

    items = [(word,) for word in words]
    theirs = passes(partial(browse, nltk.wordnet), items)
    beside("Browsing: `synsets`, `hypernyms`, `lemmas`", passes(partial(browse, db), items), theirs, 1)
    beside("The same through `lexdb.nltk`", passes(partial(browse, WordNet(db)), items), theirs, 1)


def other_calls(db, pairs, sentences):
    """No call is repeated, so the first pass is the one that counts."""
    for work, call, items, target in (
        ("The default for words", db.word_similarity, pairs, 1),
        ("`yule_q`", db.yule_q, pairs, 1),
        (
            "`text_similarity`",
            db.text_similarity,
            list(zip(sentences[:20], sentences[20:40], strict=True)),
            8,
        ),
        ("`lm_score`", db.lm_score, [(sentence,) for sentence in sentences[:20]], 15),
    ):
        first = passes(call, items, 1)[0] / 1000
        report(work, f"{first:.2f} ms", f"{target} ms", first <= target)


def whole_processes(path, nltk, sentences, words, folder):
    os.environ |= {"LEXDB_PATH": str(path), "NLTK_DATA": os.pathsep.join(nltk.folders)}
    text = folder / "text.txt"
    for name, size in SCRIPTS.items():
        original, ported = Path(__file__).parent / "nltk_scripts" / f"{name}.py", folder / f"{name}.py"
        ported.write_text(original.read_text().replace("from nltk.corpus import", "from lexdb.nltk import"))
        text.write_text("\n".join(sentences[:size]), encoding="utf-8")
        ours, theirs = (process([sys.executable, script, text]).seconds for script in (ported, original))
        measured = f"{ours:.1f} s against {theirs:.1f}"
        report(f"`{name}.py`, {size:,} sentences", measured, "half of NLTK's time", 2 * ours <= theirs)
    for call in "word_similarity('car', 'bus')", "synsets('car')":
        first = process([sys.executable, "-c", f"import lexdb; lexdb.open().{call}"]).seconds
        report(f"A first `{call}`, with Python's start", f"{first:.2f} s", "0.5 s", first <= 0.5)
    text.write_text("\n".join(words), encoding="utf-8")
    peak = process([sys.executable, "-c", LONG_LOOP, path, text]).gigabytes * 1000
    report(
        "30,000 pairs of any words, by the default, lin and `yule_q`",
        f"{peak:.0f} MB",
        "500 MB",
        peak <= 500,
    )


def news_sentences():
    """2,000 of them, in lower case and without punctuation."""
    from nltk.corpus import reuters

    parts = (part for name in reuters.fileids()[:1000] for part in re.split(r"\.\s", reuters.raw(name)))
    return [" ".join(re.findall("[a-z]+", part.lower())) for part in parts if 60 < len(part) < 200][:2000]


def main(arguments, folder):
    heading("Loops of single calls")
    chance, nltk = random.Random(arguments.seed), Nltk()
    sentences = news_sentences()

    def drawn(items, size):
        return [tuple(chance.sample(items, 2)) for _ in range(size)]

    with lexdb.open(arguments.db) as db:
        names = db.sql("SELECT synset FROM synsets WHERE pos = 'n' ORDER BY synset")["synset"].tolist()
        words = [word for word in db.word_frequencies()["word"] if word.isalpha()]
        nouns = [word for word in words[:5000] if nltk.wordnet.synsets(word, "n")]
        for work in (
            partial(synset_pairs, nltk=nltk, names=drawn(names, 10_000)),
            partial(word_pairs, nltk=nltk, pairs=drawn(nouns, 3000)),
            partial(browsing, nltk=nltk, words=words[:5000]),
            partial(other_calls, pairs=drawn(words[:5000], 5000), sentences=sentences),
        ):
            with lexdb.open(arguments.db) as fresh:
                work(fresh)
    whole_processes(arguments.db, nltk, sentences, words, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processor-time", action="store_true", help="for the loops, on a busy machine")
    given = parser.parse_args()
    clock = time.process_time if given.processor_time else time.perf_counter
    with tempfile.TemporaryDirectory() as scratch:
        main(given, Path(scratch))
