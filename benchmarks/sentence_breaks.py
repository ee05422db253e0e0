"""How well sentence splitting agrees with the Brown corpus's own boundaries.

python benchmarks/sentence_breaks.py

Brown's tokens are joined again as they would be typed. A boundary is known by the number of letters and
digits before it. The ends of paragraphs, which are given, are not scored.
"""

import re
import tempfile
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from harness import heading, report

import lexdb
from lexdb.loaders.corpus.sources import Ledger, read_sources
from lexdb.loaders.corpus.text import Reading

TYPING = {
    r"([;?!]) \1": r"\1",  # Brown doubles these
    r"`` ": '"',
    r" ''": '"',
    r" ([.,;:?!)\]])": r"\1",
    r"([(\[]) ": r"\1",
    r"(?<=\w)\.\.$": ".",
}


def typed(sentence: str) -> str:
    for pattern, replacement in TYPING.items():
        sentence = re.sub(pattern, replacement, sentence)
    return sentence


def boundaries(sentences: Iterable[str]) -> set[int]:
    ends = list(accumulate(sum(map(str.isalnum, each)) for each in sentences))
    return set(ends) - {0, *ends[-1:]}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        texts = read_sources(["nltk:brown"], Reading(), Ledger(), Path(folder))
        paragraphs = [
            [typed(line.strip()) for line in paragraph.splitlines() if line.strip()]
            for text in texts
            for paragraph in re.split(
                r"\n\s*\n\t", "".join(each.written + each.space for each in text.tokens)
            )
        ]
        path = Path(folder, "brown.duckdb")
        lexdb.load_texts(path, ["raw"], name="raw")
        with lexdb.open(path) as db:
            query = (
                "SELECT corpus_tokens(text) AS found FROM unnest(?) WITH ORDINALITY t (text, n) ORDER BY n"
            )
            split = db.sql(query, [[" ".join(each) for each in paragraphs]])["found"]
    pairs = [
        (boundaries(gold), boundaries(map("".join, found)))
        for gold, found in zip(paragraphs, split, strict=True)
    ]
    agreed = sum(len(gold & found) for gold, found in pairs)
    heading("Sentence boundaries within Brown's paragraphs")
    report("Precision", f"{agreed / sum(len(found) for _, found in pairs):.1%}")
    report("Recall", f"{agreed / sum(len(gold) for gold, _ in pairs):.1%}")
    semicolons = sum(each.endswith((";", ":")) for gold in paragraphs for each in gold[:-1])
    report(
        "Brown's boundaries",
        f"{sum(len(gold) for gold, _ in pairs):,}, of which {semicolons:,} follow ; or :",
    )


if __name__ == "__main__":
    main()
