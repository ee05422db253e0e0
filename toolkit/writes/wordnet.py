"""Writes: wordnet."""

__all__: list[str] = []
