"""How many lemmas of each wordnet of OMW 1.4 are found when typed without optional marks.

python benchmarks/spellings.py [--db FILE] [FOLDER ...]

FILE must hold WordNet 3.0, and is copied. Each FOLDER is one of OMW's, such as heb; by default all.
A lemma is found if all its synsets are. Typed exactly, they must come before any other.
"""

import argparse
import re
import shutil
import tempfile
import unicodedata
from pathlib import Path
from unittest import mock

from harness import heading, report

import lexdb
from lexdb.loaders import nltk_data
from lexdb.wordnet.index import index_lexicon

# Accents; Hebrew's points; Arabic's vowels, hamza and tatweel; and the marks of editors.
_OPTIONAL = re.compile(r"[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0640]|^!|\+(?=する)")
_STROKES = str.maketrans("łŁøØđĐ’", "lLoOdD'")


def as_typed(lemma: str) -> str:
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", lemma))
    return unicodedata.normalize("NFC", bare).translate(_STROKES).replace("_", " ")


_SHARES = """
WITH exactly AS (
    SELECT lemma, list(name ORDER BY place) AS synsets
    FROM lemmas, lx_synsets_of(lemma, NULL, false, $lexicon)
    GROUP BY lemma
),
loosely AS (
    SELECT typed, list(synset) AS synsets
    FROM (SELECT DISTINCT typed FROM lemmas), word_synsets(typed, lexicon := $lexicon)
    GROUP BY typed
),
own AS (
    SELECT lx_word_key(lemma) AS key, list(DISTINCT synset) AS synsets
    FROM senses
    WHERE lexicon = $lexicon
    GROUP BY key
)
SELECT
    count(*),
    count_if(typed <> replace(lemmas.lemma, '_', ' ')),
    count_if(list_has_all(loosely.synsets, own.synsets)) / count(*),
    count_if(list_has_all(exactly.synsets[:len(own.synsets)], own.synsets)) / count(*)
FROM lemmas
JOIN own ON key = lx_word_key(lemmas.lemma)
LEFT JOIN exactly USING (lemma)
LEFT JOIN loosely USING (typed)
"""


def shares(db: lexdb.Database, lexicon: str) -> tuple[int, int, float, float]:
    """The lemmas, those that have optional marks, the share found without, and the share that come first."""
    lemmas = db.sql("SELECT DISTINCT lemma FROM senses WHERE lexicon = ?", [lexicon])
    lemmas["typed"] = lemmas["lemma"].map(as_typed)
    [row] = db.sql(_SHARES, {"lexicon": lexicon}, tables={"lemmas": lemmas}).itertuples(index=False)
    return int(row[0]), int(row[1]), row[2], row[3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path)
    parser.add_argument("folders", nargs="*")
    given = parser.parse_args()
    with lexdb.open(given.db) as db:
        original, before = db.path, set(db.sql("FROM lexicons")["lexicon"])
    omw = nltk_data.find("omw-1.4")
    results = {}
    heading("Lemmas of OMW 1.4")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copyfile(original, Path(folder) / "omw.duckdb"))
        # The measures' indexes take most of a load, and no look-up reads them.
        with mock.patch("lexdb.core.subjects.index_lexicon", index_lexicon):
            lexdb.load_wordnet(path, [f"nltk:omw-1.4/{each}" for each in given.folders] or omw)
        with lexdb.open(path) as db:
            for name in sorted(set(db.sql("FROM lexicons")["lexicon"]) - before):
                total, marked, found, first = shares(db, name)
                results[name] = found, first
                report(
                    f"{name}: {total:,} lemmas, {marked:,} marked", f"{found:.3%} found, {first:.3%} first"
                )
    for place, (what, target) in enumerate(
        {"found without marks": 0.99, "with their own synsets first": 1}.items()
    ):
        share, name = min((each[place], name) for name, each in results.items())
        report(f"The fewest {what}", f"{share:.3%} ({name})", f"{target:.0%}", share >= target)


if __name__ == "__main__":
    main()
