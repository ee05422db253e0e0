"""The write API, a module a subject. Each function takes the file's path, and changes all or nothing."""

from lexdb.writes.corpus import load_corpus, load_texts
from lexdb.writes.corpus_counts import load_counts
from lexdb.writes.corpus_parts import sample_corpus, split_corpus
from lexdb.writes.file import drop, save_table, upgrade
from lexdb.writes.ic import count_ic, load_ic
from lexdb.writes.lm import train_lm
from lexdb.writes.subsets import export_file, export_parquet
from lexdb.writes.text import fit_sentences
from lexdb.writes.wordnet import build, load_ili, load_senses, load_taxonomy, load_wordnet

__all__ = [
    "build",
    "count_ic",
    "drop",
    "export_file",
    "export_parquet",
    "fit_sentences",
    "load_corpus",
    "load_counts",
    "load_ic",
    "load_ili",
    "load_senses",
    "load_taxonomy",
    "load_texts",
    "load_wordnet",
    "sample_corpus",
    "save_table",
    "split_corpus",
    "train_lm",
    "upgrade",
]
