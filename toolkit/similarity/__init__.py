"""Similarity: how alike two words or synsets are."""
