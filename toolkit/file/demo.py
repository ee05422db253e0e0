"""A tour of the main queries on real data."""

import sys
import textwrap
from pathlib import Path

import lexdb
from lexdb.core.formats import write_table
from lexdb.queries.session import text_of


def run_demo(path: Path) -> None:
    """Load whatever of WordNet, Reuters and the tagger the file lacks, then print each query of the tour."""
    loaded: set[tuple[str, str]] = set()
    if path.exists():
        with lexdb.open(path) as db:
            loaded = set(db.info()[["kind", "name"]].itertuples(index=False, name=None))
    if ("wordnet", "wordnet") not in loaded:
        lexdb.build(path)
    if ("corpus", "news") not in loaded:
        lexdb.load_corpus(path, "nltk:reuters", name="news")
    if ("tagger", "wordnet_tagger") not in loaded:
        lexdb.train_tagger(path, lexicon="wordnet")
    with lexdb.open(path) as db:
        for step in text_of("file/calls/demo").strip().split("\n\n"):
            title, _, query = f"{step}\n".partition("\n")
            print(f"\n## {title.removeprefix('-- ')}\n\n{textwrap.indent(query, '    ')}", flush=True)
            write_table(db.sql(query), sys.stdout.buffer)
    print(f"\nAll of this is in {path}. Ask your own with `lexdb sql`, or open it in any DuckDB client.")
