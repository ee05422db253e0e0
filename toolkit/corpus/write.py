"""The writes that make corpora, or draw on them."""

from lexdb.corpus.counts import load_counts
from lexdb.corpus.ic import count_ic
from lexdb.corpus.load import load_corpus, load_texts
from lexdb.corpus.parts import sample_corpus, split_corpus

__all__ = ["count_ic", "load_corpus", "load_counts", "load_texts", "sample_corpus", "split_corpus"]
